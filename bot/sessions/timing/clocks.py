"""All that happens to a table because time passes."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.sessions.model.log import Kind, News
from bot.sessions.model.pace import DAY, OnTimeout
from bot.sessions.model.seat import Notice, Seat, Wait
from bot.sessions.model.table import JobKind, Pause, Status, Table
from bot.sessions.play import status
from bot.sessions.play.absence import come_back
from bot.sessions.play.moves import next_automatic
from bot.sessions.timing import notices
from bot.sessions.timing.deadlines import deadline, is_unposted, keep_waits, next_reminder

LOBBY_LAPSES, IDLE_AFTER, SHELVED_AFTER_WARNING = 3 * DAY, 30 * DAY, 3 * DAY
_TIMEOUTS_TO_PAUSE = 2


def reschedule(table: Table) -> None:
    """Before every save: work out the jobs that follow from how the table stands, and when it is next due."""
    keep_waits(table)
    derived = {
        JobKind.COMPUTER: table.now if next_automatic(table) else None,
        JobKind.NOTICE: notices.next_due(table),
    }
    for kind, due in derived.items():
        if due is None:
            table.jobs.pop(kind, None)
            continue
        if kind not in table.jobs:
            table.schedule(kind)
        if not table.jobs[kind].failures:
            table.jobs[kind].due = due
    times = [job.due for job in table.jobs.values()] + [time for time, _ in _timers(table)]
    table.due = min((time for time in times if time is not None), default=None)


def has_timer_due(table: Table) -> bool:
    return any(time is not None and time <= table.now for time, _ in _timers(table))


def tick(table: Table) -> None:
    """Each timer that is due moves or removes itself, and may change the others."""
    notices.give_back_wait_for_outage_notice(table)
    while due := [fire for time, fire in _timers(table) if time is not None and time <= table.now]:
        due[0]()
        keep_waits(table)


def _timers(table: Table) -> Iterator[tuple[float | None, Callable[[], None]]]:
    if table.status is Status.LOBBY:
        yield table.active + LOBBY_LAPSES, partial(status.cancel, table)
    for seat in table.seats:
        yield seat.away, partial(come_back, table, seat, unasked=True)
    if table.status not in (Status.PLAYING, Status.PAUSED):
        return
    owed = table.jobs.get(JobKind.POST)
    for seat in table.seats:
        # Nobody runs out of time for a turn that was never posted.
        if (
            (wait := seat.wait)
            and not wait.forced
            and not (owed and (owed.failures or is_unposted(table, wait)))
        ):
            yield None if wait.late else deadline(table, wait), partial(_time_out, table, seat, wait)
            yield next_reminder(table, seat), partial(_remind, table, seat, wait)
    if table.warned is not None:
        yield table.warned + SHELVED_AFTER_WARNING, partial(status.shelve, table)
    elif not any(seat.away for seat in table.seats):
        yield table.active + IDLE_AFTER, partial(_warn, table)


def _remind(table: Table, seat: Seat, wait: Wait) -> None:
    if seat.notice is not Notice.NUDGE:
        seat.notice = Notice.LATE if wait.late else Notice.SOON
    wait.told = table.now


def _time_out(table: Table, seat: Seat, wait: Wait) -> None:
    wait.late = True
    if table.pace.on_timeout is OnTimeout.REMIND:
        _remind(table, seat, wait)
        return
    seat.timeouts += 1
    if all(other.timeouts >= _TIMEOUTS_TO_PAUSE for other in table.seats if other.user):
        status.pause(table, Pause.TIMED_OUT)
    else:
        wait.forced = Kind(table.pace.on_timeout)
        table.record_news(Kind.TIMED_OUT, News(seat.member, code=wait.forced))


def _warn(table: Table) -> None:
    table.warned = table.now
    for seat in table.seats:
        seat.notice = Notice.IDLE if seat.user else None
    table.post_news(Kind.IDLE, News(number=round(table.now + SHELVED_AFTER_WARNING)))
