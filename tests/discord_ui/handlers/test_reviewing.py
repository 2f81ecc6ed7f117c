"""Review, through the real bot and the real judges. A computer makes most moves, so that few need judging."""

import asyncio
import json
from random import Random

import msgspec
import pytest

from bot.catalog import GAMES
from bot.cli.verifying import verify
from bot.discord_ui.messages.names import names_at
from bot.games.picks import packed
from bot.sessions.model.pace import DAY, HOUR
from bot.sessions.review import looks
from bot.sessions.review.model import Review, Verdict
from bot.sessions.workers import heavy, reviewer
from tests.club import Seen
from tests.discord_ui.players import all_details, blunder_at_the_end, draw, play_out, played


@pytest.fixture
def looked(monkeypatch):
    """The work that reviews have sent to the fair queue. It is done here: a busy machine starves workers."""
    sent = []

    async def noting(server, work, *arguments):
        sent.append(work.args[0] if hasattr(work, "args") else work)
        await asyncio.sleep(0)
        return work(*arguments)

    for pool in (heavy.LONG, heavy.SHORT, heavy.PICTURES):
        monkeypatch.setattr(pool, "run", noting)
    return lambda kind: [each.args[-1] for each in sent if getattr(each, "func", None) is kind]


async def ended_at_once(club):
    await club.start(2)
    await club.slash(club.mod, "mod end", score=True)


def first_mistake(overview):
    return next(label for label in overview.buttons if label.startswith("Turn"))


@pytest.mark.parametrize("game", GAMES)
async def test_a_blunder_is_shown_as_it_stood_and_can_be_tried_again(club, game, looked):
    await club.slash(club.ada, "preferences", pings="dm")
    await club.start(2, game=game)
    table = await blunder_at_the_end(club, club.ada)
    seat, stored = table.seat_of(club.ada.id), club.stored()
    overview = await club.tap(club.ada, await club.tap(club.ada, club.dms(club.ada)[-1], "See the"), "Review")
    assert all(f"ends with {each.score} point" in overview.alt_text for each in table.seats)
    assert "1 decision of yours" in overview.text

    mistake = await club.tap(club.ada, overview, first_mistake(overview))
    text, view = table.game.text, table.view(seat)
    with_spaces = "\n".join(text.holdings(club.before_blunder)).replace("\N{NO-BREAK SPACE}", " ")
    assert with_spaces in mistake.text
    assert text.headline(view) != text.headline(club.before_blunder) in mistake.text
    assert mistake.picture
    assert "**You played:**" in mistake.text
    assert "\n- " in mistake.text.partition("**Better, by about")[2]

    await club.slash(club.ada, "preferences", text=True)
    details = await all_details(club, club.ada, mistake)
    await club.slash(club.ada, "preferences", text=False)
    said = "\n".join(page.text for page in details)
    sections = text.details(club.before_blunder, names_at(table, you=seat))
    for items in (
        text.map_in_words(club.before_blunder, names_at(table)),
        *(each.items for each in sections),
    ):
        assert all(item.replace("\N{NO-BREAK SPACE}", " ") in said for item in items)
    assert (await club.tap(club.ada, details[-1], "Back to the review")).text == mistake.text

    await club.restart()
    marked = await club.tap(club.ada, mistake, "Show the better move")
    assert (marked.text, marked.pictures != mistake.pictures) == (mistake.text, True)
    ((content,),) = club.sql("SELECT content FROM reviews")
    (found,) = msgspec.msgpack.decode(content, type=Review).mistakes
    for action, verdict in ((found.better, "the coach's choice"), (found.decision.played, "what you played")):
        picks = table.game.menus.picks_for(club.before_blunder, table.codec.action(action))
        assert (
            verdict in (await club.use(club.ada, mistake, mistake.button("Try again") + packed(picks))).text
        )

    screen, chance = await club.tap(club.ada, mistake, "Try again"), Random(0)
    rule = await club.tap(club.ada, screen, "Rules")
    assert rule.text.partition("\n")[0].endswith(table.game.menus.rule_for(club.before_blunder, ()))
    assert (await club.tap(club.ada, rule, "Back to my move")).text == screen.text
    assert "Only a player" in (await club.use(club.ed, club.post(), screen.button("Rules"))).text
    while "You tried" not in screen.text:
        ways = [(control, option["value"]) for control, option in screen.options]
        aside = ("Back", "Rules")
        ways += [(control, None) for label, control in screen.buttons.items() if not label.startswith(aside)]
        screen = await club.use(club.ada, screen, *chance.choice(ways))
    assert "✅" in screen.text or "costs about" in screen.text
    assert (await club.tap(club.ada, screen, "Overview")).text == overview.text
    assert club.stored() == stored

    # Whoever else uses these controls gets their own review.
    await club.slash(club.ed, "preferences", text=True)
    for label in ("Try again", "Details", "Overview"):
        theirs = await club.use(club.ed, club.post(), mistake.button(label))
        assert "Only a player is shown" in theirs.text
        assert "Expected final score" in theirs.text
        assert not theirs.picture


async def test_only_moves_that_a_player_chose_and_that_stood_are_theirs(club, looked, monkeypatch):
    monkeypatch.setattr("bot.sessions.review.steps._LOOKED_AT_AGAIN", 0)
    first, second = await played(club)
    await draw(club, first)
    await club.slash(club.mod, "mod rewind", turn=1, confirm=True)
    await club.slash(club.mod, "mod skip")
    await club.slash(club.mod, "mod replace", player=second, substitute=club.cy)
    await club.slash(club.cy, "amsterdam draw", card="deck")
    await club.slash(club.mod, "mod end", score=True)
    for who in (first, second, club.cy):
        assert "1 decision of yours" in (await club.slash(who, "game review")).text
    assert [(each.seat, each.turn) for each in looked(looks.quick_look)] == [(0, 0), (1, 0), (1, 2)]
    file = verify((await club.slash(club.ed, "game export")).file).file
    assert [file.moves_of(seat) for seat in (0, 1)] == [[0], [len(file.moves) - 1]]


async def test_it_is_made_once_and_kept_and_made_again_if_damaged(club, looked):
    await ended_at_once(club)
    post = club.post()
    first, second = await club.at_once(*(club.tapping(club.ada, post, "Review") for _ in range(2)))
    assert "no decision" in first.text
    await club.restart()
    assert second.text == first.text == (await club.slash(club.ada, "game review", game="1")).text
    assert len(looked(looks.positions)) == 1
    for made, damage in enumerate(("content = substr(content, 2)", "checksum = 'x'", "content = 7"), 2):
        club.sql(f"UPDATE reviews SET {damage}")
        assert (await club.slash(club.ada, "game review")).text == first.text
        assert len(looked(looks.positions)) == made


async def test_progress_shows_meanwhile(club, monkeypatch):
    monkeypatch.setattr("bot.sessions.review.steps._LOOKED_AT_AGAIN", 0)
    first, _ = await played(club)
    await club.slash(first, "amsterdam draw", card="deck")
    await club.slash(club.mod, "mod end", score=True)
    before = len(club.env.http_requests)
    assert (await club.tap(first, club.post(), "Review")).picture
    sent = json.dumps([call.json for call in club.env.http_requests[before:]])
    assert 0 < sent.index(" 0%") < sent.index(" 25%")


async def test_an_early_end_is_no_turning_point(club, looked):
    await club.start(2)
    await play_out(club, until=lambda table: table.state.turn == 3)
    await club.slash(club.mod, "mod end", score=True)
    review = await club.slash(club.ed, "game review")
    assert "Ada** −8" in review.text
    assert "no sudden swing" in review.text


async def test_two_mistakes_of_one_turn_have_a_button_each(club, looked, monkeypatch):
    def costly(setting, decision):
        return Verdict(decision, decision.played, loss=5 * decision.turn, noise=1)

    monkeypatch.setattr("bot.sessions.review.steps._MOST_MOVES", 3)
    monkeypatch.setattr("bot.sessions.review.steps._LOOKED_AT_AGAIN", 2)
    for look in ("quick_look", "thorough_look"):
        monkeypatch.setattr(looks, look, costly)
    first, _ = await played(club)
    await draw(club, first)
    await club.slash(club.mod, "mod end", score=True)
    review = await club.slash(first, "game review")
    assert {"1. Turn 1", "2. Turn 1"} <= set(review.buttons)


async def test_a_running_game_is_not_reviewed(club, pair):
    assert "only for finished games" in (await club.slash(club.ada, "game review")).text
    assert "only for finished games" in (await club.use(club.ada, club.post(), "try:1:0:0:0::")).text


async def test_new_reviews_are_limited_for_each_member_and_kept_ones_are_not(club, monkeypatch, looked):
    monkeypatch.setattr("bot.sessions.workers.reviewer._HOURLY_FOR_A_MEMBER", 1)
    await ended_at_once(club)
    await ended_at_once(club)
    both = await club.at_once(*(club.typing(club.ada, "game review", game=number) for number in "12"))
    assert [bool(each.picture) for each in both] == [True, False]
    assert "still being made" in both[1].text
    assert "Try again in 1 hour" in (await club.slash(club.ada, "game review", game="2")).text
    assert (await club.slash(club.ada, "game review", game="1")).picture
    assert (await club.slash(club.bo, "game review", game="2")).picture
    await club.wait(HOUR)
    assert (await club.slash(club.ada, "game review", game="2")).picture


async def test_a_review_holds_no_name_or_id_and_goes_with_its_server(club, slow_beats, looked):
    await ended_at_once(club)
    await club.slash(club.ada, "game review")
    (stored,) = map(repr, club.sql("SELECT * FROM reviews"))
    assert "Ada" not in stored
    assert str(club.ada.id) not in stored + repr(club.sql("SELECT * FROM quotas"))
    await club.slash(club.ada, "forget-me", confirm=True)
    assert "Only a player" in (await club.slash(club.ada, "game review")).text
    await club.stop()
    del club.env.backend.guilds[club.guild.id]
    await club.restart()
    await club.restart(down_for=31 * DAY)
    await club.wait(60)
    assert club.sql("SELECT * FROM reviews") == []


@pytest.fixture
def held(monkeypatch, looked):
    """Reviews outlast their answers, and get no further until this is set."""
    go, run = asyncio.Event(), heavy.LONG.run

    async def waiting(*arguments):
        await go.wait()
        return await run(*arguments)

    monkeypatch.setattr(heavy.LONG, "run", waiting)
    monkeypatch.setattr("bot.discord_ui.handlers.reviewing._LONGEST_ANSWER", 0)
    return go


async def at_its_end(club, progress):
    await asyncio.wait([making.outcome for making in reviewer._UNDER_WAY.values()], timeout=60)
    await club.env.settle()
    return Seen(club, progress.message)


@pytest.mark.parametrize("deferred", [False, True])
async def test_a_long_review_outlasts_its_answer_and_fills_in_the_same_message(
    club, held, looked, monkeypatch, deferred
):
    await ended_at_once(club)
    if deferred:
        monkeypatch.setattr("bot.discord_ui.context.DEFER_AFTER", 0)
    progress = await club.tap(club.ada, club.post(), "Review")
    assert not progress.picture
    assert "coach" in progress.text
    assert "coach" in (await club.tap(club.ada, progress, "Refresh")).text
    others = await club.tap(club.bo, club.post(), "Review")
    assert "Waiting for the coach" in others.text
    held.set()
    assert (await at_its_end(club, progress)).picture
    assert Seen(club, others.message).picture
    assert (await club.slash(club.ada, "game review")).picture
    assert len(looked(looks.positions)) == 2


async def test_a_restart_meanwhile_says_so_and_keeps_nothing(club, held):
    await ended_at_once(club)
    progress = await club.slash(club.ada, "game review")
    await club.restart()
    stopped = Seen(club, progress.message)
    assert "was not finished" in stopped.text
    assert club.sql("SELECT * FROM reviews") == []
    await club.tap(club.ada, stopped, "Refresh")
    held.set()
    assert (await at_its_end(club, progress)).picture


async def test_a_review_that_fails_says_so_and_can_be_asked_for_again(club, held, monkeypatch):
    await ended_at_once(club)
    with monkeypatch.context() as broken:
        broken.setattr(looks, "outlook", lambda *_: 1 / 0)
        progress = await club.slash(club.ada, "game review")
        held.set()
        assert "Something went wrong" in (await at_its_end(club, progress)).text
    assert "ZeroDivisionError" in club.errors.pop()
    held.clear()
    again = await club.tap(club.ada, Seen(club, progress.message), "Refresh")
    held.set()
    assert (await at_its_end(club, again)).picture
