"""All that happens to a table because time passes."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.sessions import notices
from bot.sessions.absence import come_back
from bot.sessions.autopilot import next_automatic
from bot.sessions.deadlines import deadline, keep_waits, next_reminder
from bot.sessions.log import Kind, News
from bot.sessions.pace import DAY, OnTimeout
from bot.sessions.pausing import pause
from bot.sessions.seat import Notice, Seat, Wait
from bot.sessions.table import Chore, Pause, Status, Table

LOBBY_LAPSES, IDLE_AFTER, SHELVED_AFTER_WARNING = 3 * DAY, 30 * DAY, 3 * DAY
_TIMEOUTS_TO_PAUSE = 2


def wind(table: Table) -> None:
    """Before every save: work out the jobs that follow from how the table stands, and when it is next due."""
    keep_waits(table)
    derived = {
        Chore.COMPUTER: table.now if next_automatic(table) else None,
        Chore.NOTICE: notices.next_due(table),
    }
    for chore, due in derived.items():
        if due is None:
            table.jobs.pop(chore, None)
            continue
        if chore not in table.jobs:
            table.schedule(chore)
        if not table.jobs[chore].failures:
            table.jobs[chore].due = due
    times = [job.due for job in table.jobs.values()] + [time for time, _ in _alarms(table)]
    table.due = min((time for time in times if time is not None), default=None)


def tick(table: Table) -> None:
    """Each alarm that rings puts itself off or out, and may change the others."""
    while due := [ring for time, ring in _alarms(table) if time is not None and time <= table.now]:
        due[0]()
        keep_waits(table)


def _alarms(table: Table) -> Iterator[tuple[float | None, Callable[[], None]]]:
    if table.status is Status.LOBBY:
        yield table.active + LOBBY_LAPSES, partial(_lapse, table)
    for seat in table.seats:
        yield seat.away, partial(come_back, table, seat, unasked=True)
    if table.status not in (Status.PLAYING, Status.PAUSED):
        return
    for seat in table.seats:
        # Nobody runs out of time for a turn that was never posted.
        if (
            (wait := seat.wait)
            and not wait.forced
            and not (Chore.POST in table.jobs and table.jobs[Chore.POST].failures)
        ):
            yield None if wait.late else deadline(table, wait), partial(_time_out, table, seat, wait)
            yield next_reminder(table, seat), partial(_remind, table, seat, wait)
    if table.warned is not None:
        yield table.warned + SHELVED_AFTER_WARNING, partial(_shelve, table)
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
        pause(table, Pause.ASLEEP)
    else:
        wait.forced = Kind(table.pace.on_timeout)
        table.record(Kind.TIMED_OUT, news=News(seat.member, text=wait.forced))


def _lapse(table: Table) -> None:
    table.status = Status.CANCELLED
    table.schedule(Chore.LOBBY)


def _warn(table: Table) -> None:
    table.warned = table.now
    for seat in table.seats:
        seat.notice = Notice.IDLE if seat.user else None
    table.tell(Kind.IDLE, number=round(table.now + SHELVED_AFTER_WARNING))


def _shelve(table: Table) -> None:
    table.status, table.warned = Status.SHELVED, None
    table.tell(Kind.SHELVED)
