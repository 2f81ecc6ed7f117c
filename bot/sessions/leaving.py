"""Giving up a seat, or a whole game."""

from contextlib import suppress

from bot.catalog import DEFAULT_LEVEL
from bot.games.refusal import Refused
from bot.sessions import lobby
from bot.sessions.moves import call_computers, require_playing
from bot.sessions.table import Chore, Damaged, Kind, Member, Status, Table


def seat_to_resign(table: Table, member: Member) -> int:
    if table.status is Status.LOBBY:
        raise Refused("The game has not started. To give up your seat, use `/game leave`.")
    require_playing(table)
    return table.seat_of(member.id)


def resign(table: Table, member: Member) -> None:
    number = seat_to_resign(table, member)
    if table.people == [member.id]:
        cancel(table, member)
        return
    seat = table.seats[number]
    seat.user, seat.level = None, DEFAULT_LEVEL
    seat.prompt += 1
    table.record(table.turn, number, Kind.RESIGNED)
    lobby.pass_on_host(table)
    table.announce()
    call_computers(table)


def cancel(table: Table, member: Member) -> None:
    """Nobody can end a game that others are playing, unless it cannot be played."""
    if table.status is Status.LOBBY:
        lobby.close(table, member)
        return
    require_playing(table)
    seat, turn = table.seat_of(member.id), None
    with suppress(Damaged):
        turn = table.turn
    if table.people != [member.id] and not (turn is None and member.id == table.host):
        raise Refused("Others are playing, so the game cannot be cancelled. To leave it, use `/game resign`.")
    table.status = Status.CANCELLED
    table.jobs.pop(Chore.COMPUTER, None)
    table.record(turn or 0, seat, Kind.CANCELLED)
    table.announce()
