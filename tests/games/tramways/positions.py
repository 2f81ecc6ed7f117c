"""Arranging a game of Tramways: a town drawn as text, and hands of made-up cards."""

import json
import lzma
from copy import copy
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from bot.games.tramways import rules
from bot.games.tramways.content import open_edition
from bot.games.tramways.model.actions import Build, Use
from bot.games.tramways.model.cards import Card
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.town import Link
from bot.games.tramways.rules.layout import town_of
from tests.games.walks import new_game


@cache
def first_box():
    """The first release's, for tests that name cards: unlike the shipped one, it never changes."""
    shown = json.loads(lzma.decompress((Path(__file__).parents[2] / "frozen/release-1.json.xz").read_bytes()))
    return open_edition(json.dumps(shown["exports"]["trams"]["edition"]).encode())


def arranged(drawing=". .", *hands, seats=2, phase=Phase.SECOND_PASS, box=None, **changes):
    """Round 1, seat 0 to act. It owns the parcels lettered A, and seat 1 those lettered B.

    A hand is a list of cards such as "rail2 R !stress void". Each seat also holds a spare card and can
    always build in a corner of its own, so that no step is taken for it.
    """
    state, rows = new_game("tramways", seats), [row.split() for row in drawing.split("/")]
    state.edition = copy(box or state.edition)
    width = max(4, len(rows[0]))
    rows += [["~"], *([f"Z{seat}", ".", "."] for seat in range(seats))]
    town = town_of([square for row in rows for square in row + ["~"] * (width - len(row))], width)
    owners = {"A": 0, "B": 1, "C": None}
    parcels = {
        at: replace(p, owner=owners.get(p.label[0], int(p.label[1]))) for at, p in town.parcels.items()
    }
    state.position = replace(state.position, town=replace(town, parcels=parcels))
    for seat, player in enumerate(state.players):
        faces = [*(hands[seat] if seat < len(hands) else []), f"construct Z{seat}"]
        player.hand = [add_card(state, face) for face in faces]
    state.phase, state.round, state.developing = phase, 1, False
    state.queue = [seat for seat in range(seats) for _ in range(1 + (phase is Phase.SECOND_PASS))]
    state.places = [None] * seats if phase is Phase.AUCTION else []
    for name, value in changes.items():
        setattr(state, name, value)
    return state


def add_card(state, face):
    parts = face.split()
    icons = tuple(part for part in parts if part[0] != "!" and part != "void")
    consequence = next((part[1:] for part in parts if part[0] == "!"), None)
    state.edition.cards += (Card(icons, f"Card {len(state.edition.cards)}", consequence, "void" in parts),)
    return len(state.edition.cards) - 1


def at(state, coordinate):
    town = state.position.town
    return (int(coordinate[1:]) - 1) * town.width + town.columns.index(coordinate[0])


def path(state, coordinates):
    return tuple(at(state, coordinate) for coordinate in coordinates.split())


def lay(state, coordinates, owner=0, **flags):
    town = state.position.town
    links = (*town.links, Link(owner, path(state, coordinates), **flags))
    state.position = replace(state.position, town=replace(town, links=links))


def using(state, *icons, seat=0):
    """Each is "n:icon", for that icon on the seat's nth card."""
    hand = state.players[seat].hand
    cards = [(hand[int(icon[0])], icon[2:]) for icon in icons]
    return tuple(Use(card, state.edition.cards[card].slots.index(icon)) for card, icon in cards)


def set_tally(state, seat=0, **values):
    state.position = state.position.with_tally(seat, replace(state.position.tallies[seat], **values))


def tally(state, seat=0):
    return state.position.tallies[seat]


def play(state, action):
    return rules.apply(state, state.to_act[0], action)


def build(state, coordinates, *icons):
    return play(state, Build(path(state, coordinates), using(state, *icons)))


def links(state):
    town = state.position.town
    return [" ".join(map(town.coordinate, link.path)) for link in town.links]
