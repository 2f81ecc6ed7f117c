"""Making a move at a table, whoever makes it."""

from typing import Any

from msgspec.structs import replace

from bot.games.refusal import Refused
from bot.sessions.model.log import Kind
from bot.sessions.model.results import places
from bot.sessions.model.seat import ABOUT_THE_TURN, Notice
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import Damaged, Pause, Status, Table


class Stale(Refused):
    def __init__(self) -> None:
        super().__init__("That choice was for an earlier step, so it changed nothing.")


def require_live(table: Table) -> None:
    """The game has started, and has not ended."""
    reasons = {
        Status.LOBBY: "The game has not started yet.",
        Status.FINISHED: "That game is over.",
        Status.CANCELLED: "That game was cancelled.",
    }
    if table.status in reasons:
        raise Refused(reasons[table.status])


def require_playing(table: Table) -> None:
    require_live(table)
    if table.status is Status.SHELVED:
        raise Refused("That game was shelved. `/game resume` brings it back.")
    if table.pause is Pause.DAMAGED:
        raise Damaged(table.id)
    if table.status is Status.PAUSED:
        way_out = "`/mod resume`" if table.pause is Pause.MODERATOR else "`/game resume`"
        raise Refused(f"The game is paused, because {table.pause}. {way_out} starts it again.")


def require_turn(table: Table, seat: int, prompt: int) -> None:
    """A control answers one prompt of one seat, once."""
    require_playing(table)
    if prompt != table.seats[seat].prompt:
        raise Stale
    if seat not in table.to_act:
        raise Refused("It is not your turn.")


def make_move(table: Table, number: int, prompt: int, action: Any, by: Kind) -> list[Any]:
    """Apply an action that answers the prompt, line up what follows from it, and return its events."""
    require_turn(table, number, prompt)
    rules, seat = table.game.rules, table.seats[number]
    turn, wait = rules.turn(table.state), seat.wait
    events = rules.apply(table.state, number, action)
    table.record(by, turn=turn, seat=number, action=encode(action), events=encode(events))
    handed_over = rules.turn(table.state) != turn
    sync_from_state(table, new_turn=handed_over)

    seat.prompt += 1
    if handed_over or not seat.awaited:
        seat.last_wait, seat.carried = wait and replace(wait, carried=seat.carried), 0
    if by in (Kind.PERSON, Kind.PLAN):
        seat.timeouts = 0
        table.mark_active()
    if by is Kind.PERSON:
        seat.plan_reports = []
        if not handed_over and seat.notice in ABOUT_THE_TURN:
            seat.notice = None  # they are here
        if handed_over or not seat.awaited:
            seat.recap_from = table.entries
    if handed_over:
        table.announce()
    return events


def sync_from_state(table: Table, *, new_turn: bool) -> None:
    """After the state has changed: store it, and see who is awaited, or who has won."""
    rules = table.game.rules
    table.snapshot, awaited = encode(table.state), rules.to_act(table.state)
    for number, seat in enumerate(table.seats):
        if number in awaited and (new_turn or not seat.awaited):
            seat.prompt, seat.wait = seat.prompt + 1, None
        seat.awaited = number in awaited
    if result := rules.result(table.state):
        table.status, table.pause, table.active = Status.FINISHED, None, table.now
        ranked = places(result, [seat.abandoned for seat in table.seats])
        for seat, score, place in zip(table.seats, result.scores, ranked, strict=True):
            seat.score, seat.place = score, place
            seat.notice = Notice.OVER if seat.user else None
