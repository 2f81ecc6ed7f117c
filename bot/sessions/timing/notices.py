"""Where and when a person is told what their seat has noted for them."""

from bot.sessions.model.pace import DAY, OnTimeout
from bot.sessions.model.preferences import Pings
from bot.sessions.model.seat import Notice, Seat
from bot.sessions.model.table import JobKind, Status, Table, TableJob
from bot.sessions.play import status
from bot.sessions.timing import banks
from bot.sessions.timing.deadlines import overdue_from, restart_unposted_clocks, time_used

_ROUTINE = (Notice.TURN, Notice.SOON, Notice.LATE, Notice.OUTAGE)


def by_dm(table: Table, seat: Seat) -> bool:
    return table.preferences_of(seat).pings_at(table.now) is not Pings.CHANNEL


def left_to_digest(table: Table, seat: Seat) -> bool:
    """At a table that moves for late players, only a new turn is, and only if half its time is then left."""
    preferences, turn = table.preferences_of(seat), table.pace.turn_time
    if (
        preferences.pings_at(table.now) is not Pings.DIGEST
        or seat.notice not in _ROUTINE
        or seat.wait is None
        or table.pace.time_bank
    ):
        return False
    if turn is None:
        return True
    if table.pace.on_timeout is OnTimeout.REMIND:  # but nobody is voted out without having been told
        overdue = overdue_from(table, seat) if len(table.people) > 1 else None
        return overdue is None or preferences.next_digest(seat.wait.since) < overdue
    halfway = seat.wait.hours.after(seat.wait.since, turn / 2)
    return seat.notice is Notice.TURN and turn >= DAY and preferences.next_digest(seat.wait.since) <= halfway


def ready(table: Table) -> dict[int, Notice]:
    """By seat, the notices whose people are not in their quiet hours."""
    return {
        number: seat.notice
        for number, seat in enumerate(table.seats)
        if seat.notice and not left_to_digest(table, seat) and _sent_from(table, seat) <= table.now
    }


def next_due(table: Table) -> float | None:
    """Notices wait for a post that is owed: it carries the pings for the channel."""
    waiting = [seat for seat in table.seats if seat.notice and not left_to_digest(table, seat)]
    if JobKind.POST in table.jobs:
        return None
    return min((_sent_from(table, seat) for seat in waiting), default=None)


def _sent_from(table: Table, seat: Seat) -> float:
    """Only a warning that would come too late breaks quiet hours."""
    awake = table.preferences_of(seat).awake_from(table.now)
    return table.now if seat.notice is Notice.LOW and banks.runs_out_by(table, seat, awake) else awake


def give_back_wait_for_outage_notice(table: Table) -> None:
    """After a long outage every table is due at once. A clock stands until its table's turn comes."""
    if JobKind.NOTICE not in table.jobs:
        for number, notice in ready(table).items():
            if notice is Notice.OUTAGE and (wait := table.seats[number].wait):
                wait.extra += time_used(wait, table.now) - time_used(wait, wait.told)
                banks.give_back(table.seats[number], wait.told, table.now)
                wait.told = table.now


def delivered(current: Table, earlier: Table, seats: list[int]) -> None:
    """Clear the notices that were read from `earlier` and sent, unless the seat has moved on since."""
    for number in seats:
        seat, was = current.seats[number], earlier.seats[number]
        if (seat.notice, seat.prompt) == (was.notice, was.prompt):
            seat.notice = None
            if seat.wait:
                seat.wait.told = current.now


def posted(current: Table, earlier: Table, job: TableJob, covered: int, pinged: list[int]) -> None:
    """After a post that was made from `earlier`, and that covered so much of the log."""
    restart_unposted_clocks(current)
    current.posted = covered if earlier.snapshot else None  # a lobby's news is not the game's first post
    if covered == earlier.announced:
        delivered(current, earlier, pinged)
    current.finish(JobKind.POST, job)
    if current.announced > covered and JobKind.POST not in current.jobs:
        current.schedule(JobKind.POST)
    if job.failures and current.status is Status.PAUSED and current.pause in status.CHANNEL_FAULTS:
        status.resume(current)  # the channel takes posts again
