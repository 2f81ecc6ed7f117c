"""A view as a picture: the public board, and for a seat, its contracts, choices and hand."""

import math

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import NAMES
from bot.games.amsterdam.rules.claims import is_closed
from bot.games.amsterdam.rules.views import View
from bot.i18n.formats import listed
from bot.pictures.amsterdam import pieces
from bot.pictures.amsterdam.cards import SHELF, hand_shelf, table_shelf
from bot.pictures.amsterdam.layout import layout
from bot.pictures.amsterdam.parts import HEIGHT, WIDTH
from bot.pictures.amsterdam.sizing import enlarged
from bot.pictures.marks import MARKS
from rendering.geometry import Point, along, bowed, length
from rendering.scene import Scene, Sprite, Stamp

_BEAD_SPACING = 38


def scene(view: View, draft: object = None) -> Scene:
    """`draft` is a lane that the seat is about to claim."""
    board, plan, seats = view.board, layout(view.board), len(view.players)
    lit = _lanes_to_light(view, draft)
    latest = lit if draft else _latest_claims(view)
    sprites = [pieces.backdrop(board)]
    sprites += [pieces.halo(board, lane) for lane in latest] + [pieces.glow(board, lane) for lane in lit]
    marked = {*lit, *latest}
    for lane, owner in zip(board.lanes, view.owners, strict=True):
        if is_closed(lane, view.owners, seats):
            sprites.append(pieces.closed(board, lane.number))
        elif owner is None and (lane.number in marked or lane.twin in marked):
            sprites.append(pieces.free(board, lane.number))
    sprites += [pieces.carts(board, lane, seat) for lane, seat in enumerate(view.owners) if seat is not None]
    # On a map too tangled to lay out, names still come out on top.
    sprites += [
        pieces.plate(board, place, lit=False) for place in sorted({p for _, p in plan.clashes.covered})
    ]
    stamps = [Stamp(sprite) for sprite in sprites]
    shelves, height = table_shelf(HEIGHT, view), HEIGHT + SHELF
    if view.secrets:
        stamps += _contracts(view)
        shelves, height = [*shelves, *hand_shelf(height, view.me.hand)], height + SHELF
    width = plan.size[0]
    if (factor := width / WIDTH) != 1:
        shelves = [_stamp(enlarged(stamp.sprite, factor), (stamp.x, stamp.y), factor) for stamp in shelves]
    return Scene(width, round(height * factor), (*stamps, *shelves), _alt_text(view))


def _stamp(sprite: Sprite, at: Point, scale: float) -> Stamp:
    return Stamp(sprite, round(at[0] * scale), round(at[1] * scale))


def _lanes_to_light(view: View, draft: object) -> list[int]:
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
    board, plan, short = view.board, layout(view.board), view.spaces_short()
    offered: list[tuple[int, str, pieces.Badge]] = []
    if view.me.offer:
        offered = [(view.me.offer[0], "A", "A"), (view.me.offer[1], "B", "B")]
    held: list[tuple[int, str, pieces.Badge]] = [
        (
            contract,
            str(number),
            "cut off" if short[contract] is None else "open" if short[contract] else "done",
        )
        for number, contract in enumerate(view.me.contracts, 1)
    ]
    beads, plates, badges = [], [], []
    pegs = [iter(spots) for spots in plan.pegs]
    # Where a location runs out of pegs, the contracts that still matter have had theirs.
    for number, text, kind in sorted([*offered, *held], key=lambda entry: entry[2] in ("done", "cut off")):
        contract = board.contracts[number]
        if kind in ("A", "B"):
            beads += _beads(view, contract.start, contract.end, kind)
        for place in (contract.start, contract.end):
            if kind not in ("done", "cut off"):
                plates.append(Stamp(pieces.plate(board, place, lit=True)))
            if peg := next(pegs[place], None):
                badges.append(_stamp(pieces.badge(board, text, kind), peg, plan.scale))
    return [*beads, *plates, *badges]


def _beads(view: View, start: int, end: int, kind: pieces.Badge) -> list[Stamp]:
    plan = layout(view.board)
    plates = plan.plates
    string = bowed(plates[start].centre, plates[end].centre, 0.07 if kind == "A" else -0.07)
    spots = [along(string, distance)[0] for distance in range(0, round(length(string)), _BEAD_SPACING)]
    return [
        _stamp(pieces.bead(view.board, kind), spot, plan.scale)
        for spot in spots
        if all(math.dist(spot, plate.nearest(spot)) > plate.height / 2 + 12 for plate in plates)
    ]


def _alt_text(view: View) -> str:
    board = view.board
    row = listed([NAMES[card] for card in view.row if card is not None]) or "nothing"
    sentences = [f"The map of {board.source.name}.", f"Face up: {row}."]
    if view.secrets:
        sentences.append("Your contracts and your hand are marked.")
    for seat in range(len(view.players)):
        held = [board.between(lane) for lane in board.lanes if view.owners[lane.number] == seat]
        sentences.append(f"The {MARKS[seat].name} holds {listed(held) or 'no route'}.")
    return " ".join(sentences)
