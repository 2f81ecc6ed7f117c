from bot.games.tramways.text.cards import explain_cards
from bot.games.tramways.text.terms import consequence_name, icon_name
from tests.games.tramways.positions import first_box
from tests.games.walks import edition
from tests.pseudo import english_in, pseudo_language

EDITION = edition("tramways")


def test_each_icon_the_strip_and_the_consequence_of_every_card_are_explained():
    for card, explained in zip(EDITION.cards, explain_cards(EDITION), strict=True):
        text = explained.explanation
        assert all(f"\n- **{icon_name(icon)}" in text for icon in card.icons)
        assert ("**strip**: A ticket" in text, "no strip" in text) == (not card.void, card.void)
        assert (f"costs you {consequence_name(card)}." if card.consequence else "no **Consequence**") in text
        assert ("must have the cash" in text) == bool(card.fee)


def test_a_card_says_where_it_comes_from_and_counts_a_repeated_icon():
    texts = {card.names[0]: card.explanation for card in explain_cards(first_box())}
    assert texts["Permit"].startswith("A Generic card.")
    assert texts["B2"].startswith("A Parcel card. Whoever takes it gets parcel B2")
    assert texts["Foreman"].startswith("An Auction card.")
    assert texts["Rust"].startswith("An Auction card, in games of at least 5 players.")
    assert texts["Doctor"].startswith("A Development card.")
    assert texts["Villa"].startswith("A Building card.")
    assert "**reduce stress** (2 of them)" in texts["Doctor"]


def test_no_english_is_left_in_another_language():
    explain_cards(EDITION)  # English first, which must not stay in the cache
    with pseudo_language():
        for card in explain_cards(EDITION):
            assert not english_in(f"{card.title} {card.summary} {card.explanation}")
