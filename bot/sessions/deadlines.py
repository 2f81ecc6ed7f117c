"""When a waiting player's time is up, and when they are reminded."""

from itertools import count

from bot.sessions.pace import HOUR, MINUTE
from bot.sessions.preferences import USUAL, Preferences
from bot.sessions.seat import Notice, Seat, Wait
from bot.sessions.table import Table

NOTABLE_OUTAGE = HOUR  # worth a message to those who wait
_CLOCK_STOPS_FROM = 6 * HOUR
_SHORTEST_GAP = 10 * MINUTE  # shorter turns get no warning, and later reminders are at least this far apart


def clock_of(table: Table, seat: Seat) -> Preferences:
    """Whose quiet hours stop the seat's clock: nobody's, when turns are short."""
    return table.wishes_of(seat) if (table.pace.turn_time or 0) >= _CLOCK_STOPS_FROM else USUAL


def deadline(table: Table, seat: Seat) -> float | None:
    return deadline_of(table, seat, seat.wait) if seat.wait else None


def deadline_of(table: Table, seat: Seat, wait: Wait) -> float | None:
    turn = table.pace.turn_time
    return None if turn is None else clock_of(table, seat).after(wait.since, turn + wait.extra)


def next_reminder(table: Table, seat: Seat) -> float | None:
    """Once with a quarter of the time left. After the deadline, at gaps that double."""
    wait, turn, end = seat.wait, table.pace.turn_time, deadline(table, seat)
    if wait is None or turn is None or end is None:
        return None
    earliest = wait.told + turn / 8  # never on the heels of another message
    if wait.late:
        times = (end + max(turn, _SHORTEST_GAP) * ((1 << step) - 1) for step in count(1))
        return next(time for time in times if time > earliest)
    warning = clock_of(table, seat).after(wait.since, turn * 3 / 4 + wait.extra)
    return warning if turn >= _SHORTEST_GAP and warning > earliest else None


def extend(table: Table, seat: Seat, wait: Wait, seconds: int) -> None:
    """For someone who is late, the time counts from now."""
    used = clock_of(table, seat).awake_between(wait.since, table.now)
    wait.extra = max(wait.extra, used - (table.pace.turn_time or 0)) + seconds
    wait.late = False
    seat.extension += seconds


def restart_untold_clocks(table: Table) -> None:
    """After posts have failed: the time of whoever has yet to be told begins now."""
    for seat in table.seats:
        if seat.wait and seat.notice:
            seat.wait.since, seat.wait.extra, seat.wait.late = table.now, seat.extension, False


def give_back(table: Table, began: float, ended: float) -> None:
    """Leave each clock with the time that it had when an outage began.

    An outage ends before it began if the system clock was set back. Each table gets this as it is read, so
    that start-up need not touch them.
    """
    table.active = ended - max(0, began - table.active)
    if table.warned is not None:
        table.warned = ended - max(0, began - table.warned)
    for job in table.jobs.values():
        if job.due is not None and ended < began:
            job.due = min(job.due, ended)
    for seat in table.seats:
        clock = clock_of(table, seat)
        for wait in filter(None, (seat.wait, seat.last_wait)):
            used = clock.awake_between(wait.since, began)
            wait.since, wait.told = min(wait.since, ended), min(wait.told, ended)
            wait.extra += clock.awake_between(wait.since, ended) - used
        if seat.wait and ended - began >= NOTABLE_OUTAGE:
            seat.notice, seat.wait.told = Notice.OUTAGE, ended
