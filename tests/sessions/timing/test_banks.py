"""Whatever its people do, a game with a time bank is over by its latest end."""

from contextlib import suppress
from datetime import time
from hashlib import sha256
from random import Random

import pytest

from bot.catalog import GAMES
from bot.games.refusal import Refused
from bot.sessions.model.log import Kind
from bot.sessions.model.pace import DAY, HOUR, OnTimeout, Pace
from bot.sessions.model.preferences import Preferences
from bot.sessions.model.table import JobKind, Status
from bot.sessions.play import absence, lobby, votes
from bot.sessions.play.moves import make_move, next_automatic
from bot.sessions.timing import notices
from bot.sessions.timing.clocks import reschedule, tick
from bot.sessions.timing.deadlines import longest_game
from tests.sessions.room import PEOPLE


def move(table, seat, by):
    make_move(table, seat, table.seats[seat].prompt, table.game.rules.safe_move(table.view(seat)), by)


def run_jobs(table):
    reschedule(table)
    while step := next_automatic(table):
        move(table, *step)
        reschedule(table)
    if job := table.jobs.get(JobKind.POST):
        notices.posted(table, table, job, table.announced, [])
    notices.delivered(table, table, list(notices.ready(table)))
    reschedule(table)


def act(table, chance):
    person = chance.choice(PEOPLE[:3])
    seat, choice = table.seat_of(person.id), chance.random()
    if choice < 0.8:
        move(table, seat, Kind.PERSON)
    elif choice < 0.83:
        absence.go_away(table, person, table.now + 9 * DAY)
    elif choice < 0.95:
        absence.come_back(table, table.seats[seat], unasked=False)
    else:
        votes.answer(table, person, None, remove=True)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("on_timeout", OnTimeout)
@pytest.mark.parametrize("turn_time", [None, HOUR, DAY])
def test_the_latest_end_holds(game, on_timeout, turn_time):
    pace, began = Pace(turn_time, on_timeout, 2 * DAY), 1_800_000_000
    chance = Random(f"{game} {pace}")
    table = lobby.new_table(game, GAMES[game].content.default_edition(), pace, 1, 1, PEOPLE[0], began)
    table.seed, table.preferences = sha256(b"banks").digest(), {1: Preferences(quiet=(time(20), time(10)))}
    for person in PEOPLE[1:3]:
        lobby.join(table, person)
    lobby.start(table, PEOPLE[0])
    del table.jobs[JobKind.LOBBY]
    run_jobs(table)
    for _ in range(2000):
        if table.status is not Status.PLAYING:
            break
        table.now = min(max(table.due, table.now), table.now + chance.uniform(0, 6 * HOUR))
        assert table.now <= began + longest_game(pace, 3) + 1
        tick(table)
        with suppress(Refused):
            act(table, chance)
        run_jobs(table)
    assert table.status is Status.FINISHED
