"""Seats changing hands, and games given up."""

from typing import Any

from bot.catalog import DEFAULT_LEVEL
from bot.games.refusal import Refused
from bot.games.shuffle import number
from bot.sessions.model.log import Kind, Member
from bot.sessions.model.seat import Notice
from bot.sessions.model.table import JobKind, Status, Table
from bot.sessions.play import lobby
from bot.sessions.play.moves import require_live, sync_from_state


def seat_to_resign(table: Table, member: Member) -> int:
    if table.status is Status.LOBBY:
        raise Refused("The game has not started. To give up your seat, use `/game leave`.")
    require_live(table)
    return table.seat_of(member.id)


def resign(table: Table, member: Member) -> None:
    seat = table.seats[seat_to_resign(table, member)]
    if table.people == [member.id]:
        cancel(table, member)
        return
    table.tell(Kind.RESIGNED, seat.member)
    seat.hand_to(None, DEFAULT_LEVEL, table.entries)
    lobby.pass_on_host(table)


def cancel(table: Table, member: Member) -> None:
    """No player can end a game that others are playing. A rated game gets its result, however it ends."""
    if table.status is Status.LOBBY:
        lobby.close(table, member)
        return
    require_live(table)
    table.seat_of(member.id)
    if table.people != [member.id]:
        raise Refused("Others are playing, so the game cannot be cancelled. To leave it, use `/game resign`.")
    (score_early if table.rated else abandon)(table, who=member)


def score_early(table: Table, **news: Any) -> None:
    table.game.rules.conclude(table.state)
    sync_from_state(table, new_turn=True)
    table.tell(Kind.SCORED, **news)


def abandon(table: Table, **news: Any) -> None:
    if table.status is Status.LOBBY:
        table.schedule(JobKind.LOBBY)
    table.status, table.pause, table.active, table.rated = Status.CANCELLED, None, table.now, False
    table.tell(Kind.CANCELLED, **news)


def mark_of(table: Table, user: int) -> int:
    """Too short to tell who someone was, but enough to know them again at this one table."""
    return number(table.seed, f"member {user}") % 65536


def give_seat(table: Table, given: int, member: Member | None) -> None:
    """To a person, or with None to a computer."""
    for other, seat in enumerate(table.seats):
        if member and member.id == seat.user:
            raise Refused("Nobody can take a seat in a game where they already hold another hand.")
        if member and (
            (member.id in seat.seen_by and other != given) or mark_of(table, member.id) in seat.forgotten
        ):
            raise Refused("Nobody can take a seat in a game where they have seen another hand.")
    seat = table.seats[given]
    seat.hand_to(member, DEFAULT_LEVEL, table.entries)
    seat.notice = Notice.SEATED if member else None
    table.mark_active()
    lobby.pass_on_host(table)


def join_or_take_seat(table: Table, member: Member) -> None:
    vacant = [n for n, seat in enumerate(table.seats) if seat.vacant]
    if not vacant or not table.is_live:
        lobby.join(table, member)
        return
    taken = next((n for n in vacant if member.id in table.seats[n].seen_by), vacant[0])
    before = table.seats[taken].member
    if member.id == table.seats[taken].barred:
        raise Refused(
            "A moderator cannot take a seat that they offered, since that would show them its hand."
        )
    give_seat(table, taken, member)
    table.tell(Kind.TOOK_SEAT, before, to=member)
