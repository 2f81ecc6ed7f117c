"""When a waiting player's time is up, and when they are reminded."""

from itertools import count

from bot.sessions.model.pace import HOUR, MINUTE, Pace
from bot.sessions.model.preferences import Preferences
from bot.sessions.model.seat import ABOUT_THE_TURN, Notice, Seat, Wait
from bot.sessions.model.table import JobKind, Status, Table
from bot.sessions.timing import banks

NOTABLE_OUTAGE = HOUR  # worth a message to those who wait
TIMEOUTS_TO_VANISH = 2  # in a row, at a table that moves for late players
_CLOCK_STOPS_FROM = 6 * HOUR
_SHORTEST_GAP = 10 * MINUTE  # shorter turns get no warning, and later reminders are at least this far apart


def keep_waits(table: Table) -> None:
    """A clock runs for each person who is awaited, and for nobody else."""
    for seat in table.seats:
        if table.status is not Status.PLAYING:
            seat.last_wait = None
        timed = seat.present or (seat.wait and seat.wait.forced)
        if not (seat.awaited and timed and table.status is Status.PLAYING):
            seat.wait = None
            seat.notice = None if seat.notice in ABOUT_THE_TURN else seat.notice
        elif seat.wait is None:
            seat.wait = new_wait(table, seat)
            if not seat.timeouts:
                awake = table.preferences_of(seat).awake_from(table.now)
                seat.wakes = awake if awake > table.now else None
            seat.notice = seat.notice if seat.notice in (Notice.BACK, Notice.SEATED) else Notice.TURN
        if seat.wait:
            _adopt_quiet_hours(table, seat, seat.wait)
        if seat.ballot and overdue_from(table, seat) is None:
            seat.ballot = None
    for seat in table.seats:
        if seat.notice is Notice.VOTE and not any(other.ballot for other in table.seats):
            seat.notice = None


def is_timed(table: Table, wait: Wait) -> bool:
    """Nobody runs out of time for a turn that was never posted."""
    owed = table.jobs.get(JobKind.POST)
    return not wait.forced and not (owed and (owed.failures or is_unposted(table, wait)))


def new_wait(table: Table, seat: Seat) -> Wait:
    return Wait(since=table.now, told=table.now, entry=table.announced, extra=seat.carried)


def _adopt_quiet_hours(table: Table, seat: Seat, wait: Wait) -> None:
    """Once in a turn, and only from now on: moving them along would stop the clock for ever."""
    preferences = table.preferences_of(seat)
    if preferences.quiet and not wait.hours.quiet and (table.pace.turn_time or 0) >= _CLOCK_STOPS_FROM:
        used = time_used(wait, table.now)
        wait.hours = Preferences(preferences.time_zone, preferences.quiet)
        wait.extra += time_used(wait, table.now) - used


def time_used(wait: Wait, moment: float) -> float:
    return wait.hours.awake_between(wait.since, moment)


def deadline(table: Table, wait: Wait | None) -> float | None:
    turn = table.pace.turn_time
    return None if wait is None or turn is None else wait.hours.after(wait.since, turn + wait.extra)


def due(table: Table, seat: Seat) -> float | None:
    """The turn's deadline or the end of the time bank, whichever is earlier."""
    ends = (deadline(table, seat.wait), banks.runs_out(table, seat)) if seat.wait else ()
    return min(filter(None, ends), default=None)


def overdue_from(table: Table, seat: Seat) -> float | None:
    """When someone who is late is so by a further turn's time. Where turns are made for them, that is two.

    Quiet hours hold back the ping even where they do not stop the clock, so they get a turn's time after it.
    """
    wait, turn = seat.wait, table.pace.turn_time
    if table.status is not Status.PLAYING or not seat.present or turn is None:
        return None
    if seat.timeouts >= TIMEOUTS_TO_VANISH:
        moment = table.now
    elif wait and wait.late and not wait.forced:
        moment = wait.hours.after(wait.since, 2 * turn + wait.extra)
    else:
        return None
    return moment if seat.wakes is None else max(moment, seat.wakes + turn)


def time_taken(table: Table, seat: Seat, wait: Wait) -> int:
    """Without outages, and without quiet hours even where they do not stop the clock."""
    hours = wait.hours if wait.hours.quiet else table.preferences_of(seat)
    return max(0, round(hours.awake_between(wait.since, table.now) - (wait.extra - seat.carried)))


def longest_game(pace: Pace, people: int) -> float | None:
    """Someone's bank runs whenever a person is awaited. Pauses, outages and extensions come on top."""
    return None if pace.time_bank is None else pace.time_bank * people


def next_reminder(table: Table, seat: Seat) -> float | None:
    """Once with a quarter of the time left. After the deadline, at gaps that double."""
    wait, turn, end = seat.wait, table.pace.turn_time, deadline(table, seat.wait)
    if wait is None or turn is None or end is None:
        return None
    earliest = wait.told + turn / 8  # never on the heels of another message
    if wait.late:
        times = (end + max(turn, _SHORTEST_GAP) * ((1 << step) - 1) for step in count(1))
        return next(time for time in times if time > earliest)
    if due(table, seat) != end:  # the time bank has a warning of its own
        return None
    warning = wait.hours.after(wait.since, turn * 3 / 4 + wait.extra)
    return warning if turn >= _SHORTEST_GAP and warning > earliest else None


def extend(table: Table, seat: Seat, wait: Wait, seconds: int) -> None:
    """For someone who is late, the time counts from now."""
    if table.pace.turn_time:
        wait.extra = max(wait.extra, time_used(wait, table.now) - table.pace.turn_time)
    wait.extra += seconds
    wait.late = False
    seat.carried += seconds
    seat.timeouts = 0
    if seat.notice in (
        Notice.SOON,
        Notice.LATE,
        Notice.LOW,
    ):  # quiet hours held it back, and it is now untrue
        seat.notice = Notice.TURN
    if table.pace.time_bank:
        seat.spent -= seconds
        wait.warned = False


def is_unposted(table: Table, wait: Wait) -> bool:
    return not wait.undone and (table.posted is None or wait.entry > table.posted)


def restart_unposted_clocks(table: Table) -> None:
    """A turn begins when a post tells of it, however long that post has failed or waited."""
    for seat in table.seats:
        if (wait := seat.wait) and is_unposted(table, wait):
            wait.since, wait.extra, wait.late = table.now, seat.carried, False


def give_back(table: Table, began: float, ended: float) -> None:
    """Leave each clock with the time that it had when an outage began.

    An outage ends before it began if the system clock was set back. Each table gets this as it is read, so
    that start-up need not touch them.
    """
    table.active = ended - max(0, began - table.active)
    if table.warned is not None:
        table.warned = ended - max(0, began - table.warned)
    table.lobby.give_back(began, ended)
    for job in table.jobs.values():
        if job.due is not None and ended < began:
            job.due = min(job.due, ended)
    for seat in table.seats:
        banks.give_back(seat, began, ended)
        if seat.wakes is not None and ended < began:
            seat.wakes += ended - began
        if seat.ballot and seat.ballot.first_vote is not None:
            seat.ballot.first_vote = ended - max(0, began - seat.ballot.first_vote)
        for wait in filter(None, (seat.wait, seat.last_wait)):
            used = time_used(wait, began)
            wait.since, wait.told = min(wait.since, ended), min(wait.told, ended)
            wait.extra += time_used(wait, ended) - used
        if seat.wait and ended - began >= NOTABLE_OUTAGE:
            seat.notice, seat.wait.told = Notice.OUTAGE, ended


def waits_for(table: Table, user: int) -> bool:
    return any(seat.user == user and seat.wait and seat.present for seat in table.seats)


def urgency(table: Table, user: int) -> tuple[bool, bool, float, float]:
    """Sorts a person's games: those that wait on them first, by deadline and then by how long they have."""
    end = due(table, table.seats[table.seat_of(user)]) or float("inf")
    return not waits_for(table, user), table.status is not Status.PLAYING, end, table.stalled
