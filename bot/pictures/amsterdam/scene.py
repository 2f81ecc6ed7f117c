"""A view as a picture: the public board, and for a seat, its contracts, choices and hand."""

import math
from collections.abc import Callable
from functools import partial

from bot.games.amsterdam.model.actions import DrawCard, DrawContracts, Keep
from bot.games.amsterdam.model.board import Board, Lane
from bot.games.amsterdam.rules.claims import is_closed
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text.terms import colour_name
from bot.i18n import tr
from bot.i18n.formats import listed
from bot.pictures.amsterdam.background import background
from bot.pictures.amsterdam.close_up import Window, readable_width, window_for
from bot.pictures.amsterdam.drawing import sprites
from bot.pictures.amsterdam.drawing.cards import BAR_HEIGHT, draw_mark, hand_bar, table_bar
from bot.pictures.amsterdam.drawing.locator import LOCATOR_HEIGHT, Marked, locator_bar
from bot.pictures.amsterdam.drawing.scaling import resized
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.layout.elements import HEIGHT, WIDTH
from bot.pictures.amsterdam.layout.labels import drawn_name
from bot.pictures.drafts import FRAME, WHOLE
from bot.pictures.marks import MARKS
from rendering.geometry import Point, along, bowed, length
from rendering.scene import Scene, Sprite, Stamp

_DOT_SPACING = 38
_TAG_HEIGHT = 86
_SETTLED = ("done", "cut off")
_CARTS = [partial(sprites.carts, seat=seat) for seat in range(len(MARKS))]


def scene(view: View, draft: object = None) -> Scene:
    """`draft` is a lane that the seat is about to claim, another action to mark, or `WHOLE`."""
    layout, lane = layout_of(view.board), draft if isinstance(draft, Lane) else None
    window = Window(0, 0, layout.size[0]) if draft in (WHOLE, FRAME) else window_for(view, lane)
    is_close_up, factor = window.width < layout.size[0], window.width / WIDTH
    stamps, bars, height = [Stamp(sprite) for sprite in _board(view, draft, window)], [], HEIGHT
    if view.secrets:
        kept = (*view.me.contracts, *(draft.contracts if isinstance(draft, Keep) else view.me.offer))
        marked = [each for each in _marked_contracts(view) if each[0] in kept]
        stamps += _contracts(view, marked, window)
        if is_close_up:
            bars = locator_bar(height, view, window, [each for each in marked if each[2] not in _SETTLED])
            height += LOCATOR_HEIGHT
    mark = [draw_mark(height, view, draft)] if isinstance(draft, DrawCard | DrawContracts) else []
    bars, height = [*bars, *table_bar(height, view), *mark], height + BAR_HEIGHT
    if view.secrets:
        bars, height = [*bars, *hand_bar(height, view.me.hand)], height + BAR_HEIGHT
    if is_close_up:
        stamps = [Stamp(stamp.sprite, stamp.x - window.left, stamp.y - window.top) for stamp in stamps]
    stamps += [_stamp(resized(stamp.sprite, factor), (stamp.x, stamp.y), factor) for stamp in bars]
    alt_text = _alt_text(view, window if is_close_up else None)
    return Scene(
        window.width, round(height * factor), tuple(stamps), alt_text, compact=True, is_close_up=is_close_up
    )


def _board(view: View, draft: object, window: Window) -> list[Sprite]:
    board, layout, seats = view.board, layout_of(view.board), len(view.players)
    highlighted = _lanes_to_highlight(view, draft)
    latest = highlighted if isinstance(draft, Lane) else _latest_claims(view)
    pieces: list[tuple[int, Callable[[Board, int], Sprite]]] = [(lane, sprites.ring) for lane in latest]
    pieces += [(lane, sprites.highlight) for lane in highlighted]
    marked = {*highlighted, *latest}
    for lane, owner in zip(board.lanes, view.owners, strict=True):
        if is_closed(lane, view.owners, seats):
            pieces.append((lane.number, sprites.closed_lane))
        elif owner is None and (lane.number in marked or lane.twin in marked):
            pieces.append((lane.number, sprites.free_lane))
    pieces += [(lane, _CARTS[seat]) for lane, seat in enumerate(view.owners) if seat is not None]
    if window.width < layout.size[0]:
        pieces = [(lane, piece) for lane, piece in pieces if window.shows(layout, lane)]
    # On a map too tangled to lay out, names still come out on top.
    covered = sorted({place for _, place in layout.conflicts.covered})
    labels = [sprites.label(board, place, highlighted=False) for place in covered]
    return [background(board), *(piece(board, lane) for lane, piece in pieces), *labels]


def _stamp(sprite: Sprite, at: Point, scale: float) -> Stamp:
    return Stamp(sprite, round(at[0] * scale), round(at[1] * scale))


def _lanes_to_highlight(view: View, draft: object) -> list[int]:
    if isinstance(draft, Lane):
        return [draft.number]
    if isinstance(draft, DrawCard | DrawContracts):
        return []
    if not view.secrets or view.me.offer or view.scores or (view.second_card and view.me.seat in view.to_act):
        return []
    return [lane.number for lane in view.claimant.claimable()]


def _latest_claims(view: View) -> list[int]:
    """What was claimed since the player to move last moved."""
    return [
        p.claimed for seat, p in enumerate(view.players) if p.claimed is not None and seat not in view.to_act
    ]


def _marked_contracts(view: View) -> list[Marked]:
    """Those that still matter come first."""
    short = view.spaces_short()
    marked: list[Marked] = []
    if view.me.offer:
        marked = [(view.me.offer[0], "A", "A"), (view.me.offer[1], "B", "B")]
    for at, held in enumerate(view.me.contracts, 1):
        marked.append(
            (held, str(at), "cut off" if short[held] is None else "open" if short[held] else "done")
        )
    return sorted(marked, key=lambda entry: entry[2] in _SETTLED)


def _contracts(view: View, marked: list[Marked], window: Window) -> list[Stamp]:
    board, layout = view.board, layout_of(view.board)
    too_small = window.width > readable_width(layout)
    dots, labels, badges = [], [], []
    tagged: list[tuple[int, str, sprites.Badge]] = []
    badge_spots = [iter(spots) for spots in layout.badge_spots]
    for number, text, kind in marked:
        contract = board.contracts[number]
        if kind in ("A", "B"):
            dots += _dots(view, contract.start, contract.end, kind, window)
        for place in (contract.start, contract.end):
            if too_small and kind in ("A", "B"):
                tagged.append((place, text, kind))
                continue
            if kind not in _SETTLED:
                labels.append(Stamp(sprites.label(board, place, highlighted=True)))
            if spot := next(badge_spots[place], None):
                badges.append(_stamp(sprites.badge(board, text, kind), spot, layout.scale))
    return [*dots, *labels, *badges, *_tags(view.board, tagged, window)]


def _tags(board: Board, ends: list[tuple[int, str, sprites.Badge]], window: Window) -> list[Stamp]:
    """Contracts on offer that lie too far apart for a close-up have their ends written large."""
    layout, factor, stamps = layout_of(board), window.width / WIDTH, []
    taken: list[tuple[float, float, float]] = []
    for place, text, kind in ends:
        name = drawn_name(board.source.locations[place])
        (x, y), half = layout.labels[place].centre, sprites.tag_width(name) / 2 + 8
        x = min(max((x * layout.scale - window.left) / factor, half), WIDTH - half)
        y = min(max((y * layout.scale - window.top) / factor, _TAG_HEIGHT / 2), HEIGHT - _TAG_HEIGHT / 2)
        rows = [row for other, row, reach in taken if abs(x - other) < half + reach]
        free = (
            row
            for row in (y, *(row + side * _TAG_HEIGHT for row in rows for side in (1, -1)))
            if _TAG_HEIGHT / 2 <= row <= HEIGHT - _TAG_HEIGHT / 2
            and all(abs(row - other) > _TAG_HEIGHT - 1 for other in rows)
        )
        taken.append((x, min((abs(row - y), row) for row in free)[1], half))
        stamp = _stamp(sprites.tag(name, text, kind, factor), taken[-1][:2], factor)
        stamps.append(Stamp(stamp.sprite, stamp.x + window.left, stamp.y + window.top))
    return stamps


def _dots(view: View, start: int, end: int, kind: sprites.Badge, window: Window) -> list[Stamp]:
    layout = layout_of(view.board)
    labels, factor = layout.labels, max(layout.scale, 0.8 * window.width / WIDTH)
    curve = bowed(labels[start].centre, labels[end].centre, 0.07 if kind == "A" else -0.07)
    distances = range(0, round(length(curve)), round(_DOT_SPACING * factor / layout.scale))
    return [
        _stamp(sprites.dot(kind, factor), spot, layout.scale)
        for spot in (along(curve, distance)[0] for distance in distances)
        if all(math.dist(spot, label.nearest(spot)) > label.height / 2 + 12 for label in labels)
    ]


def _alt_text(view: View, close_up: Window | None) -> str:
    board = view.board
    row = listed([colour_name(card) for card in view.row if card is not None])
    sentences = [tr("The map of {name}.", name=board.source.name)]
    if close_up:
        sentences.append(
            tr("A close-up around {place}.", place=board.places[close_up.central(layout_of(board))])
        )
    sentences.append(tr("Face up: {cards}.", cards=row) if row else tr("Face up: nothing."))
    if view.secrets:
        sentences.append(tr("Your contracts and your hand are marked."))
    for seat, mark in enumerate(MARKS[: len(view.players)]):
        if held := [board.between(lane) for lane in board.lanes if view.owners[lane.number] == seat]:
            sentences.append(tr("{mark} holds {routes}.", mark=mark.name, routes=listed(held)))
        else:
            sentences.append(tr("{mark} holds no route.", mark=mark.name))
    return " ".join(sentences)
