"""Laying out the boards."""

from collections.abc import Collection
from itertools import count

from bot.games.shuffle import number, shuffled
from bot.games.tramways.model.cards import TYPES
from bot.games.tramways.model.edition import Board, Edition
from bot.games.tramways.model.town import OUTSIDE, SITE, Building, Parcel, Town
from bot.games.tramways.model.variants import EXPERT_MAP, HARD_FACES, MIXED_FACES

BOARD = 5
_EXPERT_BOARDS = 3
_LAID = "#"
_NO_BOARD = [[OUTSIDE] * BOARD] * BOARD


def lay_out(edition: Edition, seats: int, seed: bytes, variants: Collection[str]) -> Town:
    boards = _EXPERT_BOARDS if EXPERT_MAP in variants else 2 * seats
    shape = _shape(edition, boards)
    for attempt in count():
        by_letter = {board.letter: board for board in shuffled(edition.boards, seed, f"boards {attempt}")}
        chosen = shuffled(sorted(by_letter), seed, f"letters {attempt}")[:boards]
        hard = boards if HARD_FACES in variants else boards // 2 if MIXED_FACES in variants else 0
        faces = shuffled([index < hard for index in range(boards)], seed, "faces")
        grids = [
            _grid(by_letter[letter], face, number(seed, f"rotation {letter}") % 4)
            for letter, face in zip(chosen, faces, strict=True)
        ]
        rows = [[grids.pop(0) if place == _LAID else _NO_BOARD for place in row] for row in shape]
        squares = [square for row in rows for line in range(BOARD) for grid in row for square in grid[line]]
        town = town_of(squares, len(shape[0]) * BOARD)
        if 4 * seats <= len(town.parcels) <= 9 * seats:
            break
    return town


def _shape(edition: Edition, boards: int) -> tuple[str, ...]:
    across = 1 if boards == _EXPERT_BOARDS else 2
    column = (_LAID * across,) * (boards // across)
    return next((shape for shape in edition.shapes if "".join(shape).count(_LAID) == boards), column)


def _grid(board: Board, hard: bool, turns: int) -> list[list[str]]:
    face = board.hard if hard else board.normal
    grid = [[board.letter + square if square.isdigit() else square for square in row.split()] for row in face]
    for _ in range(turns):
        grid = [list(column) for column in zip(*reversed(grid), strict=True)]
    return grid


def town_of(squares: list[str], width: int) -> Town:
    buildings = {at: Building(square) for at, square in enumerate(squares) if square in TYPES}
    parcels = {at: Parcel(square) for at, square in enumerate(squares) if len(square) > 1}
    terrain = "".join(
        SITE if at in buildings or at in parcels else square for at, square in enumerate(squares)
    )
    return Town(width, terrain, buildings, parcels)
