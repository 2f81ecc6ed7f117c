"""Making reviews in the fair queue, one short step at a time, and keeping them."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import msgspec

from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import duration
from bot.sessions.gate import Gate
from bot.sessions.model.fingerprints import fingerprint
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.log import Entry
from bot.sessions.model.pace import HOUR
from bot.sessions.model.table import Table
from bot.sessions.play.replay import chosen_by, standing_moves
from bot.sessions.records.exports import Export, exported
from bot.sessions.review import looks
from bot.sessions.review.advice import Advice, advice
from bot.sessions.review.model import Decision, Review, Verdict
from bot.sessions.review.steps import Reviewing, Step, run_in
from bot.sessions.store.quotas import Quota
from bot.sessions.store.reviews import NOBODYS, Whose
from bot.sessions.workers import heavy

_MOST_AT_ONCE = 10  # of one server's. The last is done well inside the 15 minutes that Discord waits.
_HOURLY_FOR_A_MEMBER, _HOURLY_FOR_A_SERVER = 10, 90

_UNDER_WAY: dict[tuple[int, Whose], "Making"] = {}  # by game
_QUEUES = WeakValueDictionary[int, asyncio.Lock]()  # by server, so that its games wait for one step at most


class Making:
    """A review that is being made, or waits for its turn."""

    def __init__(self, gate: Gate, table: Table, user: int) -> None:
        self.guild, self.user = table.guild, user
        self._reviewing: Reviewing | None = None
        self._stepped = asyncio.Future[None]()  # done, and replaced, as each step begins
        self.task = asyncio.create_task(self._make(gate, table))

    @property
    def done(self) -> float | None:
        """About what share. None while it waits."""
        return self._reviewing.done if self._reviewing else None

    async def next_step(self, most_seconds: float) -> None:
        """Or its end."""
        either: list[asyncio.Future[Any]] = [self.task, self._stepped]
        await asyncio.wait(either, timeout=most_seconds, return_when=asyncio.FIRST_COMPLETED)

    async def _make(self, gate: Gate, table: Table) -> Review:
        if review := await kept(gate, table, self.user):  # it was finished just as this was asked for
            return review
        entries = await gate.store.tables.whole_log(table)
        await _count(gate, self.guild, self.user)
        async with _QUEUES.setdefault(self.guild, asyncio.Lock()):
            self._reviewing = Reviewing(
                *await heavy.SHORT.run(self.guild, _record, table, entries, self.user)
            )
            review = await run_in(self._run, self._reviewing.steps())
        with suppress(Refused):  # it can be shown even if nothing can be saved
            async with gate.writing() as store:
                await store.reviews.set(table, whose(table, self.user), msgspec.msgpack.encode(review))
        return review

    async def _run(self, step: Step) -> tuple[Any, float]:
        self._stepped.set_result(None)
        self._stepped = asyncio.Future()
        return await heavy.LONG.run(self.guild, step)


def whose(table: Table, user: int) -> Whose:
    held = (
        Whose(number, place)
        for number, seat in enumerate(table.seats)
        for place, holder in enumerate((*seat.past, seat.holder))
        if holder.user == user
    )
    return next(held, NOBODYS)


async def kept(gate: Gate, table: Table, user: int) -> Review | None:
    if content := await gate.store.reviews.get(table, whose(table, user)):
        with suppress(*DAMAGE):  # another version stored it
            return msgspec.msgpack.decode(content, type=Review)
    return None


def begin(gate: Gate, table: Table, user: int) -> Making:
    """Whoever asks for one that is under way shares it."""
    if (key := (table.id, whose(table, user))) not in _UNDER_WAY:
        if any(making.user == user for making in _UNDER_WAY.values()):
            raise Refused(tr("Your review of another game is still being made. Ask again when it is done."))
        if sum(making.guild == table.guild for making in _UNDER_WAY.values()) >= _MOST_AT_ONCE:
            raise Refused(tr("Too many of this server's reviews are being made. Try again in a few minutes."))
        _UNDER_WAY[key] = Making(gate, table, user)
        _UNDER_WAY[key].task.add_done_callback(lambda _: _UNDER_WAY.pop(key))
    return _UNDER_WAY[key]


async def verdict_on(table: Table, decision: Decision) -> Verdict:
    """With the chance of the review's own look, so that the two can be compared."""
    with heavy.LONG.asking(table.guild):
        setting = looks.Setting(table.key, table.edition)
        return await heavy.LONG.run(table.guild, looks.thorough_look, setting, decision)


async def advice_on(table: Table, verdict: Verdict) -> Advice:
    return await heavy.SHORT.run(table.guild, advice, looks.Setting(table.key, table.edition), verdict)


async def _count(gate: Gate, guild: int, user: int) -> None:
    quotas = {
        Quota(f"review {fingerprint(guild, user)}", _HOURLY_FOR_A_MEMBER, HOUR),
        Quota("reviews", _HOURLY_FOR_A_SERVER, HOUR),
    }
    async with gate.writing() as store:
        for quota in quotas:
            if until := await store.quotas.spent_until(guild, quota):
                wait = duration(max(1, until - gate.clock()), most_units=1)
                raise Refused(tr("That is too many new reviews in one hour. Try again in {time}.", time=wait))
        for quota in quotas:
            await store.quotas.take(guild, quota)


def _record(table: Table, entries: Sequence[Entry], user: int) -> tuple[Export, list[int]]:
    moves = enumerate(standing_moves(entries))
    return exported(table, entries), [place for place, move in moves if chosen_by(table, move, user)]
