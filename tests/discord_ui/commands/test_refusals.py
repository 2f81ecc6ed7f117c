"""What must change nothing, and say why."""

import asyncio

import pytest

from bot.discord_ui.handlers import turns as panel_module
from bot.discord_ui.responses import Responder


async def cards_held(club):
    return sum((await club.table()).state.players[0].hand)


async def test_a_stale_tap_brings_the_current_panel(club, pair):
    first, _ = pair
    panel = await club.slash(first, "play")
    await club.tap(first, panel, "Draw from deck")
    before = club.stored()
    again = await club.tap(first, panel, "Draw from deck")
    assert "earlier step" in again.text
    assert "second card" in again.text
    assert club.stored() == before


async def test_of_simultaneous_taps_one_counts(club, pair):
    panel = await club.slash(pair[0], "play")
    before = len(club.env.http_requests)
    await club.at_once(*(club.tapping(pair[0], panel, "Draw from deck") for _ in range(3)))
    assert await cards_held(club) == 7
    # All three edit one message, in any order.
    assert sum("earlier step" in str(call.json) for call in club.env.http_requests[before:]) == 2


async def test_last_turns_control_does_not_work_on_my_next_turn(club, pair):
    first, second = pair
    panel = await club.slash(first, "play")
    for who in (first, first, second, second):
        await club.slash(who, "amsterdam draw", card="deck")
    assert "earlier step" in (await club.tap(first, panel, "Draw from deck")).text
    assert await cards_held(club) == 8


async def test_one_players_move_leaves_the_others_simultaneous_menus_alive(club):
    people = await club.start(4)
    panels = [await club.slash(person, "play") for person in people]
    await club.at_once(*(club.tapping(who, seen, "Keep A") for who, seen in zip(people, panels, strict=True)))
    assert [len(player.contracts) for player in (await club.table()).state.players] == [1] * 4


async def test_a_command_sent_twice_counts_once(club, pair, monkeypatch):
    first, _ = pair
    acknowledge, waiting, both = Responder.acknowledge, set(), asyncio.Event()

    async def round_trip(responder):
        """The simulator answers at once, so on a busy machine the first could end before the second began."""
        waiting.add(responder)
        if len(waiting) == 2:
            both.set()
        await both.wait()
        await acknowledge(responder)

    monkeypatch.setattr(Responder, "acknowledge", round_trip)
    await club.at_once(*(club.typing(first, "amsterdam draw", card="deck") for _ in range(2)))
    assert await cards_held(club) == 7


async def test_a_suggestion_sent_again_later_counts_once(club, pair):
    deck = (await club.suggest(pair[0], "amsterdam draw", "card"))["Deck (blind)"]
    await club.slash(pair[0], "amsterdam draw", card=deck)
    assert "earlier step" in (await club.slash(pair[0], "amsterdam draw", card=deck)).text
    assert await cards_held(club) == 7


async def test_a_command_that_discord_showed_as_failed_is_not_applied(club, pair):
    late = club.typing(pair[0], "amsterdam draw", card="deck")
    await club.env.advance_time(4)
    await club.emit(late)
    assert await cards_held(club) == 6


async def test_others_controls_wrong_turns_and_wrong_text_get_a_sentence(club, pair):
    first, second = pair
    panel, before = await club.slash(first, "play"), club.stored()
    for reply, reason in [
        (await club.tap(second, panel, "Pink"), "another player"),
        (await club.tap(club.ed, panel, "Pink"), "do not have a seat"),
        (await club.tap(club.ed, club.post(), "Play"), "do not have a seat"),
        (await club.slash(second, "amsterdam draw", card="deck"), "not your turn"),
        (await club.slash(first, "amsterdam draw", card="'; DROP TABLE games"), "Name one card"),
        (await club.slash(first, "amsterdam claim", route="@everyone"), "two places"),
        (await club.slash(first, "amsterdam keep", contracts="A"), "no new contracts"),
        (await club.use(first, panel, "forgotten"), "another version"),
        (await club.use(first, panel, "play:999"), "no game of that number"),
        ((await club.at_once(club.typing(first, "amsterdam fly")))[0], "another version"),
    ]:
        assert reason in reply.text
        assert reply.id != panel.id
        assert not reply.picture
    assert "no longer on offer" in (await club.use(first, panel, panel.options[0][0], "r999")).text
    assert club.stored() == before
    assert len(club.env.errors) == 1  # simcord notes the unknown command
    club.env._errors.clear()


async def test_a_begun_draw_binds_the_turn(club, pair):
    await club.slash(pair[0], "amsterdam draw", card="deck")
    assert "second card" in (await club.slash(pair[0], "amsterdam claim", route="dam spui")).text
    assert "second card" in (await club.slash(pair[0], "amsterdam contracts")).text


@pytest.mark.parametrize(
    "command", ["play", "hand", "board", "log", "amsterdam draw", "game start", "game resign"]
)
async def test_without_a_game_each_command_says_how_to_open_one(club, command):
    assert "/game new" in (await club.slash(club.ada, command)).text


async def test_a_fault_in_our_code_is_answered_and_logged(club, monkeypatch):
    pair = await club.start(2)  # not rigged, since that would be found as damage
    for person in pair:
        await club.slash(person, "amsterdam keep", contracts="both")
    monkeypatch.setattr("bot.sessions.workers.painter.render", lambda scene: 1 / 0)
    assert "went wrong" in (await club.tap(pair[0], club.post(), "Play")).text
    monkeypatch.setattr("bot.discord_ui.commands.autocomplete.matches", lambda *texts: 1 / 0)
    assert await club.suggest(pair[0], "amsterdam draw", "card") == {}
    assert ["ZeroDivisionError" in club.errors.pop() for _ in range(2)] == [True, True]


async def test_a_slow_answer_is_deferred_and_stays_private(club, pair, monkeypatch):
    recap = panel_module._since

    async def slowly(*arguments):
        await asyncio.sleep(0.05)
        return await recap(*arguments)

    monkeypatch.setattr("bot.discord_ui.context.DEFER_AFTER", 0.01)
    monkeypatch.setattr(panel_module, "_since", slowly)
    post = club.post()
    panel = await club.tap(pair[0], post, "Play")
    assert "Your hand" in panel.text
    assert club.post().text == post.text
    assert (await club.tap(pair[0], panel, "Wild")).id == panel.id
    assert "Your hand" in (await club.slash(pair[0], "play")).text
