from random import Random

import pytest
from simcord.builders import ChannelHandle

from bot.games.amsterdam.model.actions import DrawCard
from bot.games.amsterdam.model.cards import BLUE
from bot.sessions.model.log import Kind
from bot.sessions.play.moves import make_move
from bot.sessions.workers import heavy, hints
from tests.discord_ui.players import play_out
from tests.discord_ui.tournaments.cups import Cup
from tests.games.amsterdam.positions import contract, hand, lane
from tests.games.walks import kit


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """The servers charged for each hint that joined the queue."""
    hints._GIVEN.clear()
    servers, run = [], heavy.LONG.run

    async def counted(server, work, *arguments):
        servers.extend([server] if work is hints.work_out else [])
        return await run(server, work, *arguments)

    monkeypatch.setattr(heavy.LONG, "run", counted)
    return servers


@pytest.fixture
async def pupils(club):
    """At a teaching table, where the first can finish a contract on their last turn."""
    people = await club.start(2, rated=False)
    for person in people:
        await club.slash(person, "amsterdam keep", contracts="both")
    async with club.rigging() as state:
        state.players[0].hand = hand(blue=lane("Dam", "Waag").length)
        state.players[0].contracts, state.turns_left = [contract("Waag", "Westerkerk")], 2
        state.owners[lane("Dam", "Westerkerk").number] = 0
    return people


async def in_dm(club, who):
    command = club._interaction(who, 2, who.user.dm_channel.id, {"id": "1", "name": "hint", "type": 1})
    return (await club.at_once(command))[0]


async def test_a_hint_says_what_and_why_marks_it_and_one_tap_makes_it(club, pupils):
    panel, before = await club.slash(pupils[0], "play"), club.stored()
    hint = await club.tap(pupils[0], panel, "Hint")
    assert hint.id == panel.id
    assert (
        "Hint: **Claim Dam – Waag (blue) with 1 blue**\n- It finishes Waag – Westerkerk (2 points)."
        in hint.text
    )
    assert hint.picture != panel.picture
    assert (await club.tap(pupils[0], hint, "Choose myself")).buttons == panel.buttons
    assert club.stored() == before
    await club.restart()
    await club.tap(pupils[0], hint, "Confirm")
    assert (await club.table()).state.owners[lane("Dam", "Waag", BLUE).number] == 0
    before = club.stored()
    assert "changed nothing" in (await club.tap(pupils[0], hint, "Confirm")).text
    assert "not your turn" in (await club.tap(pupils[0], panel, "Hint")).text
    assert club.stored() == before


@pytest.mark.parametrize("game", ["amsterdam", "tramways"])
async def test_a_lone_player_can_follow_hints_and_none_moves_by_itself(club, game):
    (person,) = await club.start(1, 1, game=game)
    panel = await club.slash(person, "play")
    for _ in range(5):
        before = club.stored()
        hint = await club.tap(person, panel, "Hint")
        assert "**\n- " in hint.text
        assert club.stored() == before
        panel = await club.tap(person, hint, "Confirm")
        assert len(club.stored()[1]) > len(before[1])


@pytest.mark.parametrize("game", ["amsterdam", "tramways"])
async def test_what_the_seat_cannot_see_changes_no_hint(club, game, asked):
    await club.start(2, game=game, rated=False)
    await play_out(club, until=lambda table: table.entries >= 6)
    person = (await club.awaited())[0]
    first, seat = await club.slash(person, "hint"), (await club.table()).seat_of(person.id)
    async with club.rigging() as state:
        kit(game).reshuffle_hidden(state, seat, Random(0))
    second = await club.slash(person, "hint")
    assert len(asked) == 2
    assert (second.text, second.buttons, second.picture) == (first.text, first.buttons, first.picture)


async def test_asking_again_and_again_takes_one_place_in_the_queue(club, pupils, asked):
    panel = await club.slash(pupils[0], "play")
    answers = await club.at_once(*(club.tapping(pupils[0], panel, "Hint") for _ in range(5)))
    answers.append(await club.slash(pupils[0], "hint"))
    assert len({answer.text for answer in answers}) == 1
    assert asked == [club.guild.id]


async def test_a_hint_that_comes_after_the_move_is_not_shown(club, pupils, monkeypatch):
    run = heavy.LONG.run

    async def overtaken(*arguments):
        async with club.env.bot.gate.change(1) as table:
            make_move(table, 0, table.seats[0].prompt, DrawCard(None), Kind.SAFE_MOVE)
        return await run(*arguments)

    monkeypatch.setattr(heavy.LONG, "run", overtaken)
    late = await club.slash(pupils[0], "hint")
    assert "moved on" in late.text
    assert "Take your second card" in late.text


async def test_a_rated_game_has_none_until_it_can_cost_nobody_anything(club, asked):
    await club.start(3)
    panel = await club.slash(club.ada, "play")
    assert "Hint" not in panel.buttons

    async def is_refused():
        text = (await club.slash(club.ada, "hint")).text
        return "no hints in a rated game" in text and "`/game new rated:false`" in text

    assert await is_refused()
    assert "no hints" in (await club.use(club.ada, panel, "hint:1")).text
    await club.tap(club.bo, await club.slash(club.bo, "game resign"), "Resign")
    assert "do not have a seat" in (await club.slash(club.bo, "hint")).text
    assert await is_refused()
    await club.slash(club.mod, "mod replace", player=club.cy)
    assert await is_refused()  # they can ask for the seat back
    assert not asked


async def test_the_last_person_at_a_rated_table_has_hints(club):
    await club.start(2)
    await club.tap(club.bo, await club.slash(club.bo, "game resign"), "Resign")
    assert "Confirm" in (await club.slash(club.ada, "hint")).buttons


async def test_nobody_returns_to_a_rated_game_in_which_their_rival_has_had_hints(club):
    await club.start(2)

    async def leave_and_return(*, hint):
        await club.tap(club.bo, await club.slash(club.bo, "game resign"), "Resign")
        assert not hint or "Confirm" in (await club.slash(club.ada, "hint")).buttons
        return await club.slash(club.mod, "mod replace", player=club.bo, substitute=club.bo)

    await leave_and_return(hint=False)
    assert club.bo.id in (await club.table()).people
    assert "has had hints" in (await leave_and_return(hint=True)).text
    assert (await club.table()).people == [club.ada.id]
    await club.slash(club.mod, "mod void")
    await club.slash(club.mod, "mod replace", player=club.bo, substitute=club.bo)
    assert club.bo.id in (await club.table()).people


async def test_a_tournament_has_none(club):
    cup = await Cup.start(club, 4)
    club.channel = ChannelHandle(club.env, club.guild, club.env.backend.get_channel(cup.threads(1)[0].id))
    async with club.env.bot.gate.change((await club.table()).id) as table:
        table.rated = False  # as after a rewind
    assert "no hints in a tournament" in (await club.slash((await club.awaited())[0], "hint")).text


async def test_a_teaching_table_says_so_and_gives_hints_only_while_it_is_played(club):
    assert "no game in this channel" in (await club.slash(club.ada, "hint")).text
    await club.slash(club.ada, "game new", game="amsterdam", rated=False, seats=2)
    assert "Unrated. Players can ask for a **Hint**." in club.lobby().text
    assert "not started" in (await club.slash(club.ada, "hint")).text
    await club.slash(club.bo, "game join")
    assert "Hint" in (await club.slash(club.bo, "play")).buttons
    await club.slash(club.mod, "mod pause")
    assert "paused" in (await club.slash(club.ada, "hint")).text


async def test_hints_work_in_words_and_from_a_dm(club, pupils):
    first, second = pupils
    await club.slash(second, "preferences", pings="dm", text=True)
    await club.tap(first, await club.slash(first, "hint"), "Confirm")
    await club.wait(600)
    tapped = await club.tap(second, await club.tap(second, club.dms(second)[-1], "Play"), "Hint")
    assert tapped.picture is None
    assert "Amsterdam · game 1" in tapped.text
    assert "Face up" in tapped.text
    typed = await in_dm(club, second)
    assert typed.text == tapped.text
    await club.tap(second, typed, "Confirm")
    await play_out(club)
    assert "not your turn in any game" in (await in_dm(club, second)).text


async def test_every_menu_of_a_move_or_a_plan_opens_its_rule_and_leads_back(club, pair):
    paying = await club.choose(pair[0], await club.slash(pair[0], "play"), "Dam – Spui")
    rule = await club.tap(pair[0], paying, "Rules")
    assert "Amsterdam · Routes" in rule.text
    assert (await club.tap(pair[0], rule, "Back to my move")).buttons == paying.buttons
    planning = await club.slash(pair[1], "plan")
    rule = await club.tap(pair[1], planning, "Rules")
    assert (await club.tap(pair[1], rule, "Back to my plan")).buttons == planning.buttons


async def test_the_fullest_panel_has_room_for_hint_and_rules(club):
    people = await club.start(4, rated=False, turn_time="1h", on_timeout="safe-move")
    await play_out(club, until=lambda table: table.state.turn == 5)
    await club.slash(people[0], "preferences", text=True)
    async with club.rigging() as state:
        state.players[0].hand, state.row = hand(wild=8), [0, 1, 2, 3, 4]
    with club.env._bot_scope():
        async with club.env.bot.gate.change(1) as table:
            for seat in table.seats[1:]:
                seat.timeouts = 2
    await club.wait(5)
    panel = await club.slash(people[0], "play")
    assert sum(label.startswith("Vote out") for label in panel.buttons) == 3
    assert {"Hint", "Rules"} <= set(panel.buttons)
    assert len(panel.options) > 25
    assert len(panel.components) + 3 + 4 <= 40  # Wait for beside each vote, three more buttons, and their row
