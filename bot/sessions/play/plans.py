"""Which seat moves without its person being asked, and by what."""

from typing import Any

from bot.games.refusal import Refused
from bot.sessions.model.log import Kind
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import Table
from bot.sessions.play.moves import Stale, make_move, require_playing

_MOST_REPORTS = 8


def next_automatic(table: Table) -> tuple[int, Kind] | None:
    for number in table.to_act:
        seat = table.seats[number]
        if seat.wait and seat.wait.forced:
            return number, seat.wait.forced
        if seat.wait and seat.plan and not seat.wait.consulted:
            return number, Kind.PLAN
        if not seat.present and table.attended:
            return number, Kind.STAND_IN if seat.user else Kind.COMPUTER
    return None


def require_planning(table: Table, number: int, prompt: int) -> None:
    require_playing(table)
    if prompt != table.seats[number].prompt:
        raise Stale
    if number in table.to_act:
        raise Refused("It is your turn now, so use `/play`. You can plan once you have moved.")


def can_plan(table: Table, number: int) -> bool:
    try:
        require_planning(table, number, table.seats[number].prompt)
        next(table.game.menus.compose_plan(table.view(number)))
    except Refused:
        return False
    return True


def set_plan(table: Table, number: int, prompt: int, plan: Any) -> None:
    """Nothing that anyone else can see changes."""
    require_planning(table, number, prompt)
    table.seats[number].plan = None if plan is None else encode(plan)
    table.seats[number].prompt += 1


def follow_plan(table: Table, number: int) -> None:
    seat = table.seats[number]
    followed = table.game.rules.follow_plan(table.view(number), table.codec.plan(seat.plan or b""))
    seat.plan = None if followed.plan is None else encode(followed.plan)
    seat.plan_reports = [*seat.plan_reports, *(r.code for r in followed.reports)][-_MOST_REPORTS:]
    if followed.action is not None:
        make_move(table, number, seat.prompt, followed.action, Kind.PLAN)
    elif seat.wait:
        seat.wait.consulted = True
