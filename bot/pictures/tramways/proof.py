"""A box's proof sheet: every face of every board, and every card, to compare with the real ones."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from bot.games.tramways.model.edition import Board, Edition
from bot.games.tramways.model.town import Town
from bot.games.tramways.rules.layout import town_of
from bot.games.tramways.rules.phases.setup import SEATS
from bot.i18n import tr
from bot.i18n.formats import listed
from bot.pictures.tramways import squares
from bot.pictures.tramways.cards import Section, backing, in_rows
from bot.pictures.tramways.framing import RULER, least_width
from bot.pictures.tramways.squares import SQUARE
from bot.pictures.tramways.town_map import ground
from rendering.palette import INK, PAPER, SLATE
from rendering.scene import Scene, Sprite, Stamp, Text

T = TypeVar("T")

_ACROSS, _FACES_DOWN = 3, 4
_CARDS_ACROSS, _CARDS_DOWN = 6, 5
_CAPTION, _GAP = 76, 24


def face_town(board: Board, rows: Sequence[str]) -> Town:
    """One face by itself, as it was typed."""
    return town_of([board.letter + s if s.isdigit() else s for row in rows for s in row.split()], len(rows))


def proof_pages(edition: Edition) -> list[Scene]:
    """At most ten, which is what a message holds."""
    faces = 2 if edition.boards[0].hard else 1
    boards = _batches(list(enumerate(edition.boards, 1)), _ACROSS * _FACES_DOWN // faces)
    return [*(_board_page(some, faces) for some in boards), *_card_pages(edition)]


def proof_sheet(edition: Edition) -> Scene:
    """All the pages as one picture."""
    pages, stamps, width, top = proof_pages(edition), list[Stamp](), 0, _GAP
    for row in _batches(pages, _ACROSS):
        left = _GAP
        for page in row:
            stamps += [Stamp(stamp.sprite, stamp.x + left, stamp.y + top) for stamp in page.stamps]
            left += page.width + _GAP
        width, top = max(width, left), top + max(page.height for page in row) + _GAP
    alt_text = tr("Every board and card of {name}.", name=edition.name)
    return Scene(width, top, (Stamp(backing(width, top, INK)), *stamps), alt_text, compact=True)


def _board_page(boards: Sequence[tuple[int, Board]], faces: int) -> Scene:
    """A board's hard face lies under its normal one."""
    side = len(boards[0][1].normal)
    wide, tall = RULER + side * SQUARE + _GAP, _CAPTION + side * SQUARE
    height = -(-len(boards) // _ACROSS) * faces * tall + _GAP
    width = max(min(len(boards), _ACROSS) * wide, least_width(height))
    stamps = [Stamp(backing(width, height, SLATE))]
    for place, (number, board) in enumerate(boards):
        captions = (
            tr("{letter} (board {number})", letter=board.letter, number=number),
            tr("{letter}, hard", letter=board.letter),
        )
        for down, rows in enumerate((board.normal, board.hard)[:faces]):
            left, top = place % _ACROSS * wide + RULER, (place // _ACROSS * faces + down) * tall + _CAPTION
            caption = Sprite((Text((0, 0), captions[down], 56, PAPER, align="l"),), SLATE)
            stamps += [Stamp(caption, left, top - 32), *_face(face_town(board, rows), left, top)]
    alt_text = tr("The faces of boards {letters}.", letters=listed([board.letter for _, board in boards]))
    return Scene(width, height, tuple(stamps), alt_text, compact=True)


def _face(town: Town, left: int, top: int) -> Iterator[Stamp]:
    for row in range(town.height):
        y = top + row * SQUARE
        yield Stamp(squares.ruler_mark(str(row + 1)), left - RULER // 2, y + SQUARE // 2)
        for column in range(town.width):
            yield Stamp(ground(town, row * town.width + column, squares.SHADES[0]), left + column * SQUARE, y)


def _card_pages(edition: Edition) -> Iterator[Scene]:
    def sections(caption: str, deck: range, rows: int = _CARDS_DOWN) -> list[Section]:
        cards = [edition.cards[card] for card in deck]
        marked = [(card, f"{card.players}+" if card.players > SEATS[0] else "", ()) for card in cards]
        return [Section(caption, some) for some in _batches(marked, rows * _CARDS_ACROSS)]

    auction = tr("Auction cards")
    if any(edition.cards[card].players > SEATS[0] for card in edition.auction):
        auction = tr("Auction cards (3+ is for three players or more)")
    *pages, last = (
        *sections(tr("Parcel cards"), edition.parcel),
        *sections(auction, edition.auction),
        *sections(tr("Development cards"), edition.development),
        *sections(tr("Building cards"), edition.building, _CARDS_DOWN - 1),  # leaving one for the Generic
    )
    yield from (in_rows([page], _CARDS_ACROSS) for page in pages)
    yield in_rows([last, *sections(tr("Generic cards"), edition.generic)], _CARDS_ACROSS)


def _batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
