import re
from itertools import islice

from bot.games.tramways.model.phases import Phase
from bot.games.tramways.text.terms import card_title
from tests.games.reading import details, mostly_sensible
from tests.games.walks import NAMES, walk


def piles(text):
    """The titles of the cards under each heading."""
    return [re.findall(r"^-# \*\*(.*?)\*\*", pile, re.MULTILINE) for pile in re.split(r"\n(?!-)", text)]


def test_the_deck_the_discards_and_the_supply_are_listed_card_by_card():
    for state, seat, _ in islice(walk("tramways", 3, choose=mostly_sensible("tramways")), 0, None, 3):
        shown, me, cards = details("tramways", state, seat), state.players[seat], state.edition.cards

        def titles(pile, cards=cards):
            return sorted(card_title(cards[card]) for card in pile)

        assert piles(shown["Your deck"])[:3] == [titles(me.hand), titles(me.draw), titles(me.discards)]
        rivals = [other for other in state.order if other != seat]
        assert piles(shown["Rivals' discards"]) == [titles(state.players[other].discards) for other in rivals]
        assert re.findall(r"^\w+", shown["Rivals' discards"], re.MULTILINE) == [
            NAMES[other] for other in rivals
        ]
        assert piles(shown["Supply"])[:4] == [
            titles(tile for tile in state.position.supply if cards[tile].icons[0] == kind) for kind in "RCIL"
        ]


def test_cards_are_on_offer_only_in_their_auction_and_rivals_hands_are_always_counted():
    titles = {}
    for state, seat, _ in islice(walk("tramways", 2, choose=mostly_sensible("tramways")), 40):
        shown = details("tramways", state, seat)
        titles.setdefault(state.phase, re.findall("Cards on offer|Next auction", shown["Supply"]))
        assert f"{len(state.players[1 - seat].hand)} in hand" in shown["Rivals' discards"]
    assert (titles[Phase.AUCTION], titles[Phase.FIRST_PASS]) == (["Cards on offer"], ["Next auction"])
