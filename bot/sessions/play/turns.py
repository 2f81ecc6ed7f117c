"""A person's turn: from their picks to the next menu, or through the gate to a move."""

from typing import NamedTuple

from bot.catalog import Action, Event
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.gate import Gate
from bot.sessions.model.log import Kind
from bot.sessions.model.table import Table
from bot.sessions.play.moves import make_move, next_automatic, require_turn


class Step(NamedTuple):
    """A place in the menus of one seat's prompt."""

    seat: int
    prompt: int
    picks: tuple[str, ...] = ()


class Moved(NamedTuple):
    table: Table
    events: list[Event]


def first_step(table: Table, user: int) -> Step:
    seat = table.seat_of(user)
    return Step(seat, table.seats[seat].prompt)


def require_own(table: Table, user: int, step: Step) -> None:
    if table.seat_of(user) != step.seat:
        raise Refused(tr("That control belongs to another player. Use `/play` for your own."))


def follow_step(table: Table, step: Step) -> Menu | Action:
    require_turn(table, step.seat, step.prompt)
    return follow(table.game.menus.compose(table.view(step.seat)), step.picks)


async def take_step(gate: Gate, seen: Table, step: Step) -> Menu | Moved:
    """Picks that end at a menu write nothing."""
    outcome = follow_step(seen, step)
    if isinstance(outcome, Menu):
        return outcome
    async with gate.change(seen.id) as table:
        events = make_move(table, step.seat, step.prompt, outcome, Kind.PERSON)
    return Moved(table, events)


def waits_for_computers(table: Table, seat: int) -> bool:
    """Whether a computer, or this seat's own plan, moves before it is asked. Others' plans are secret."""
    if (step := next_automatic(table)) is None:
        return False
    return step[0] == seat or (seat not in table.to_act and step[1] in (Kind.COMPUTER, Kind.STAND_IN))
