"""Making a move at a table, whoever makes it."""

from typing import Any

from bot.games.refusal import Refused
from bot.sessions.snapshots import encode
from bot.sessions.table import Chore, Kind, Status, Table


class Stale(Refused):
    def __init__(self) -> None:
        super().__init__("That choice was for an earlier step, so it changed nothing.")


def require_playing(table: Table) -> None:
    if table.status is not Status.PLAYING:
        reasons = {
            Status.LOBBY: "The game has not started yet.",
            Status.FINISHED: "That game is over.",
            Status.CANCELLED: "That game was cancelled.",
        }
        raise Refused(reasons[table.status])


def require_turn(table: Table, seat: int, prompt: int) -> None:
    """A control answers one prompt of one seat, once."""
    require_playing(table)
    if prompt != table.seats[seat].prompt:
        raise Stale
    if seat not in table.to_act:
        raise Refused("It is not your turn.")


def make_move(table: Table, seat: int, prompt: int, action: Any, by: Kind) -> list[Any]:
    """Apply an action that answers the prompt, line up what follows from it, and return its events."""
    require_turn(table, seat, prompt)
    turn, awaited = table.turn, table.to_act
    events = table.kind.rules.apply(table.state, seat, action)
    table.snapshot = encode(table.state)
    table.record(turn, seat, by, encode(action), encode(events))

    handed_over = table.turn != turn
    for prompted in {seat, *(other for other in table.to_act if handed_over or other not in awaited)}:
        table.seats[prompted].prompt += 1
    if handed_over or seat not in table.to_act:
        table.seats[seat].recap_from = table.entries
    if handed_over:
        table.announce()
    if not table.to_act:
        table.status = Status.FINISHED
    call_computers(table)
    return events


def computer_to_act(table: Table) -> int | None:
    return next((seat for seat in table.to_act if table.seats[seat].level), None)


def call_computers(table: Table) -> None:
    if computer_to_act(table) is not None:
        table.schedule(Chore.COMPUTER)
