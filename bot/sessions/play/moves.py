"""Making a move at a table, whoever makes it."""

from msgspec.structs import replace

from bot.catalog import Action, Event
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.log import Kind
from bot.sessions.model.seat import ABOUT_THE_TURN, Wait
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import Table
from bot.sessions.play import status
from bot.sessions.timing.deadlines import time_taken


class Stale(Refused):
    def __init__(self) -> None:
        super().__init__(tr("That choice was for an earlier step, so it changed nothing."))


def require_prompt(table: Table, seat: int, prompt: int) -> None:
    """A control answers one prompt of one seat, once."""
    status.require_playing(table)
    if prompt != table.seats[seat].prompt:
        raise Stale


def require_turn(table: Table, seat: int, prompt: int) -> None:
    require_prompt(table, seat, prompt)
    if seat not in table.to_act:
        raise Refused(tr("It is not your turn."))


def next_automatic(table: Table) -> tuple[int, Kind] | None:
    """Which seat moves without its person being asked, and by what."""
    for number in table.to_act:
        seat = table.seats[number]
        if seat.wait and seat.wait.forced:
            return number, seat.wait.forced
        if seat.wait and seat.plan and not seat.wait.consulted:
            return number, Kind.PLAN
        if not seat.present and table.attended:
            return number, Kind.STAND_IN if seat.user else Kind.COMPUTER
    return None


def make_move(table: Table, number: int, prompt: int, action: Action, by: Kind) -> list[Event]:
    """Apply an action that answers the prompt, line up what follows from it, and return its events."""
    require_turn(table, number, prompt)
    rules, seat = table.game.rules, table.seats[number]
    turn, wait = rules.turn(table.state), seat.wait
    events = rules.apply(table.state, number, action)
    table.record_move(by, turn, number, encode(action), encode(events))
    handed_over = rules.turn(table.state) != turn
    sync_from_state(table, new_turn=handed_over)

    seat.prompt += 1
    if handed_over or not seat.awaited:
        if wait and is_measured(table, wait, by):
            seat.turn_times.append(time_taken(table, seat, wait))
        seat.last_wait, seat.carried = wait and replace(wait, carried=seat.carried, ballot=seat.ballot), 0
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


def is_measured(table: Table, wait: Wait, by: Kind) -> bool:
    """Whether a turn counts towards its person's usual time: one in which they kept other people waiting."""
    return (by is Kind.PERSON or wait.late) and len(table.people) > 1


def sync_from_state(table: Table, *, new_turn: bool) -> None:
    """After the state has changed: store it, and see who is awaited, or who has won."""
    rules = table.game.rules
    table.snapshot, awaited = encode(table.state), rules.to_act(table.state)
    for number, seat in enumerate(table.seats):
        if number in awaited and (new_turn or not seat.awaited):
            seat.prompt, seat.wait = seat.prompt + 1, None
        seat.awaited = number in awaited
    if result := rules.result(table.state):
        status.finish(table, result)
