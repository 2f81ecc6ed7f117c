"""A view as a picture: the public board, and for a seat, its contracts, choices and hand."""

import math

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.rules.claims import is_closed
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text.terms import colour_name
from bot.i18n import tr
from bot.i18n.formats import listed
from bot.pictures.amsterdam.background import background
from bot.pictures.amsterdam.drawing import sprites
from bot.pictures.amsterdam.drawing.cards import BAR_HEIGHT, hand_bar, table_bar
from bot.pictures.amsterdam.drawing.scaling import resized
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.layout.elements import HEIGHT, WIDTH
from bot.pictures.marks import MARKS
from rendering.geometry import Point, along, bowed, length
from rendering.scene import Scene, Sprite, Stamp

_DOT_SPACING = 38


def scene(view: View, draft: object = None) -> Scene:
    """`draft` is a lane that the seat is about to claim."""
    board, layout, seats = view.board, layout_of(view.board), len(view.players)
    highlighted = _lanes_to_highlight(view, draft)
    latest = highlighted if draft else _latest_claims(view)
    layers = [background(board)]
    layers += [sprites.ring(board, lane) for lane in latest]
    layers += [sprites.highlight(board, lane) for lane in highlighted]
    marked = {*highlighted, *latest}
    for lane, owner in zip(board.lanes, view.owners, strict=True):
        if is_closed(lane, view.owners, seats):
            layers.append(sprites.closed_lane(board, lane.number))
        elif owner is None and (lane.number in marked or lane.twin in marked):
            layers.append(sprites.free_lane(board, lane.number))
    layers += [sprites.carts(board, lane, seat) for lane, seat in enumerate(view.owners) if seat is not None]
    # On a map too tangled to lay out, names still come out on top.
    covered = sorted({place for _, place in layout.conflicts.covered})
    layers += [sprites.label(board, place, highlighted=False) for place in covered]
    stamps = [Stamp(sprite) for sprite in layers]
    bars, height = table_bar(HEIGHT, view), HEIGHT + BAR_HEIGHT
    if view.secrets:
        stamps += _contracts(view)
        bars, height = [*bars, *hand_bar(height, view.me.hand)], height + BAR_HEIGHT
    width = layout.size[0]
    factor = width / WIDTH
    bars = [_stamp(resized(stamp.sprite, factor), (stamp.x, stamp.y), factor) for stamp in bars]
    return Scene(width, round(height * factor), (*stamps, *bars), _alt_text(view), compact=True)


def _stamp(sprite: Sprite, at: Point, scale: float) -> Stamp:
    return Stamp(sprite, round(at[0] * scale), round(at[1] * scale))


def _lanes_to_highlight(view: View, draft: object) -> list[int]:
    if isinstance(draft, Lane):
        return [draft.number]
    if not view.secrets or view.me.offer or view.scores or (view.second_card and view.me.seat in view.to_act):
        return []
    return [lane.number for lane in view.claimant.claimable()]


def _latest_claims(view: View) -> list[int]:
    """What was claimed since the player to move last moved."""
    return [
        p.claimed for seat, p in enumerate(view.players) if p.claimed is not None and seat not in view.to_act
    ]


def _contracts(view: View) -> list[Stamp]:
    board, layout, short = view.board, layout_of(view.board), view.spaces_short()
    marked: list[tuple[int, str, sprites.Badge]] = []
    if view.me.offer:
        marked = [(view.me.offer[0], "A", "A"), (view.me.offer[1], "B", "B")]
    for at, held in enumerate(view.me.contracts, 1):
        marked.append(
            (held, str(at), "cut off" if short[held] is None else "open" if short[held] else "done")
        )
    dots, labels, badges = [], [], []
    badge_spots = [iter(spots) for spots in layout.badge_spots]
    # Where a location runs out of spots, the contracts that still matter have had theirs.
    for number, text, kind in sorted(marked, key=lambda entry: entry[2] in ("done", "cut off")):
        contract = board.contracts[number]
        if kind in ("A", "B"):
            dots += _dots(view, contract.start, contract.end, kind)
        for place in (contract.start, contract.end):
            if kind not in ("done", "cut off"):
                labels.append(Stamp(sprites.label(board, place, highlighted=True)))
            if spot := next(badge_spots[place], None):
                badges.append(_stamp(sprites.badge(board, text, kind), spot, layout.scale))
    return [*dots, *labels, *badges]


def _dots(view: View, start: int, end: int, kind: sprites.Badge) -> list[Stamp]:
    layout = layout_of(view.board)
    labels = layout.labels
    curve = bowed(labels[start].centre, labels[end].centre, 0.07 if kind == "A" else -0.07)
    spots = [along(curve, distance)[0] for distance in range(0, round(length(curve)), _DOT_SPACING)]
    return [
        _stamp(sprites.dot(view.board, kind), spot, layout.scale)
        for spot in spots
        if all(math.dist(spot, label.nearest(spot)) > label.height / 2 + 12 for label in labels)
    ]


def _alt_text(view: View) -> str:
    board = view.board
    row = listed([colour_name(card) for card in view.row if card is not None])
    sentences = [tr("The map of {name}.", name=board.source.name)]
    sentences.append(tr("Face up: {cards}.", cards=row) if row else tr("Face up: nothing."))
    if view.secrets:
        sentences.append(tr("Your contracts and your hand are marked."))
    for seat, mark in enumerate(MARKS[: len(view.players)]):
        if held := [board.between(lane) for lane in board.lanes if view.owners[lane.number] == seat]:
            sentences.append(tr("The {mark} holds {routes}.", mark=mark.name, routes=listed(held)))
        else:
            sentences.append(tr("The {mark} holds no route.", mark=mark.name))
    return " ".join(sentences)
