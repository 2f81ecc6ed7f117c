"""Each person's total time for a game. Quiet hours do not stop it, or the game would have no latest end."""

from bot.sessions.model.pace import DAY, HOUR, MINUTE
from bot.sessions.model.seat import Seat, Wait
from bot.sessions.model.table import Table

_TIME_TO_REACT = 10 * MINUTE


def run(table: Table, seat: Seat, *, running: bool) -> None:
    if running and seat.spending is None:
        seat.spending = table.now
    elif not running and seat.spending is not None:
        seat.spent, seat.spending = seat.spent + max(0, table.now - seat.spending), None


def give_back(seat: Seat, began: float, ended: float) -> None:
    if seat.spending is not None:
        seat.spent, seat.spending = seat.spent + max(0, began - seat.spending), ended


def top_up(table: Table, seat: Seat) -> None:
    """A substitute gets at least a quarter of a bank to play with."""
    run(table, seat, running=False)
    seat.spent = min(seat.spent, (table.pace.time_bank or 0) * 3 / 4)


def runs_out(table: Table, seat: Seat) -> float | None:
    """For one that stands still, if it ran from now."""
    if table.pace.time_bank is None:
        return None
    return (table.now if seat.spending is None else seat.spending) + table.pace.time_bank - seat.spent


def time_left(table: Table, seat: Seat) -> float | None:
    end = runs_out(table, seat)
    return None if end is None else max(0, end - table.now)


def warning(table: Table, seat: Seat, wait: Wait) -> float | None:
    """With a quarter left of what the turn began with, or a day. Before quiet hours, if after is too late."""
    if wait.warned or (end := runs_out(table, seat)) is None:
        return None
    moment, hours = end - min(DAY, max(0, end - wait.since) / 4), table.preferences_of(seat)
    if hours.awake_from(moment) <= (moment + end) / 2:
        return moment
    return hours.after(moment - DAY, hours.awake_between(moment - DAY, moment) - HOUR)


def runs_out_by(table: Table, seat: Seat, moment: float) -> bool:
    """Or so soon after it that they could do nothing."""
    end = runs_out(table, seat)
    return end is not None and end < moment + _TIME_TO_REACT
