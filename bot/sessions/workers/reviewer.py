"""Making reviews in the fair queue, one short step at a time, and keeping them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import Context, copy_context
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import msgspec

from bot.games.refusal import Refused
from bot.i18n import current, speaking, tr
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

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 10  # of one server's. The last is done well inside the 15 minutes that Discord waits.
_HOURLY_FOR_A_MEMBER, _HOURLY_FOR_A_SERVER = 10, 90

Watcher = Callable[[], Awaitable[None]]

_UNDER_WAY: dict[tuple[int, Whose], "Making"] = {}  # by game
_QUEUES = WeakValueDictionary[int, asyncio.Lock]()  # by server, so that its games wait for one step at most
_TASKS: set[asyncio.Task[None]] = set()  # keeping reviews, and telling their watchers


class Making:
    """A review that is being made, or waits for its turn. It outlives the interaction that asked for it."""

    def __init__(self, gate: Gate, table: Table, user: int) -> None:
        self._gate, self._table, self._key = gate, table, (table.id, whose(table, user))
        self.guild, self.user = table.guild, user
        self.language = current()  # of a refusal
        self.outcome = asyncio.Future[Review | Refused | None]()  # None after a fault; cancelled by a restart
        self._reviewing: Reviewing | None = None
        self._watchers: dict[int, tuple[Context, Watcher]] = {}
        self._work = asyncio.create_task(self._begin())

    @property
    def done(self) -> float | None:
        """About what share. None while it waits."""
        return self._reviewing.done if self._reviewing else None

    def watch(self, user: int, watcher: Watcher) -> None:
        """It is called at each step and at the end, until the same member watches with another."""
        self._watchers[user] = copy_context(), watcher

    def cancel(self) -> None:
        self._work.cancel()
        self.outcome.cancel()
        self._end(None)

    async def _begin(self) -> None:
        with self._ending_on_failure():
            if review := await kept(self._gate, self._table, self.user):  # it was finished just now
                self._end(review)
                return
            entries = await self._gate.store.tables.whole_log(self._table)
            await _count(self._gate, self.guild, self.user)
            # In a context of its own, so that nothing takes the wait for workers to be part of an answer.
            self._work = Context().run(asyncio.create_task, self._make(entries, copy_context()))

    async def _make(self, entries: Sequence[Entry], asker: Context) -> None:
        with self._ending_on_failure(), speaking(self.language):
            async with _QUEUES.setdefault(self.guild, asyncio.Lock()):
                record = await heavy.SHORT.run(self.guild, _record, self._table, entries, self.user)
                self._reviewing = Reviewing(*record)
                review = await run_in(self._run, self._reviewing.steps())
            self._work = _start(asker, partial(self._keep, review))

    async def _run(self, step: Step) -> tuple[Any, float]:
        self._tell_watchers()
        return await heavy.LONG.run(self.guild, step)

    async def _keep(self, review: Review) -> None:
        try:
            async with self._gate.writing() as store:
                await store.reviews.set(self._table, self._key[1], msgspec.msgpack.encode(review))
        finally:  # it can be shown even if nothing can be saved
            self._end(review)

    @contextmanager
    def _ending_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self._end(refusal)
        except Exception:
            log.exception("Game %s: a review failed", self._table.id)
            self._end(None)

    def _end(self, outcome: Review | Refused | None) -> None:
        if _UNDER_WAY.get(self._key) is self:
            del _UNDER_WAY[self._key]
            if not self.outcome.done():
                self.outcome.set_result(outcome)
            self._tell_watchers()

    def _tell_watchers(self) -> None:
        for context, watcher in self._watchers.values():
            _start(context, watcher)


def _start(context: Context, work: Watcher) -> asyncio.Task[None]:
    async def logged() -> None:
        try:
            await work()
        except Refused:
            pass  # the gate has logged why it cannot save
        except Exception:
            log.exception("A review could not be kept or shown")

    _TASKS.add(task := context.copy().run(asyncio.create_task, logged()))
    task.add_done_callback(_TASKS.discard)
    return task


async def stop(seconds: float) -> None:
    """Those who wait are told that they must ask again."""
    for making in list(_UNDER_WAY.values()):
        making.cancel()
    if _TASKS:
        await asyncio.wait(_TASKS, timeout=seconds)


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
