"""All that happens to a table because time passes."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.sessions.model.log import Kind, News
from bot.sessions.model.pace import DAY, OnTimeout
from bot.sessions.model.seat import Notice, Seat, Wait
from bot.sessions.model.table import JobKind, Pause, Status, Table
from bot.sessions.play import leaving, status, votes
from bot.sessions.play.absence import come_back
from bot.sessions.play.moves import next_automatic
from bot.sessions.timing import banks, lobbies, notices
from bot.sessions.timing.deadlines import TIMEOUTS_TO_VANISH, deadline, is_timed, keep_waits, next_reminder

IDLE_AFTER, SHELVED_AFTER_WARNING = 30 * DAY, 3 * DAY


def reschedule(table: Table) -> None:
    """Before every save: work out the jobs that follow from how the table stands, and when it is next due."""
    keep_waits(table)
    for seat in table.seats if table.pace.time_bank else ():
        banks.run(table, seat, running=seat.wait is not None and is_timed(table, seat.wait))
    lobbies.keep_lobby(table)
    derived = {
        JobKind.COMPUTER: table.now if next_automatic(table) else None,
        JobKind.NOTICE: notices.next_due(table),
        JobKind.CALL: lobbies.next_call(table),
        JobKind.CARD: lobbies.next_card(table),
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
        yield from lobbies.timers(table)
    for seat in table.seats:
        yield seat.away, partial(come_back, table, seat, unasked=True)
    if table.status not in (Status.PLAYING, Status.PAUSED):
        return
    for seat in table.seats:
        opens = votes.opens(table, seat)
        if (wait := seat.wait) and is_timed(table, wait):
            if table.pace.time_bank:
                yield banks.runs_out(table, seat), partial(leaving.remove, table, seat, Kind.RAN_OUT)
                yield banks.warning(table, seat, wait), partial(_warn_of_bank, table, seat, wait)
            yield None if wait.late else deadline(table, wait), partial(_time_out, table, seat, wait)
            # A vote's opening is itself a reminder.
            yield (
                None if opens and wait.late else next_reminder(table, seat),
                partial(_remind, table, seat, wait),
            )
        if opens and (wait is None or wait.forced or is_timed(table, wait)):
            yield opens, partial(_open_vote, table, seat)
        if seat.ballot and votes.is_carried(
            table, seat, seat.ballot
        ):  # there are fewer voters than there were
            yield table.now, partial(leaving.remove, table, seat, Kind.VOTED_OUT)
    if table.pace.time_bank and table.status is Status.PLAYING:  # it ends by itself
        return
    if table.warned is not None:
        yield table.warned + SHELVED_AFTER_WARNING, partial(status.shelve, table)
    elif not any(seat.away for seat in table.seats):
        yield table.active + IDLE_AFTER, partial(_warn, table)


def _remind(table: Table, seat: Seat, wait: Wait) -> None:
    if seat.notice not in (Notice.NUDGE, Notice.LOW):
        seat.notice = Notice.LATE if wait.late else Notice.SOON
    wait.told = table.now


def _warn_of_bank(table: Table, seat: Seat, wait: Wait) -> None:
    seat.notice, wait.warned, wait.told = Notice.LOW, True, table.now


def _open_vote(table: Table, seat: Seat) -> None:
    votes.open_ballot(table, seat)
    if seat.wait and seat.wait.late and not seat.wait.forced:
        _remind(table, seat, seat.wait)


def _time_out(table: Table, seat: Seat, wait: Wait) -> None:
    wait.late = True
    if table.pace.on_timeout is OnTimeout.REMIND:
        _remind(table, seat, wait)
        return
    seat.timeouts += 1
    vanished = all(other.timeouts >= TIMEOUTS_TO_VANISH for other in table.seats if other.user)
    if vanished and not table.pace.time_bank:
        status.pause(table, Pause.TIMED_OUT)
    else:
        wait.forced = Kind(table.pace.on_timeout)
        table.record_news(Kind.TIMED_OUT, News(seat.member, code=wait.forced))


def _warn(table: Table) -> None:
    table.warned = table.now
    for seat in table.seats:
        seat.notice = Notice.IDLE if seat.user else None
    table.post_news(Kind.IDLE, News(number=round(table.now + SHELVED_AFTER_WARNING)))
