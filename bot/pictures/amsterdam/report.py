"""A report on a map for whoever made it, and its picture before any game."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import COLOURS, GREY
from bot.games.amsterdam.model.edition import CONTRACTS_NEEDED, Location, MapFile
from bot.games.amsterdam.rules.network import cheapest_way
from bot.games.amsterdam.text.terms import count_of
from bot.games.reader.spelling import folded
from bot.i18n import Template, ntr, tr
from bot.pictures.amsterdam.background import background
from bot.pictures.amsterdam.layout.board import layout_of
from bot.pictures.amsterdam.layout.labels import drawn_name
from bot.pictures.reports import Doubt, lacking_letters, some
from rendering.scene import Scene, Stamp

_MOST_NAMED = 3  # in one warning, so that the report fits one message
_CONTENTS = Template(
    "{locations} and {routes} ({doubles} double), {lanes} ({merchandise} with merchandise), "
    "{contracts}, {carts} each."
)
_TOO_FEW_CONTRACTS = {  # by the most players that the map serves
    2: Template(
        "Warning: there are too few contracts for a larger table: "
        "3 players need {three} and 4 players need {four}."
    ),
    3: Template("Warning: there are too few contracts for a larger table: 4 players need {four}."),
}


def map_report(board: Board) -> tuple[list[str], Scene]:
    """Lines that are safe as Markdown, and the empty map."""
    source, spaces = board.source, Counter(lane.colour for lane in board.lanes for _ in range(lane.length))
    most = max(seats for seats, needed in CONTRACTS_NEEDED.items() if len(board.contracts) >= needed)
    counts = {
        "locations": ntr("{count} location", "{count} locations", len(board.places)),
        "routes": ntr("{count} route", "{count} routes", len(source.routes)),
        "doubles": sum(len(route.colours) == 2 for route in source.routes),
        "lanes": ntr("{count} lane", "{count} lanes", len(board.lanes)),
        "merchandise": sum(lane.merchandise for lane in board.lanes),
        "contracts": ntr("{count} contract", "{count} contracts", len(board.contracts)),
        "carts": ntr("{count} cart", "{count} carts", source.carts),
    }
    colours = ", ".join(count_of(spaces[c], c) for c in (*COLOURS, GREY))
    lines = [
        tr("Map: {name}", name=source.name),
        _CONTENTS(**counts),
        ntr("{count} space: {colours}.", "{count} spaces: {colours}.", spaces.total(), colours=colours),
        tr("It serves up to {most} players.", most=most),
    ]
    if most in _TOO_FEW_CONTRACTS:
        lines.append(_TOO_FEW_CONTRACTS[most](three=CONTRACTS_NEEDED[3], four=CONTRACTS_NEEDED[4]))
    lines += [
        warning(cases=some(cases, _MOST_NAMED), **counts) for warning, cases in _warnings(board) if cases
    ]
    alt_text = tr("The map of {name}: {locations} and {routes}.", name=source.name, **counts)
    return lines, Scene(*layout_of(board).size, (Stamp(background(board)),), alt_text, compact=True)


def _warnings(board: Board) -> Iterator[Doubt]:
    places, carts, found = board.places, board.source.carts, layout_of(board).conflicts
    routes = list({lane.route: board.between(lane) for lane in board.lanes}.values())
    for warning, names, pairs in (
        (Template("Warning: routes cross: {cases}."), routes, found.crossings),
        (Template("Warning: routes overlap: {cases}."), routes, found.touching),
        (Template("Warning: names overlap: {cases}."), places, found.names),
    ):
        yield warning, [tr("{first} and {second}", first=names[a], second=names[b]) for a, b in pairs]
    covered = [tr("{route} under {place}", route=routes[n], place=places[at]) for n, at in found.covered]
    yield Template("Warning: a route runs under a name: {cases}."), covered
    cramped = [routes[route] for route in found.cramped]
    yield Template("Warning: too little room for the spaces of: {cases}."), cramped
    yield (
        Template("Warning: names and pieces are too small to read. Make room near: {cases}."),
        [] if layout_of(board).is_readable else [routes[route] for route in _most_crowded(board.source)],
    )
    named: list[MapFile | Location] = [board.source, *board.source.locations, *board.source.scenery.captions]
    yield lacking_letters(each.label or each.name for each in named)
    keys = [{folded(place.name), folded(drawn_name(place))} for place in board.source.locations]
    alike = [(places[a], places[b]) for a, b in combinations(range(len(keys)), 2) if keys[a] & keys[b]]
    yield (
        Template("Warning: these need a `label` each, to tell them apart in the picture: {cases}."),
        [tr("{first} and {second}", first=first, second=second) for first, second in alike],
    )

    isolated = [name for at, name in enumerate(places) if not board.exits[at]]
    yield Template("Warning: no route reaches: {cases}."), isolated
    wanted = {end for contract in board.contracts for end in (contract.start, contract.end)}
    unwanted = [name for at, name in enumerate(places) if board.exits[at] and at not in wanted]
    yield Template("Warning: no contract names: {cases}."), unwanted
    too_long = {board.between(lane): None for lane in board.lanes if lane.length > carts}
    yield Template("Warning: {carts} are too few for the route: {cases}."), list(too_long)
    lengths = [lane.length for lane in board.lanes]
    needed = {c: sum(lengths[n] for n in cheapest_way(board, c, lengths) or ()) for c in board.contracts}
    too_far = [board.between(contract) for contract in board.contracts if needed[contract] > carts]
    yield Template("Warning: {carts} are too few for the contract: {cases}."), too_far


def _most_crowded(source: MapFile) -> list[int]:
    """The routes that have the least room for their spaces, as given."""
    at = {place.name: (place.x, place.y) for place in source.locations}
    room = [math.dist(at[route.start], at[route.end]) / route.length for route in source.routes]
    return sorted(range(len(room)), key=room.__getitem__)[:_MOST_NAMED]
