"""The one way in which a cup changes, and what it learns from its games."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.log import Kind, Member
from bot.sessions.model.results import last_place
from bot.sessions.model.table import Pause, Status, Table
from bot.sessions.store import Store
from bot.sessions.store.cups import DamagedCup
from bot.sessions.store.timers import Timer
from bot.sessions.tournaments.cup import Cup, Fixture, Stage


class CupGone(Refused):
    def __init__(self) -> None:
        super().__init__(tr("That tournament no longer exists."))


@asynccontextmanager
async def changing(store: Store, number: int) -> AsyncIterator[Cup]:
    """Within a transaction. Its timers follow from how it stands, so no step is lost or taken twice."""
    if (cup := await store.cups.get(number)) is None:
        raise CupGone
    stored = dict(cup.entries)
    yield cup
    if cup.entries != stored:
        cup.changed()
    await store.cups.update(cup, stored)
    step = cup.next_step()
    for timer, due in ((Timer.TOURNAMENT, step and step[0]), (Timer.BOARDS, 0 if cup.unshown else None)):
        await (store.timers.drop(timer, number) if due is None else store.timers.set(timer, number, due))


def withdraw(cup: Cup, number: int) -> None:
    if cup.stage is Stage.SIGN_UP:
        del cup.entries[number]
    else:
        cup.entries[number] = replace(cup.entries[number], withdrawn=True)


def bearing(table: Table) -> tuple[object, ...]:
    """All of a table that its tournament cares about. A turn changes none of it."""
    if not table.tournament:
        return ()
    return table.status, table.pause, table.pause_is_new, table.channel, table.attended, _voided(table)


async def report(store: Store, table: Table, leavers: Collection[Member]) -> None:
    """Whoever lost their seat without resigning is withdrawn, so that no later round waits for them."""
    resigned = {e.news.who.id for e in table.unsaved if e.kind is Kind.RESIGNED and e.news and e.news.who}
    with suppress(CupGone, DamagedCup):
        async with changing(store, table.tournament or 0) as cup:
            if (fixture := cup.fixture_of(table.id)) is None:
                return
            for user in {member.id for member in leavers} - resigned:
                number = cup.number_of(user)
                if number in fixture.match.entrants and cup.is_live and not fixture.match.is_over:
                    withdraw(cup, number)
            follow(cup, fixture, table)


def follow(cup: Cup, fixture: Fixture, table: Table) -> None:
    """A result stands once it is in, unless a moderator voids it."""
    if _voided(table):
        void(cup, fixture, table)
    if fixture.match.is_over:
        return
    before = replace(fixture)
    # A rewind makes a game unrated, and then its last person ends it without a score. They have still won.
    outlasted = any(each.kind is Kind.CANCELLED and each.news and each.news.who for each in table.unsaved)
    if (table.status is Status.FINISHED or outlasted) and (places := _places(fixture, table)):
        fixture.match = replace(fixture.match, places=places)
    elif not table.is_live:
        void(cup, fixture, table)
    elif table.status is Status.PLAYING and table.attended:
        fixture.channel, fixture.stopped = table.channel, None
    else:
        fixture.stopped = fixture.stopped or table.now
        if table.pause is Pause.CHANNEL_GONE and not fixture.replaced:
            fixture.channel = None
    if fixture != before:
        cup.changed()


def void(cup: Cup, fixture: Fixture, table: Table | None) -> None:
    places = fixture.match.places or (_places(fixture, table) if table else ())
    fixture.match = replace(fixture.match, places=places, void=True)
    if cup.stage is Stage.FINISHED:
        cup.champions = None
    cup.changed()


def _voided(table: Table) -> bool:
    """Just now: by a moderator, or by a restore to before its end, since which its cards have been known."""
    return any(
        entry.kind is Kind.VOIDED or (entry.kind is Kind.RESTORED and entry.news.code == Status.FINISHED)
        for entry in table.unsaved
        if entry.news
    )


def _places(fixture: Fixture, table: Table) -> tuple[int, ...]:
    """A substitute plays for nobody. In a game without a result, all who stayed are level."""
    if "seats" in table.damage or len(table.seats) != len(fixture.match.entrants):
        return ()
    last = last_place(len(table.seats))
    return tuple(last if seat.abandoned or seat.has_substitute else seat.place or 1 for seat in table.seats)
