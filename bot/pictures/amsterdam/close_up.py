"""Which part of a large map a player's own picture shows."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.rules.network import cheapest_way
from bot.games.amsterdam.rules.views import View
from bot.pictures.amsterdam.layout.board import Layout, layout_of
from bot.pictures.amsterdam.layout.elements import BADGE, HEIGHT, WIDTH
from rendering.geometry import Point, between, box, placed

_NAMES_ACROSS = 35  # a window is this many times a name's size wide: 8.5 pixels of a phone's 300
_MOST_ZOOM = 1.3  # at which a phone still shows the symbols on the pieces
_WORTH_IT = 0.8  # of the map's width, at most
_GRID = 40  # pixels; windows recur, so that what was drawn for one serves again
_SPACE_REACH = 80  # from its centre, with a ring round it
_STEPS = 8  # places tried, across a window's width
_END, _ON_THE_WAY = 3, 2  # weights, where any other lane of theirs has 1


class Window(NamedTuple):
    """In the pixels of the whole map."""

    left: int
    top: int
    width: int

    @property
    def height(self) -> int:
        return self.width * HEIGHT // WIDTH

    def holds(self, at: Point, margin: float = 0) -> bool:
        x, y = at[0] - self.left, at[1] - self.top
        return margin <= x <= self.width - margin and margin <= y <= self.height - margin

    def shows(self, layout: Layout, lane: int) -> bool:
        centres = placed((space.centre for space in layout.spaces[lane]), (0, 0), layout.scale)
        return any(self.holds(at, -_SPACE_REACH * layout.scale) for at in centres)

    def central(self, layout: Layout) -> int:
        """The place nearest to the middle."""
        middle = (self.left + self.width / 2) / layout.scale, (self.top + self.height / 2) / layout.scale
        return min(
            range(len(layout.labels)), key=lambda place: math.dist(layout.labels[place].centre, middle)
        )


def readable_width(layout: Layout) -> int:
    """Of the widest window that can be read on a phone."""
    units = min(_NAMES_ACROSS * layout.labels[0].name_size, _MOST_ZOOM * WIDTH)
    width = _on_grid(units * layout.scale, 2 * _GRID)
    return max(width, 10 * _GRID) if width <= _WORTH_IT * layout.size[0] else layout.size[0]


def window_for(view: View, draft: Lane | None) -> Window:
    """The lane being claimed, or the contracts on offer, or else the most that is left to build."""
    board, layout = view.board, layout_of(view.board)
    if (width := readable_width(layout)) == layout.size[0] or not view.secrets or view.scores:
        return Window(0, 0, layout.size[0])
    if draft:
        spaces = [end for space in layout.spaces[draft.number] for end in space.axis]
        return _around(layout, [*spaces, *_corners(layout, draft.start), *_corners(layout, draft.end)], width)
    if offer := [board.contracts[number] for number in view.me.offer]:
        ends = [end for contract in offer for end in (contract.start, contract.end)]
        return _around(layout, [corner for end in ends for corner in _corners(layout, end)], width)
    return _around(layout, _most_that_fit(layout, _interests(view), width), width)


def _interests(view: View) -> list[Sequence[Point]]:
    """Things to show, each as the points that it reaches, and as often as it matters."""
    board, layout, claimant = view.board, layout_of(view.board), view.claimant
    spaces, ends, lanes = claimant.spaces_to_claim(), list[int](), list[int]()
    for contract in (board.contracts[number] for number in view.me.contracts):
        if left := [lane for lane in cheapest_way(board, contract, spaces) or () if spaces[lane]]:
            ends += [contract.start, contract.end] * _END
            lanes += left * _ON_THE_WAY
    claimable = [lane.number for lane in claimant.claimable()]
    if lanes:
        lanes += [lane for lane in claimable if lane in lanes]
    else:
        lanes = claimable + [lane for lane, owner in enumerate(view.owners) if owner == view.me.seat]
    corners = [_corners(layout, place) for place in range(len(board.places))]
    return [corners[end] for end in ends] + [
        [*corners[board.lanes[lane].start], *corners[board.lanes[lane].end]] for lane in lanes
    ]


def _corners(layout: Layout, place: int) -> Sequence[Point]:
    """Of a label with room for its badges."""
    label = layout.labels[place]
    return box(label.centre, label.width + BADGE, label.height + 2 * BADGE)[::2]


def _most_that_fit(layout: Layout, things: Sequence[Sequence[Point]], width: int) -> list[Point]:
    def spans(axis: int, side: float, whole: float) -> list[int]:
        """For each place of the window along one axis, a bit for each thing that is within it."""
        reaches = [(max(0, min(at := [p[axis] for p in thing])), min(whole, max(at))) for thing in things]
        steps = math.ceil(_STEPS * (whole - side) / side)
        starts = ((whole - side) * step / steps for step in range(steps + 1))
        return [
            sum(1 << n for n, (low, high) in enumerate(reaches) if start <= low and high <= start + side + 1)
            for start in starts
        ]

    share = width / layout.size[0]
    sides = enumerate((WIDTH * layout.zoom, HEIGHT * layout.zoom))
    across, down = (spans(axis, share * whole, whole) for axis, whole in sides)
    best = max((columns & rows for columns, rows in product(across, down)), key=int.bit_count)
    return [point for n, thing in enumerate(things) if best >> n & 1 for point in thing]


def _around(layout: Layout, points: Sequence[Point], least_width: int) -> Window:
    full_width, full_height = layout.size
    if not points:
        return Window(0, 0, full_width)
    xs, ys = ([min(max(0, at[axis] * layout.scale), layout.size[axis]) for at in points] for axis in (0, 1))
    needed = max(max(xs) - min(xs), (max(ys) - min(ys)) * WIDTH / HEIGHT) - 1
    width = max(least_width, 2 * _GRID * math.ceil(needed / (2 * _GRID)))
    if width > _WORTH_IT * full_width:
        return Window(0, 0, full_width)
    (x, y), height = between((min(xs), min(ys)), (max(xs), max(ys)), 0.5), width * HEIGHT // WIDTH
    left = min(max(0, _on_grid(x - width / 2, _GRID // 2)), full_width - width)
    return Window(left, min(max(0, _on_grid(y - height / 2, _GRID // 2)), full_height - height), width)


def _on_grid(pixels: float, grid: int) -> int:
    return grid * round(pixels / grid)
