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
    if seat.wait is None or table.pace.turn_time is None:
        return None
    return clock_of(table, seat).after(seat.wait.since, table.pace.turn_time + seat.wait.extra)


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


def extend(table: Table, seat: Seat, wait: Wait, seconds: float) -> None:
    """For someone who is late, the time counts from now."""
    used = clock_of(table, seat).awake_between(wait.since, table.now)
    wait.extra = max(wait.extra, used - (table.pace.turn_time or 0)) + seconds
    wait.late = False


def give_back_downtime(table: Table) -> None:
    """Done to every table as it is read, so that start-up need not touch them."""
    for began, ended in table.outages:
        table.active += max(0, ended - max(began, table.active))
        if table.warned is not None:
            table.warned += max(0, ended - max(began, table.warned))
        for seat in table.seats:
            if (wait := seat.wait) and wait.since < ended:
                wait.extra += clock_of(table, seat).awake_between(max(began, wait.since), ended)
                if ended - began >= NOTABLE_OUTAGE:
                    seat.notice, wait.told = Notice.OUTAGE, ended
        table.settled = ended
    table.outages = []
