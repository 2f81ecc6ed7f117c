"""Being away. A computer stands in, for as long as anyone else is there to play."""

from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.seat import Notice, Seat
from bot.sessions.model.table import JobKind, Status, Table
from bot.sessions.timing.deadlines import time_used


def go_away(table: Table, member: Member, until: float) -> None:
    seat = table.seats[table.seat_of(member.id)]
    seat.away, seat.notice, seat.timeouts = until, None, 0
    seat.drop_plan()
    # Either way, coming straight back gains no time.
    if seat.wait and table.attended:
        seat.wait.forced = seat.wait.forced or Kind.STAND_IN
    elif seat.wait:
        seat.carried = seat.wait.extra - time_used(seat.wait, table.now)
    _announce(table, Kind.AWAY, seat, round(until))


def come_back(table: Table, seat: Seat, *, unasked: bool) -> None:
    if seat.away is None:
        return
    seat.away = None
    if table.status in (Status.PLAYING, Status.PAUSED):
        seat.notice = Notice.BACK if unasked else None
        table.mark_active()
    _announce(table, Kind.BACK, seat)


def _announce(table: Table, kind: Kind, seat: Seat, until: int = 0) -> None:
    """A shelved game has given up its channel, so it says nothing."""
    if table.status is Status.LOBBY:
        table.schedule(JobKind.LOBBY)
    elif table.is_open:
        table.post_news(kind, News(seat.member, number=until))
