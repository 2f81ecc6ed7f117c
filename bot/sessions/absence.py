"""Being away. A computer stands in, for as long as anyone else is there to play."""

from bot.sessions.log import Kind, Member
from bot.sessions.seat import Notice, Seat
from bot.sessions.table import Status, Table


def go_away(table: Table, member: Member, until: float) -> None:
    if table.status in (Status.PLAYING, Status.PAUSED):
        seat = table.seats[table.seat_of(member.id)]
        seat.away, seat.plan = until, None
        table.tell(Kind.AWAY, seat.member, number=round(until))


def come_back(table: Table, seat: Seat, *, unasked: bool) -> None:
    if seat.away is not None:
        seat.away, seat.notice = None, Notice.BACK if unasked else None
        table.stir()
        table.tell(Kind.BACK, seat.member)
