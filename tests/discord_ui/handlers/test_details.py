"""The Details button, and the names in a confirmation."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from bot.catalog import GAMES
from bot.discord_ui.messages.details import details_screen
from bot.discord_ui.messages.menu_controls import Place
from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.edition import Contract, Location, MapFile, Route
from bot.games.tramways.text.terms import card_title
from bot.sessions.play.turns import Step
from tests.discord_ui.players import all_details, plan, play_out
from tests.games.tramways.positions import arranged, lay
from tests.games.walks import kit, new_game


@pytest.mark.parametrize("in_words", [False, True])
@pytest.mark.parametrize("game", GAMES)
async def test_details_open_on_a_turn_and_off_it_and_lead_back(club, game, in_words):
    for person in (club.ada, club.bo):
        await club.slash(person, "preferences", text=in_words)
    people = await club.start(2, game=game)
    await play_out(club, until=lambda table: table.entries > 12 and len(table.to_act) == 1)
    before = club.stored()
    for person in people:
        panel = await club.slash(person, "play")
        pages = await all_details(club, person, panel)
        assert all(page.id == panel.id and not page.picture for page in pages)
        assert "### Standings" in pages[0].text
        assert "### Score if it ended now" in pages[0].text
        assert "**You**" in pages[0].text
        back = await club.tap(person, pages[-1], "Back to the game")
        assert (back.id, back.text, back.buttons) == (panel.id, panel.text, panel.buttons)
    assert club.stored() == before


async def test_a_move_in_the_making_is_kept_even_over_a_restart(club, pair):
    panel = await club.slash(pair[0], "play")
    confirm = await club.choose(pair[0], panel, panel.options[0][1]["label"])
    details = await club.tap(pair[0], confirm, "Details")
    await club.restart()
    back = await club.tap(pair[0], details, "Back to my move")
    assert (back.text, back.buttons) == (confirm.text, confirm.buttons)
    assert "claimed" in (await club.tap(pair[0], back, "Pay")).text


async def test_a_plan_in_the_making_is_kept(club, pair):
    panel = await plan(club, pair[1], "Blue")
    back = await club.tap(pair[1], await club.tap(pair[1], panel, "Details"), "Back to my plan")
    assert (back.text, back.buttons) == (panel.text, panel.buttons)


async def test_the_way_back_to_a_move_that_is_over_makes_none(club, pair):
    confirm = await club.tap(pair[0], await club.slash(pair[0], "play"), "Wild")
    details = await club.tap(pair[0], confirm, "Details")
    await club.slash(pair[0], "amsterdam draw", card="wild")
    before = club.stored()
    assert "changed nothing" in (await club.tap(pair[0], details, "Back to my move")).text
    assert club.stored() == before


async def test_nobody_else_gets_a_seats_details(club, pair):
    panel = await club.slash(pair[0], "play")
    assert (await club.tap(pair[1], panel, "Details")).text.startswith(
        "That control belongs to another player"
    )
    assert (await club.tap(club.ed, panel, "Details")).text.startswith("You do not have a seat")


async def test_once_the_game_is_over_details_are_the_final_score(club, pair):
    panel = await club.slash(pair[0], "play")
    await play_out(club)
    assert "Final score" in (await club.tap(pair[0], panel, "Details")).text


@pytest.mark.parametrize("game", GAMES)
async def test_no_page_changes_with_what_is_hidden(club, game):
    me, *_ = await club.start(3, game=game)
    await play_out(club, until=lambda table: table.entries > 30)

    async def read():
        return [page.text for page in await all_details(club, me, await club.slash(me, "play"))]

    before = await read()
    async with club.rigging() as state:
        kit(game).reshuffle_hidden(state, 0, Random(0))
    assert await read() == before


async def test_every_card_of_the_game_in_one_deck_is_shown_whole(club):
    me, *_ = await club.start(5, game="tramways")
    async with club.rigging() as state:
        cards = state.edition.cards
        state.players[0].discards = list(range(len(cards)))
    text = "\n".join(page.text for page in await all_details(club, me, await club.slash(me, "play")))
    assert all(f"-# **{card_title(card)}**" in text for card in cards)
    assert "more than fits" not in text


async def test_a_hundred_contracts_across_the_longest_map_fit_page_by_page(club):
    await club.start(2)
    names = [f"{number:W<32}" for number in range(60)]
    places = tuple(Location(name, 0, 0) for name in names)
    routes = tuple(Route(a, b, 6, ("orange", "green")) for a, b in pairwise(names))
    board = Board(MapFile("Line", places, routes, (Contract(names[0], names[-1], 99),) * 100))
    table = await club.table()
    table.state = replace(new_game("amsterdam", 2), board=board, owners=[None] * len(board.lanes))
    table.state.players[0].contracts, table.state.players[0].offer = list(range(100)), []
    for page in (0, 1, 2, 150, 9999):
        parts = details_screen(table, Place("pick", table.id, Step(0, 0)), page).parts
        assert 0 < sum(len(part.encode("utf-16-le")) // 2 for part in parts if isinstance(part, str)) < 4000


@pytest.mark.parametrize("in_words", [False, True])
async def test_a_confirmation_names_the_rival_who_gains_as_plain_text(club, in_words):
    me, rival = await club.start(2, game="tramways")
    club.rename(rival, "@everyone *{x}*")
    await club.slash(rival, "play")
    await club.slash(me, "preferences", text=in_words)
    made = arranged("R . . I")
    lay(made, "q1 r1 s1 t1", owner=1)
    async with club.rigging() as state:
        for name in ("position", "phase", "round", "queue", "places", "developing"):
            setattr(state, name, getattr(made, name))
        titles = [card_title(card) for card in state.edition.cards]
        state.players[0].hand = [titles.index("Permit"), titles.index("Dynamo")]
    trips = await club.tap(me, await club.slash(me, "play"), "Deliver")
    confirm = await club.choose(me, trips, "A · Residence q1")
    assert "**@\N{ZERO WIDTH SPACE}everyone \\*{x}\\*** gets +1 HP, +$2." in confirm.text


async def test_routes_glow_only_for_those_who_see_the_picture(club, pair):
    assert "glow" in (await club.slash(pair[0], "play")).text
    await club.slash(pair[0], "preferences", text=True)
    assert "glow" not in (await club.slash(pair[0], "play")).text


async def test_details_open_from_a_dm_and_lead_back(club, pair):
    await club.slash(pair[1], "preferences", pings="dm")
    await club.slash(pair[0], "amsterdam draw", card="wild")
    await club.wait(600)
    panel = await club.tap(pair[1], club.dms(pair[1])[-1], "Play")
    details = await club.tap(pair[1], panel, "Details")
    assert details.message.channel_id != club.channel.id
    assert "Your cheapest ways" in details.text
    assert (await club.tap(pair[1], details, "Back to the game")).text == panel.text


async def test_no_id_of_details_is_longer_than_those_of_the_menu_it_came_from(club, pair):
    panel = await club.slash(pair[0], "play")
    confirm = await club.tap(pair[0], panel, "Wild")
    details = await club.tap(pair[0], confirm, "Details")
    for control in (confirm.button("Details"), *details.buttons.values()):
        assert len(control) < len(confirm.button("Take the wild"))
