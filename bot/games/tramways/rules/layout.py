"""Laying out the boards."""

from collections.abc import Collection, Iterator
from functools import cache, reduce
from itertools import product
from typing import NamedTuple

from bot.games.refusal import Illegal
from bot.games.shuffle import number, shuffled
from bot.games.tramways.model.cards import TYPES
from bot.games.tramways.model.edition import Board, Edition
from bot.games.tramways.model.town import BOARD, OUTSIDE, SITE, Building, Parcel, Town
from bot.games.tramways.model.variants import EXPERT_MAP, HARD_FACES, MIXED_FACES

_EXPERT_BOARDS = 3
_LAID = "#"
_DRAWS = 100  # then the boards are searched, so whether there is a town never depends on the seed


class _Face(NamedTuple):
    board: Board
    hard: bool
    parcels: int
    types: frozenset[str]


class _Wanted(NamedTuple):
    """What the faces still to be chosen must bring."""

    boards: int
    hard: int
    fewest_parcels: int
    most_parcels: int
    types: frozenset[str]

    def after(self, face: _Face) -> "_Wanted":
        fewest, most = self.fewest_parcels - face.parcels, self.most_parcels - face.parcels
        return _Wanted(self.boards - 1, self.hard - face.hard, fewest, most, self.types - face.types)

    @property
    def is_met(self) -> bool:
        return not (self.boards or self.hard or self.types) and self.fewest_parcels <= 0 <= self.most_parcels


def lay_out(edition: Edition, seats: int, seed: bytes, variants: Collection[str]) -> Town:
    """Refuses, for every seed alike, if no choice of boards makes a town."""
    boards = _EXPERT_BOARDS if EXPERT_MAP in variants else 2 * seats
    hard = boards if HARD_FACES in variants else boards // 2 if MIXED_FACES in variants else 0
    if hard and not all(board.hard for board in edition.boards):
        raise Illegal("no-hard-faces")
    types = frozenset(TYPES if edition.rulings.every_type else ())
    wanted = _Wanted(boards, hard, 4 * seats, 9 * seats, types)
    faces = next(_drawn(edition, wanted, seed), None) or _searched(edition, wanted, seed)
    if not faces:
        raise Illegal("no-town")

    shape = _shape(edition, boards)
    grids = [_grid(face, number(seed, f"rotation {face.board.letter}") % 4) for face in faces]
    side = len(grids[0])
    no_board = [[OUTSIDE] * side] * side
    rows = [[grids.pop(0) if place == _LAID else no_board for place in row] for row in shape]
    squares = [square for row in rows for line in range(side) for grid in row for square in grid[line]]
    return town_of(squares, len(shape[0]) * side, side)


def _drawn(edition: Edition, wanted: _Wanted, seed: bytes) -> Iterator[list[_Face]]:
    """The random choices of boards that make a town."""
    sides = shuffled([index < wanted.hard for index in range(wanted.boards)], seed, "faces")
    face_of = cache(_face)
    for attempt in range(_DRAWS):
        by_letter = {board.letter: board for board in shuffled(edition.boards, seed, f"boards {attempt}")}
        letters = shuffled(sorted(by_letter), seed, f"letters {attempt}")
        faces = [face_of(by_letter[letter], hard) for letter, hard in zip(letters, sides, strict=False)]
        if reduce(_Wanted.after, faces, wanted).is_met:
            yield faces


def _searched(edition: Edition, wanted: _Wanted, seed: bytes) -> list[_Face]:
    """A choice that makes a town, if there is any. Choices that leave the same wants count as one."""
    by_letter: dict[str, list[_Face]] = {}
    for board, hard in shuffled(product(edition.boards, (False, True)), seed, "search"):
        by_letter.setdefault(board.letter, []).append(_face(board, hard))
    chosen: dict[_Wanted, list[_Face]] = {wanted: []}
    for used, faces in enumerate(by_letter.values(), 1):
        for (before, earlier), face in product(list(chosen.items()), faces):
            if 0 <= (left := before.after(face)).hard <= left.boards <= len(by_letter) - used:
                chosen.setdefault(left, [*earlier, face])
    return shuffled(next((faces for left, faces in chosen.items() if left.is_met), []), seed, "searched")


def _face(board: Board, hard: bool) -> _Face:
    squares = " ".join(board.hard if hard else board.normal).split()
    return _Face(board, hard, sum(map(str.isdigit, squares)), frozenset(squares).intersection(TYPES))


def _shape(edition: Edition, boards: int) -> tuple[str, ...]:
    across = 1 if boards == _EXPERT_BOARDS else 2
    column = (_LAID * across,) * (boards // across)
    return next((shape for shape in edition.shapes if "".join(shape).count(_LAID) == boards), column)


def _grid(face: _Face, turns: int) -> list[list[str]]:
    letter, rows = face.board.letter, face.board.hard if face.hard else face.board.normal
    grid = [[letter + square if square.isdigit() else square for square in row.split()] for row in rows]
    for _ in range(turns):
        grid = [list(column) for column in zip(*reversed(grid), strict=True)]
    return grid


def town_of(squares: list[str], width: int, board: int = BOARD) -> Town:
    buildings = {at: Building(square) for at, square in enumerate(squares) if square in TYPES}
    parcels = {at: Parcel(square) for at, square in enumerate(squares) if len(square) > 1}
    terrain = "".join(
        SITE if at in buildings or at in parcels else square for at, square in enumerate(squares)
    )
    return Town(width, terrain, buildings, parcels, board=board)
