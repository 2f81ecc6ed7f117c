"""Laying out the boards."""

from collections.abc import Collection
from itertools import count

from bot.games.shuffle import number, shuffled
from bot.games.tramways.model.cards import TYPES
from bot.games.tramways.model.edition import Board, Edition
from bot.games.tramways.model.town import SITE, Building, Parcel, Town
from bot.games.tramways.model.variants import EXPERT_MAP, HARD_FACES, MIXED_FACES

BOARD = 5
_EXPERT_BOARDS = 3


def lay_out(edition: Edition, seats: int, seed: bytes, variants: Collection[str]) -> Town:
    """Two boards across, so that the map is as large as it can be on a phone."""
    across, boards = (1, _EXPERT_BOARDS) if EXPERT_MAP in variants else (2, 2 * seats)
    for attempt in count():
        by_letter = {board.letter: board for board in shuffled(edition.boards, seed, f"boards {attempt}")}
        chosen = shuffled(sorted(by_letter), seed, f"letters {attempt}")[:boards]
        hard = boards if HARD_FACES in variants else boards // 2 if MIXED_FACES in variants else 0
        faces = shuffled([index < hard for index in range(boards)], seed, "faces")
        grids = [
            _grid(by_letter[letter], face, number(seed, f"rotation {letter}") % 4)
            for letter, face in zip(chosen, faces, strict=True)
        ]
        squares = [
            square
            for top in range(0, boards, across)
            for row in range(BOARD)
            for grid in grids[top : top + across]
            for square in grid[row]
        ]
        town = town_of(squares, across * BOARD)
        if 4 * seats <= len(town.parcels) <= 9 * seats:
            break
    return town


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
