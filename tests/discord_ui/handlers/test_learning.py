"""`/learn`, through the real bot."""

from random import Random

import pytest

from bot.catalog import GAMES
from bot.sessions.model.lesson import KEPT_FOR
from bot.sessions.model.pace import DAY
from bot.sessions.model.snapshots import default_edition
from tests.discord_ui.learners import follow, is_over, length_of, pointed_at
from tests.discord_ui.players import play_out, step_by_buttons


async def begun(club, who, game="amsterdam", steps=3):
    return (await follow(club, who, await club.slash(who, "learn", game=game), steps))[-1]


async def finished(club, who):
    return await begun(club, who, steps=100)


@pytest.mark.parametrize("game", GAMES)
async def test_the_script_teaches_each_idea_in_time_and_leaves_no_record(club, game):
    syllabus = GAMES[game].syllabus
    screens = await follow(club, club.ada, await club.slash(club.ada, "learn", game=game))
    assert len({screen.id for screen in screens}) == 1
    assert all(screen.picture for screen in screens)
    for idea in syllabus.ideas:
        assert sum(idea.rule() in screen.text for screen in screens) == 1
        assert all(any(note() in screen.text for screen in screens) for note in idea.notes.values())
    assert length_of(screens).minutes <= syllabus.minutes
    assert "**Ada** wins" in screens[-1].text
    assert list(screens[-1].buttons) == ["Play against easy", "Begin again"]

    await club.wait(2 * DAY)
    assert club.posts() == club.pings() == []
    for table in ("games", "log", "players", "records", "names", "people", "audit"):
        assert club.sql(f"SELECT * FROM {table}") == []
    assert "Ada" not in str(club.sql("SELECT * FROM lessons"))


@pytest.mark.parametrize("in_words", [False, True])
@pytest.mark.parametrize("game", GAMES)
async def test_random_taps_reach_the_end_across_a_restart(club, game, in_words):
    await club.slash(club.ada, "preferences", text=in_words)
    chance, screen = Random(in_words), await club.slash(club.ada, "learn", game=game)
    for tap in range(300):
        if is_over(screen):
            break
        assert bool(screen.picture) != in_words
        assert "👉" in screen.text or ("your own move" in screen.text and "Back" in screen.buttons)
        if tap == 9:
            await club.restart()
        screen = await step_by_buttons(club, club.ada, screen, chance, avoiding="Board in words")
    assert tap > 9
    assert "Play against easy" in screen.buttons
    assert "Also worth knowing" in screen.text


async def test_it_is_resumed_anywhere_and_can_be_begun_again(club):
    first = await club.slash(club.ada, "learn", game="amsterdam")
    left = await begun(club, club.ada)
    await begun(club, club.ada, "tramways")
    await club.restart(down_for=DAY)
    resumed = await club.slash(
        club.ada, "learn", channel=club.guild.create_text_channel("other"), game="amsterdam"
    )
    assert (resumed.text, resumed.picture) == (left.text, left.picture)
    again = await club.at_once(*(club.tapping(club.ada, resumed, "Begin again") for _ in range(2)))
    assert [screen.text for screen in again] == [first.text] * 2
    assert again[0].buttons == again[1].buttons
    assert "begun again" in (await club.use(club.ada, left, *pointed_at(left))).text
    assert len(club.sql("SELECT * FROM lessons")) == 2


async def test_a_tap_counts_once_and_only_for_its_learner(club):
    screen = await begun(club, club.ada, steps=1)
    answers = await club.at_once(*(club.tapping(club.ada, screen, "Draw from deck") for _ in range(2)))
    assert all("Take your second card" in answer.text for answer in answers)
    before = club.sql("SELECT * FROM lessons")
    assert "changed nothing" in (await club.tap(club.ada, screen, "Draw from deck")).text
    for label in ("Draw from deck", "Details"):
        assert "Your hand" not in (await club.tap(club.bo, answers[0], label)).text
    assert "no game of that number" in (await club.slash(club.ada, "game resume", game="-1")).text
    assert club.sql("SELECT * FROM lessons") == before


async def test_rules_details_and_the_board_in_words_lead_back_to_the_lesson(club):
    await club.slash(club.ada, "preferences", text=True)
    screen = await begun(club, club.ada, "tramways", steps=2)
    assert "Hint" not in screen.buttons
    for there, back in (("Rules", "Back to"), ("Details", "Back to"), ("Board in words", "Play")):
        aside = await club.tap(club.ada, screen, there)
        assert "📘" not in aside.text
        assert (await club.tap(club.ada, aside, back)).text == screen.text


async def test_a_real_game_in_the_channel_keeps_its_commands_and_the_offer_gets_a_thread(club, pair):
    learner, before, posts = pair[0], club.stored(), len(club.posts())
    await begun(club, learner)
    assert "📘" not in (await club.slash(learner, "play")).text
    last = await finished(club, learner)
    assert (club.stored(), len(club.posts())) == (before, posts)
    await club.slash(learner, "amsterdam draw", card="wild")
    assert "drew 🌈 wild" in club.post().text

    answers = await club.at_once(*(club.tapping(learner, last, "Play against easy") for _ in range(2)))
    (thread,) = club.channel.threads
    table = await club.table(thread)
    assert {(seat.user, seat.level) for seat in table.seats} == {(learner.id, None), (None, "easy")}
    assert "it is your turn" in club.post(thread).text
    panel = await club.tap(learner, answers[0], "Play")
    assert "Keep both" in panel.buttons
    assert "Learn to play" not in panel.buttons


async def test_the_offer_starts_a_game_in_a_free_channel(club):
    await club.tap(club.ada, await finished(club, club.ada), "Play against easy")
    assert await club.awaited() == [club.ada]
    assert not club.channel.threads


async def test_it_works_in_a_dm_where_no_game_can_be_opened(club):
    data = {
        "id": "1",
        "name": "learn",
        "type": 1,
        "options": [{"name": "game", "type": 3, "value": "amsterdam"}],
    }
    (first,) = await club.at_once(club._interaction(club.ada, 2, club.ada.user.dm_channel.id, data))
    last = (await follow(club, club.ada, first))[-1]
    assert "`/game new` on a server" in last.text
    assert list(last.buttons) == ["Begin again"]


async def test_a_lobby_offers_it_and_so_does_a_panel_until_a_game_has_been_finished(club):
    await club.slash(club.ada, "game new", game="amsterdam")
    assert "📘 **Your goal**" in (await club.tap(club.cy, club.lobby(), "Learn to play")).text
    assert (await club.table()).people == [club.ada.id]
    await club.slash(club.ada, "game add-computer", level="easy")
    await club.slash(club.ada, "game start")
    panel = await club.slash(club.ada, "play")
    assert "📘 **Your goal**" in (await club.tap(club.ada, panel, "Learn to play")).text
    await play_out(club)
    await club.start(2)
    offered = ["Learn to play" in (await club.slash(who, "play")).buttons for who in (club.ada, club.bo)]
    assert offered == [False, True]


@pytest.mark.usefixtures("slow_beats")
async def test_a_lesson_lapses_a_month_after_its_last_move(club):
    idle, busy = await begun(club, club.ada), await begun(club, club.bo, steps=0)
    await club.wait(10 * DAY)
    await club.use(club.bo, busy, *pointed_at(busy))
    await club.wait(KEPT_FOR - 9 * DAY)
    assert club.sql("SELECT user FROM lessons") == [(club.bo.id,)]
    assert "has lapsed" in (await club.use(club.ada, idle, *pointed_at(idle))).text
    await club.wait(10 * DAY)
    assert club.sql("SELECT * FROM lessons") == club.sql("SELECT * FROM timers WHERE kind = 'lessons'") == []


async def test_forget_me_erases_it(club):
    screen, _ = await begun(club, club.ada), await begun(club, club.bo)
    await club.slash(club.ada, "forget-me", confirm=True)
    await club.use(club.ada, screen, *pointed_at(screen))
    assert club.sql("SELECT user FROM lessons") == [(club.bo.id,)]


async def test_a_lesson_begun_with_another_deal_other_cards_and_other_ideas_goes_on(club, monkeypatch):
    edition = default_edition("tramways").replace(b"Track gang", b"Old gang")
    with monkeypatch.context() as earlier:
        earlier.setattr("bot.sessions.play.lessons.default_edition", lambda game: edition)
        earlier.setitem(vars(GAMES["tramways"].syllabus), "deal", 10**6)
        screen = await begun(club, club.ada, "tramways", steps=2)
    club.sql(
        "UPDATE lessons SET progress = json_insert(CAST(progress AS TEXT), '$.learnt[#]', 'since dropped')"
    )
    await club.restart()
    screens = await follow(club, club.ada, screen, steps=6)
    assert "Old gang" in screens[1].text + screens[2].text
    assert "Round 1 of 6" in screens[-1].text


@pytest.mark.parametrize(
    "damage",
    [
        "progress = 'x'",
        "edition = 7",
        "progress = json_set(CAST(progress AS TEXT), '$.format', 99)",
        "progress = json_set(CAST(progress AS TEXT), '$.recap[0].events', 'AAAA')",
    ],
)
async def test_a_damaged_lesson_begins_afresh(club, damage):
    screen = await begun(club, club.ada)
    club.sql(f"UPDATE lessons SET {damage}")
    assert "`/learn` begins it afresh" in (await club.use(club.ada, screen, "play:-1")).text
    fresh = await club.slash(club.ada, "learn", game="amsterdam")
    assert "could not be loaded" in fresh.text
    assert "kept 1 contract" in (await club.use(club.ada, fresh, *pointed_at(fresh))).text
    assert all("cannot be loaded" in error for error in club.errors)
    club.errors.clear()
