"""The final score."""

from collections.abc import Sequence

from msgspec import Struct

from bot.games.amsterdam.model.state import State
from bot.games.amsterdam.rules.network import joins, networks
from bot.games.interface import Result


class Score(Struct, frozen=True):
    routes: int
    completed: tuple[int, ...]
    failed: tuple[int, ...]
    bonus: int
    total: int


def merchandise_bonuses(cards: Sequence[int], table: Sequence[int]) -> list[int]:
    return [table[sum(other > held for other in cards)] if held else 0 for held in cards]


def scores(state: State) -> tuple[Score, ...]:
    board, players = state.board, state.players
    bonuses = merchandise_bonuses([p.merchandise for p in players], board.merchandise_bonus(len(players)))
    sheet = []
    for seat, (player, bonus) in enumerate(zip(players, bonuses, strict=True)):
        joined = networks(board, state.owners, seat)
        done = [c for c in player.contracts if joins(joined, board.contracts[c])]
        contracts = sum(board.contracts[c].points * (1 if c in done else -1) for c in player.contracts)
        failed = tuple(c for c in player.contracts if c not in done)
        sheet.append(Score(player.points, tuple(done), failed, bonus, player.points + contracts + bonus))
    return tuple(sheet)


def result(state: State) -> Result | None:
    if not state.over:
        return None
    sheet = scores(state)
    return Result(tuple(score.total for score in sheet), tuple(len(score.completed) for score in sheet))
