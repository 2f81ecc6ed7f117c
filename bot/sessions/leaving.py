"""Seats changing hands, and games given up."""

from typing import Any

from bot.catalog import DEFAULT_LEVEL
from bot.games.refusal import Refused
from bot.sessions import lobby
from bot.sessions.log import Kind, Member
from bot.sessions.moves import require_live
from bot.sessions.seat import Notice
from bot.sessions.table import Chore, Pause, Status, Table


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
    seat.hand_to(None, DEFAULT_LEVEL)
    table.rated = False
    lobby.pass_on_host(table)


def cancel(table: Table, member: Member) -> None:
    """No player can end a game that others are playing, unless it cannot be played."""
    if table.status is Status.LOBBY:
        lobby.close(table, member)
        return
    require_live(table)
    table.seat_of(member.id)
    if table.people != [member.id] and not (table.pause is Pause.DAMAGED and member.id == table.host):
        raise Refused("Others are playing, so the game cannot be cancelled. To leave it, use `/game resign`.")
    abandon(table, who=member)


def abandon(table: Table, **news: Any) -> None:
    if table.status is Status.LOBBY:
        table.schedule(Chore.LOBBY)
    table.status, table.pause, table.active = Status.CANCELLED, None, table.now
    table.tell(Kind.CANCELLED, **news)


def give_seat(table: Table, number: int, member: Member | None) -> None:
    """To a person, or with None to a computer."""
    for other, seat in enumerate(table.seats):
        if member and (member.id == seat.user or (member.id in seat.former and other != number)):
            raise Refused("Nobody can take a seat in a game where they hold, or have seen, another hand.")
    seat = table.seats[number]
    seat.hand_to(member, DEFAULT_LEVEL)
    seat.notice = Notice.SEATED if member else None
    table.rated = False
    table.stir()
    lobby.pass_on_host(table)


def join_or_take_seat(table: Table, member: Member) -> None:
    vacant = [number for number, seat in enumerate(table.seats) if seat.vacant]
    if not vacant or not table.is_live:
        lobby.join(table, member)
        return
    number = next((number for number in vacant if member.id in table.seats[number].former), vacant[0])
    before = table.seats[number].member
    if member.id == table.seats[number].barred:
        raise Refused(
            "A moderator cannot take a seat that they offered, since that would show them its hand."
        )
    give_seat(table, number, member)
    table.tell(Kind.TOOK_SEAT, before, to=member)
