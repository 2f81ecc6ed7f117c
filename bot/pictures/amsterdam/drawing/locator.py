"""The bar under a close-up: the whole map in small, and which way each contract's ends lie."""

import math
from collections.abc import Sequence

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.rules.views import View
from bot.pictures.amsterdam.close_up import Window
from bot.pictures.amsterdam.drawing.cache import cached_sprite
from bot.pictures.amsterdam.drawing.sprites import Badge, badge_shapes
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.layout.elements import HEIGHT, WIDTH
from bot.pictures.amsterdam.layout.labels import drawn_name
from bot.pictures.marks import MARKS
from rendering.geometry import Outline, Point, arc, box, heading, placed
from rendering.palette import GOLD, INK, PAPER, RED, SAND, STONE, mix
from rendering.scene import Area, Line, Sprite, Stamp, Text
from rendering.typeface import text_width

LOCATOR_HEIGHT = 280
_SMALL = 0.18  # of the map's size
_CORNER = (24, 16)  # of the small map
_ROWS, _ROW_HEIGHT = 3, 82
_BADGE_X, _COLUMNS, _NAME_ROOM = 380, (468, 1040), 480
_ARROW = ((26, 0), (2, 22), (2, 8), (-24, 8), (-24, -8), (2, -8), (2, -22))

Marked = tuple[int, str, Badge]  # a contract, and what its badges say and look like


def locator_bar(top: int, view: View, window: Window, contracts: Sequence[Marked]) -> list[Stamp]:
    board, layout = view.board, layout_of(view.board)
    stamps = [Stamp(_small_map(board))]
    stamps += [
        Stamp(_small_route(board, lane.route, view.me.seat))
        for lane, owner in zip(board.lanes, view.owners, strict=True)
        if owner == view.me.seat
    ]
    ((x, y),) = _small(board, ((window.left / layout.scale, window.top / layout.scale),))
    stamps.append(Stamp(_frame(window.width / layout.size[0]), round(x), round(y)))

    middle = window.left + window.width / 2, window.top + window.height / 2
    for row, (number, text, kind) in enumerate(contracts):
        ends = board.contracts[number].start, board.contracts[number].end
        centres = [layout.labels[place].centre for place in ends]
        stamps += [Stamp(_spot(), round(x), round(y)) for x, y in _small(board, centres)]
        if row < _ROWS:
            y = (LOCATOR_HEIGHT + _ROW_HEIGHT * (2 * row + 1 - min(_ROWS, len(contracts)))) // 2
            stamps.append(Stamp(_badge(text, kind), _BADGE_X, y))
            for x, place, at in zip(_COLUMNS, ends, placed(centres, (0, 0), layout.scale), strict=True):
                eighths = round(heading(middle, at) * 8 / math.tau)
                stamps.append(Stamp(_spot() if window.holds(at) else _arrow(eighths), x, y))
                stamps.append(Stamp(_name(drawn_name(board.source.locations[place])), x + 42, y))
    return [Stamp(stamp.sprite, stamp.x, stamp.y + top) for stamp in stamps]


def _small(board: Board, points: Sequence[Point]) -> Outline:
    return placed(points, _CORNER, _SMALL / layout_of(board).zoom)


@cached_sprite
def _small_map(board: Board) -> Sprite:
    sheet = placed(box((WIDTH / 2, HEIGHT / 2), WIDTH, HEIGHT), _CORNER, _SMALL)
    roads = (Line(_small(board, road), mix(STONE, INK, 1 / 4), 4) for road in layout_of(board).roads)
    rule = Line(((0, 0), (WIDTH, 0)), INK, 8)
    return Sprite((rule, Area(sheet, PAPER, STONE, 3), *roads), SAND, (WIDTH, LOCATOR_HEIGHT))


@cached_sprite
def _small_route(board: Board, route: int, seat: int) -> Sprite:
    road = _small(board, layout_of(board).roads[route])
    return Sprite((Line(road, INK, 11), Line(road, MARKS[seat].colour, 6)))


@cached_sprite
def _frame(share: float) -> Sprite:
    right, bottom = WIDTH * _SMALL * share, HEIGHT * _SMALL * share
    return Sprite((Line(((0, 0), (right, 0), (right, bottom), (0, bottom), (0, 0)), RED, 6),))


@cached_sprite
def _spot() -> Sprite:
    return Sprite((Area(arc((0, 0), 9), GOLD, INK, 4),))


@cached_sprite
def _badge(text: str, kind: Badge) -> Sprite:
    return Sprite(tuple(badge_shapes(text, kind)), SAND)


@cached_sprite
def _arrow(eighths: int) -> Sprite:
    return Sprite((Area(placed(_ARROW, (0, 0), angle=eighths * math.tau / 8), INK),), SAND)


@cached_sprite
def _name(name: str) -> Sprite:
    size = min(56, int(56 * _NAME_ROOM / text_width(name, 56)))
    return Sprite((Text((0, 0), name, size, INK, align="l"),), SAND)
