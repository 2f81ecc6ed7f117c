"""Running a tournament, one step for each firing of its timer. Each step is committed once."""

import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from msgspec.structs import replace

from bot.catalog import DEFAULT_LEVEL
from bot.games.shuffle import shuffled
from bot.sessions.gate import Gate
from bot.sessions.model.log import Member
from bot.sessions.model.pace import MINUTE
from bot.sessions.model.results import last_place
from bot.sessions.model.seat import Seat
from bot.sessions.model.table import JobKind, Pause, Table
from bot.sessions.play import lobby, status
from bot.sessions.records.newcomers import note_newcomers
from bot.sessions.store import Store
from bot.sessions.store.cups import DamagedCup
from bot.sessions.store.timers import Timer
from bot.sessions.timing.clocks import reschedule
from bot.sessions.tournaments.changing import CupGone, changing, follow, void, withdraw
from bot.sessions.tournaments.cup import Blocked, Cup, Fixture, Stage, Step
from bot.sessions.tournaments.pairing import next_round
from bot.sessions.tournaments.scoring import champions
from bot.sessions.workers import heavy
from bot.sessions.workers.scheduler import CannotPost

log = logging.getLogger(__name__)

_RETRY = 15 * MINUTE
_TIMED = (Step.REVIEW, Step.GIVE_UP)


class Venue(Protocol):
    """Discord, as far as a tournament needs it. Asking for the same twice makes nothing twice."""

    def reaches(self, guild: int) -> bool: ...

    async def absent(self, guild: int, users: Collection[int]) -> set[int]: ...

    async def open_thread(self, store: Store, cup: Cup, fixture: Fixture) -> int: ...

    async def announce_round(self, store: Store, cup: Cup) -> None: ...

    async def announce_end(self, store: Store, cup: Cup) -> None: ...


async def loaded(gate: Gate, timer: Timer, number: int) -> Cup | None:
    """The timer of one that is gone or damaged is dropped. A restart tries again."""
    try:
        if cup := await gate.store.cups.get(number):
            return cup
    except DamagedCup as error:
        log.error("Tournament %s cannot be loaded: %s", number, error.__cause__)
    async with gate.writing() as store:
        await store.timers.drop(timer, number)
    return None


async def direct(venue: Venue, gate: Gate, number: int) -> None:
    await gate.note_outages()
    if (cup := await loaded(gate, Timer.TOURNAMENT, number)) is None:
        return
    due, step = cup.next_step() or (0, None)

    def must_wait() -> bool:
        """Nothing runs out during an outage, whose time is given back only when it ends."""
        return not venue.reaches(cup.guild) or (step in _TIMED and not gate.outages.online)

    if must_wait():
        async with gate.writing() as store:
            if must_wait():  # or `wake_all` may have been and gone
                await store.timers.postpone(Timer.TOURNAMENT, number, gate.clock() + _RETRY)
        return
    try:
        await _take(venue, gate, cup, step if due <= gate.clock() else None)
    except CannotPost as error:
        log.warning("Tournament %s is blocked from its channel: %s", number, error)
        await block(gate, number, cup.channel, error.why)


async def block(gate: Gate, number: int, channel: int, why: Pause) -> None:
    async with _change(gate, number) as cup:
        if cup.channel == channel:
            now, before = gate.clock(), cup.blocked
            cup.blocked = Blocked(why, before.since if before else now, now + _RETRY)
            if not before and why is not Pause.CHANNEL_GONE:
                cup.changed()


async def wake_all(gate: Gate) -> None:
    """Once Discord can be reached. What was blocked gets another try, since a restart may follow a repair."""
    waiting = await gate.store.timers.subjects(Timer.TOURNAMENT)
    for number in {*waiting, *await gate.store.cups.ids(live=True)}:
        with suppress(CupGone, DamagedCup):
            async with _change(gate, number) as cup:
                cup.blocked = cup.blocked and replace(cup.blocked, retry=0)


@asynccontextmanager
async def _change(gate: Gate, number: int) -> AsyncIterator[Cup]:
    async with gate.writing(timers=True) as store, changing(store, number) as cup:
        yield cup


async def _take(venue: Venue, gate: Gate, seen: Cup, step: Step | None) -> None:
    match step:
        case Step.PAIR:
            await _pair(venue, gate, seen)
        case Step.OPEN_THREAD:
            await _open_thread(venue, gate, seen)
        case Step.REVIEW:
            await _review(gate, seen)
        case Step.FINISH:
            await _finish(gate, seen)
        case Step.ANNOUNCE_ROUND:
            await venue.announce_round(gate.store, seen)
            async with _change(gate, seen.id) as cup:
                cup.announced, cup.blocked = len(seen.rounds), None
                cup.changed()
        case Step.ANNOUNCE_END:
            await venue.announce_end(gate.store, seen)
            async with _change(gate, seen.id) as cup:
                cup.endings.append(seen.champions or [])
                cup.blocked = None
        case _:
            async with _change(gate, seen.id) as cup:  # which sets its timer right
                if step is Step.GIVE_UP and cup.next_step() == seen.next_step():
                    _give_up(cup)


async def _pair(venue: Venue, gate: Gate, seen: Cup) -> None:
    """Those who are barred, or have left the server, are withdrawn first."""
    users = {entry.member.id: number for number, entry in seen.entries.items() if not entry.withdrawn}
    barred = {user for user in users if await gate.store.bars.has(seen.guild, user)}
    if out := barred or await venue.absent(seen.guild, users):
        async with _change(gate, seen.id) as cup:
            for user in out:
                withdraw(cup, users[user])
        return
    paired = await heavy.LONG.run(seen.guild, next_round, seen.tournament)
    async with _change(gate, seen.id) as cup:
        if cup.stage is Stage.RUNNING and cup.tournament == seen.tournament:  # or it is paired afresh
            cup.rounds.append([Fixture(match) for match in paired.matches])
            cup.byes.append(paired.bye)
            cup.began = cup.reviewed = gate.clock()


async def _open_thread(venue: Venue, gate: Gate, seen: Cup) -> None:
    wanted = seen.homeless
    assert wanted
    place = seen.rounds[-1].index(wanted)
    async with _change(gate, seen.id) as cup:
        cup.rounds[-1][place].asked = True
    thread = await venue.open_thread(gate.store, seen, wanted)

    async def note_thread(store: Store) -> None:
        async with changing(store, seen.id) as cup:
            fixture, cup.blocked = cup.rounds[-1][place], None
            if wanted.game:
                fixture.channel, fixture.asked, fixture.replaced = fixture.channel or thread, False, True
            elif cup.stage is Stage.RUNNING:
                await _seat(store, cup, fixture, thread, gate.clock())

    if wanted.game and await gate.store.tables.get(wanted.game):
        async with gate.change(wanted.game, also=note_thread) as table:
            _move(table, thread, seen.channel)
    else:
        async with gate.writing(timers=True) as store:
            await note_thread(store)


async def _seat(store: Store, cup: Cup, fixture: Fixture, thread: int, now: float) -> None:
    """A computer sits in for someone who has been forgotten since the pairing."""
    members = [cup.entries[number].member for number in fixture.match.entrants]
    fixture.channel, fixture.asked = thread, False
    if len(people := [member for member in members if member.id]) < 2:
        places = tuple(1 if member.id else last_place(len(members)) for member in members)
        fixture.match = replace(fixture.match, places=places, void=True)
        return
    table = lobby.new_table(cup.key, cup.edition, cup.pace, cup.guild, thread, people[0], now)
    table.parent, table.tournament = cup.channel, cup.id
    # They join in the order that the seed's shuffle turns into the pairing's, so that an export verifies.
    joined = shuffled(range(len(members)), table.seed, "seats")
    table.seats = [_seat_for(members[joined.index(place)]) for place in range(len(members))]
    lobby.start(table, people[0])
    del table.jobs[JobKind.LOBBY]
    await note_newcomers(store, table, table.people)
    reschedule(table)
    await store.tables.insert(table)
    fixture.game = table.id


def _seat_for(member: Member) -> Seat:
    return Seat(member.name, member.id) if member.id else Seat("", level=DEFAULT_LEVEL, leaver=member.id)


def _move(table: Table, thread: int, parent: int) -> None:
    if table.pause is Pause.CHANNEL_GONE:  # a player may have resumed it elsewhere
        status.move(table, thread, parent)


async def _review(gate: Gate, seen: Cup) -> None:
    """Games report for themselves, but not one that is damaged or missing."""
    for game in filter(None, [fixture.game for fixture in seen.unfinished]):
        async with gate.writing() as store, changing(store, seen.id) as cup:
            table, fixture = await store.tables.get(game), cup.fixture_of(game)
            assert fixture
            if table:
                follow(cup, fixture, table)
            overdue = fixture.stopped and fixture.stopped + cup.longest_stop <= gate.clock()
            if (overdue or not table) and not fixture.match.is_over:
                void(cup, fixture, table)
    async with _change(gate, seen.id) as cup:
        cup.reviewed, cup.blocked = gate.clock(), None
        cup.changed()  # the edit finds out whether the standings were deleted
        for fixture in cup.unfinished:
            if fixture.channel and not fixture.game:
                void(cup, fixture, None)


async def _finish(gate: Gate, seen: Cup) -> None:
    winners = await heavy.SHORT.run(seen.guild, champions, seen.tournament)
    async with gate.writing(timers=True) as store, changing(store, seen.id) as cup:
        if (cup.stage, cup.tournament) == (seen.stage, seen.tournament):
            cup.stage, cup.champions = Stage.FINISHED, winners
            cup.changed()
            await store.cups.set_champions(cup)


def _give_up(cup: Cup) -> None:
    if cup.is_live:
        cup.stage, cup.champions = Stage.CANCELLED if cup.length else Stage.LAPSED, []
        cup.changed()
    cup.endings.append(cup.champions or [])  # no closing post could be sent
