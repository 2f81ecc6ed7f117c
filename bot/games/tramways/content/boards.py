"""Reading a box's boards."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.games.files.problems import Problems, quoted
from bot.games.tramways.content.box_format import LETTERS, MOST_BUILDINGS, MOST_PARCELS, SIDES
from bot.games.tramways.model.cards import TYPES
from bot.games.tramways.model.edition import Board
from bot.games.tramways.model.town import LAKE, MOUNTAIN, PLAIN
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import listed

_DIGITS = frozenset("123456789")
_SQUARES = {PLAIN, MOUNTAIN, LAKE, *TYPES, *_DIGITS}
_BETWEEN_SQUARES = re.compile(r"[\s,;|]+")
_RUN = re.compile(rf"(?![A-Z]\d$|\d+$)[{re.escape(''.join(sorted(_SQUARES)))}]+", re.IGNORECASE)
_SQUARE_HINT = Template(
    "Use `.` plain, `^` mountain, `~` lake, `1` to `9` for a parcel, or `R`, `C`, `I` or `L` for a building."
)
_TOO_MANY_PARCELS = Template(
    "{entry} has too many parcels on its `{face}` face: {count}, and the limit is {limit}."
)
_TOO_MANY_BUILDINGS = Template(
    "{entry} has too many building squares on its `{face}` face: {count}, and the limit is {limit}."
)
_FACES = ("normal", "hard")


class Boards(NamedTuple):
    """As far as they could be read."""

    boards: tuple[Board, ...]
    side: int
    unsure: set[str]  # the letters whose parcels a problem may have hidden

    @property
    def labels(self) -> set[str]:
        return {label for board in self.boards for label in _labels(board.letter, board.normal + board.hard)}


def read_boards(entries: Sequence[tuple[str, dict[str, Any]]], problems: Problems) -> Boards:
    faces = [board.get(face) or () for _, board in entries for face in _FACES]
    lengths = Counter(len(_squares(row)) for rows in faces for row in rows if row)
    side = max(lengths, key=lengths.__getitem__, default=0)
    if lengths and side not in SIDES:
        problems.add(
            tr("The boards' rows are {side} squares long.", side=side),
            tr("A board must be square, with {least} to {most} a side.", least=SIDES[0], most=SIDES[-1]),
        )
    reader = _Reader(problems, side, set())
    boards = [reader.board(entry, board) for entry, board in entries]
    one_sided = [entry for entry, board in entries if board.get("hard", []) == []]
    for entry in one_sided if len(one_sided) < len(entries) else ():
        hint = tr("Give one to every board, or to none.")
        problems.add(tr("{entry} has no `hard` face.", entry=entry), hint)
    return Boards(tuple(filter(None, boards)), side, reader.unsure)


def _squares(row: str) -> list[str]:
    """Squares need nothing between them, but a letter and a digit that stand apart are a parcel's label."""
    parts = list(filter(None, _BETWEEN_SQUARES.split(row.replace("…", "..."))))
    if len(parts) == 1:
        return list(parts[0])
    return [square for part in parts for square in (part if _RUN.fullmatch(part) else [part])]


def _labels(letter: str, rows: Sequence[str]) -> list[str]:
    return sorted(letter + square for row in rows for square in row.split() if square in _DIGITS)


class _Reader(NamedTuple):
    problems: Problems
    side: int
    unsure: set[str]

    def board(self, entry: str, board: dict[str, Any]) -> Board | None:
        letter = (board["letter"] or "").upper()
        if letter and letter not in set(LETTERS):
            hint = tr("Use one of `A` to `J`, here and on its Parcel cards. Boards may share a letter.")
            self.problems.add(tr("{entry} has an unknown letter.", entry=entry), hint)
        normal, hard = (self.face(entry, letter, face, board.get(face, [])) for face in _FACES)
        if letter not in set(LETTERS):
            self.unsure.update(LETTERS)
            return None
        if hard and letter not in self.unsure and _labels(letter, normal) != _labels(letter, hard):
            self.unsure.add(letter)
            self.problems.add(
                tr(
                    "{entry} needs the same parcels on both faces. `normal` has {normal}, and `hard` {hard}.",
                    entry=entry,
                    normal=listed(_labels(letter, normal)) or tr("none", "parcels"),
                    hard=listed(_labels(letter, hard)) or tr("none", "parcels"),
                )
            )
        return Board(letter, normal, hard)

    def face(self, entry: str, letter: str, face: str, rows: list[str | None] | None) -> tuple[str, ...]:
        if rows == [] and face == "hard":
            return ()
        before = len(self.problems.found)
        if rows is not None and len(rows) != self.side and self.side in SIDES:
            problem = ntr(
                "{entry} has {count} row on its `{face}` face.",
                "{entry} has {count} rows on its `{face}` face.",
                len(rows),
                entry=entry,
                face=face,
            )
            self.problems.add(problem, tr("Boards are square, so it needs {side}.", side=self.side))
        read = []
        for number, row in enumerate(rows or (), 1):
            place = tr("{entry}, `{face}` row {number}", entry=entry, face=face, number=number)
            read += [self.row(place, letter, row)] if row else []
        if rows is None or None in rows or len(self.problems.found) > before:
            self.unsure.add(letter)

        labels, buildings = _labels(letter, read), sum(s in TYPES for row in read for s in row.split())
        for label in (label for label, count in Counter(labels).items() if count > 1):
            problem = tr(
                "{entry} repeats parcel {label} on its `{face}` face.",
                entry=entry,
                label=quoted(label),
                face=face,
            )
            self.problems.add(problem, tr("A parcel is one square, with a number of its own."))
            self.unsure.add(letter)
        for too_many, count, limit in (
            (_TOO_MANY_PARCELS, len(labels), MOST_PARCELS),
            (_TOO_MANY_BUILDINGS, buildings, MOST_BUILDINGS),
        ):
            if count > limit:
                self.problems.add(too_many(entry=entry, face=face, count=count, limit=limit))
        return tuple(read)

    def row(self, place: str, letter: str, row: str) -> str:
        squares = _squares(row)
        if len(squares) != self.side and self.side in SIDES:
            problem = ntr(
                "{place} has {count} square: {row}.",
                "{place} has {count} squares: {row}.",
                len(squares),
                place=place,
                row=quoted(row),
            )
            self.problems.add(problem, tr("It needs {side}, like the other rows.", side=self.side))
        labelled = {letter + digit: digit for digit in _DIGITS}
        spelt = {typed: labelled.get(typed.upper(), typed.upper()) for typed in squares}
        for typed in (typed for typed, square in spelt.items() if square not in _SQUARES):
            problem = tr("{place} has an unknown square, {square}.", place=place, square=quoted(typed))
            self.problems.add(problem, _SQUARE_HINT())
        return " ".join(spelt[typed] if spelt[typed] in _SQUARES else PLAIN for typed in squares)
