from bot.games.amsterdam.model.cards import BLUE, RED
from tests.games.amsterdam.positions import BOARD, hand, lane


async def test_drawing_two_cards_takes_three_taps_and_makes_one_post(club, pair):
    first, second = pair
    posts = len(club.posts())
    panel = await club.tap(first, club.post(), "Play")
    panel = await club.tap(first, panel, "Pink")
    assert list(panel.buttons) == [
        "Orange",
        "Blue",
        "Green",
        "Red",
        "Draw from deck",
        "Rules",
        "Details",
        "Learn to play",
    ]
    assert not panel.options
    assert len(club.posts()) == posts
    panel = await club.tap(first, panel, "Draw from deck")
    assert "Last drawn: 🌷 pink and 🍊 orange" in panel.text
    (post,) = club.posts()[posts:]
    assert "drew 🌷 pink and a card from the deck" in post.text
    assert "orange" not in post.text
    assert post.pings == [second.id]


async def test_a_claim_suggests_the_cheapest_payment_and_allows_the_others(club, pair):
    first, _ = pair
    panel = await club.tap(first, club.post(), "Play")
    assert "Munt – Wetering" not in [option["label"] for _, option in panel.options]
    paying = await club.choose(first, panel, "Dam – Spui")
    assert list(paying.buttons) == [
        "Pay 3 red",
        "Pay 2 blue + 1 wild",
        "Pay 2 red + 1 wild",
        "Back",
        "Rules",
        "Details",
    ]
    assert paying.picture != panel.picture
    await club.tap(first, paying, "Pay 2 blue")
    assert "claimed **Dam – Spui** with 2 blue + 1 wild: 4 points" in club.post().text
    assert (await club.table()).state.players[0].hand == hand(red=3)


async def test_looking_through_menus_and_backing_out_writes_nothing(club, pair):
    first, before = pair[0], club.stored()
    panel = await club.slash(first, "play")
    warning = await club.tap(first, panel, "Wild")
    assert "ends your turn" in warning.text
    assert (await club.tap(first, warning, "Back")).buttons == panel.buttons
    assert "must keep at least one" in (await club.tap(first, panel, "Draw contracts")).text
    assert club.stored() == before


async def test_the_panel_opens_with_what_changed_since_my_last_turn(club, pair):
    first, second = pair
    await club.slash(first, "amsterdam claim", route="dam spui")
    await club.slash(second, "amsterdam draw", card="green")
    await club.slash(second, "amsterdam draw", card="blue")
    text = (await club.slash(first, "play")).text
    assert f"Since your last turn\n💜 **{second.name}** drew 🍀 green and 🌊 blue." in text
    assert "claimed" not in text


async def test_contracts_are_done_short_or_cut_off(club, pair):
    assert "Doolhof – Munt (4 points) · 4 spaces short" in (await club.slash(pair[0], "hand")).text
    async with club.rigging() as state:
        state.owners[lane("Dam", "Waag").number] = state.owners[lane("Dam", "Westerkerk").number] = 0
        for number, _ in BOARD.exits[BOARD.places.index("Doolhof")]:
            state.owners[number] = 1
    text = (await club.slash(pair[0], "play")).text
    assert "Waag – Westerkerk (2 points) · ✅ done" in text
    assert "Doolhof – Munt (4 points) · ❌ cut off" in text


async def test_contracts_on_offer_are_on_the_map_and_stay_private(club, pair):
    first, _ = pair
    before = await club.slash(first, "play")
    offer = await club.slash(first, "amsterdam contracts")
    assert list(offer.buttons) == ["Keep A", "Keep B", "Keep both", "Rules", "Details", "Learn to play"]
    assert offer.picture != before.picture
    await club.tap(first, offer, "Keep B")
    assert "drew 2 contracts and kept 1" in club.post().text
    assert not any(" – " in post.text for post in [*club.posts(), await club.slash(club.ed, "log")])


async def test_the_largest_hand_and_every_contract_fit(club, pair):
    async with club.rigging() as state:
        state.players[0].hand = hand(pink=6, blue=6, green=6, black=6, red=6, orange=6, wild=8)
        state.players[0].contracts = list(range(24))
    panel = await club.slash(pair[0], "play")
    assert len(panel.options) == len({(each.route, each.colour) for each in BOARD.lanes})
    assert "`24`" in panel.text
    paying = await club.choose(pair[0], panel, "Dam – Spui")
    assert len(paying.options) == 18
    await club.choose(pair[0], paying, "Pay 3 wild")
    assert "with 3 wild" in club.post().text


async def test_out_of_turn_the_panel_shows_my_hand_and_who_is_awaited(club, pair):
    first, second = pair
    panel = await club.tap(second, club.post(), "Play")
    assert f"Waiting for ⭐ **{first.name}**" in panel.text
    assert list(panel.buttons) == ["Refresh", "Plan ahead", "Details", "Learn to play"]


async def test_autocomplete_offers_what_is_legal_and_only_to_the_mover(club, pair):
    first, second = pair
    routes = await club.suggest(first, "amsterdam claim", "route", "WAAG dám")
    assert any(name.startswith("Dam – Waag (blue)") for name in routes)
    assert not any("Spui" in name for name in routes)
    assert any("ends your turn" in name for name in await club.suggest(first, "amsterdam draw", "card"))
    for other in (second, club.ed):
        assert not await club.suggest(other, "amsterdam claim", "route")
    await club.slash(first, "amsterdam claim", route=next(iter(routes)))  # the name, as a phone may send it
    assert (await club.table()).state.owners[lane("Dam", "Waag", BLUE).number] == 0


async def test_anyone_can_see_the_board_and_page_through_the_log(club, pair):
    await club.slash(pair[0], "amsterdam claim", route="dam munt")
    async with club.rigging() as state:
        assert state.owners[lane("Dam", "Munt", RED).number] == 0
        state.deck *= 2
    assert (await club.slash(club.ed, "board")).picture != (await club.slash(pair[0], "hand")).picture
    for _ in range(22):
        await club.slash((await club.awaited())[0], "amsterdam draw", card="deck")
    assert (await club.slash(club.ed, "board")).picture == club.post().picture
    page = await club.slash(club.ed, "log")
    assert "claimed" not in page.text
    assert "claimed **Dam – Munt**" in (await club.tap(club.ed, page, "Earlier")).text
    assert "only 2 pages" in (await club.slash(club.ed, "log", page=3)).text


async def test_rules_and_help_need_no_game(club):
    assert "/game new" in (await club.slash(club.ed, "help")).text
    rules = await club.slash(club.ed, "rules")
    for _, option in rules.options:
        topic = await club.choose(club.ed, rules, option["label"])
        assert option["label"] in topic.text
        assert len(topic.text) < 1200
    assert "8, 6, 4, 2" in (await club.slash(club.ed, "rules", topic="SCOR")).text
    assert list(await club.suggest(club.ed, "rules", "topic", "rul")) == ["Rulings"]
    assert "no such topic" in (await club.slash(club.ed, "rules", topic="@everyone")).text


async def test_a_topic_is_not_picked_by_a_stray_part_or_from_several(club):
    assert "no such topic" in (await club.slash(club.ed, "rules", topic="ring")).text
    assert "could mean" in (await club.slash(club.ed, "rules", topic="rulings", game="tramways")).text


async def test_autocomplete_reads_connecting_words_and_its_own_values(club, pair):
    routes = await club.suggest(pair[0], "amsterdam claim", "route", "dam to munt")
    assert [name.partition(" · ")[0] for name in routes] == ["Dam – Munt (red)"]
    assert await club.suggest(pair[0], "amsterdam claim", "route", *routes.values()) == routes


async def test_typed_contracts_on_a_last_turn_are_drawn_only_after_a_warning(club, pair):
    async with club.rigging() as state:
        state.turns_left = 2
    before = club.stored()
    warning = await club.slash(pair[0], "amsterdam contracts")
    assert "you can build no more" in warning.text
    assert club.stored() == before
    assert "You can build no more" in (await club.tap(pair[0], warning, "Draw contracts")).text
