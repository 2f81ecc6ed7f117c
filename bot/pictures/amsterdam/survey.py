"""A report on a map for whoever made it, and its picture before any game."""

from collections import Counter
from collections.abc import Iterator

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import COLOURS, GREY, NAMES
from bot.games.amsterdam.model.edition import CONTRACTS_NEEDED
from bot.games.amsterdam.rules.network import cheapest_way
from bot.i18n.formats import counted, listed
from bot.pictures.amsterdam import pieces
from bot.pictures.amsterdam.layout import layout
from rendering.scene import Scene, Stamp
from rendering.typeface import font

_MOST_NAMED = 3  # in one warning, so that the report fits one message
_LONGEST_LIST = 200  # characters


def survey(board: Board) -> tuple[list[str], Scene]:
    """Lines that are safe as Markdown, and the empty map."""
    source, spaces = board.source, Counter(lane.colour for lane in board.lanes for _ in range(lane.length))
    doubles = sum(len(route.colours) == 2 for route in source.routes)
    most = max(seats for seats, needed in CONTRACTS_NEEDED.items() if len(board.contracts) >= needed)
    contents = f"{counted(len(board.places), 'location')} and {counted(len(source.routes), 'route')}"
    by_colour = ", ".join(f"{spaces[colour]} {NAMES[colour]}" for colour in (*COLOURS, GREY))
    lines = [
        f"Map: {source.name}",
        f"{contents} ({doubles} double), {counted(len(board.lanes), 'lane')} "
        f"({sum(lane.merchandise for lane in board.lanes)} with merchandise), "
        f"{len(board.contracts)} contracts, {source.carts} carts each.",
        f"{counted(spaces.total(), 'space')}: {by_colour}.",
        f"It serves up to {most} players.",
    ]
    if needs := [
        f"{seats} players need {needed}" for seats, needed in CONTRACTS_NEEDED.items() if seats > most
    ]:
        lines.append(f"Warning: there are too few contracts for a larger table: {listed(needs)}.")
    lines += [f"Warning: {what}: {_some(cases)}." for what, cases in _findings(board) if cases]
    empty = Scene(
        *layout(board).size, (Stamp(pieces.backdrop(board)),), f"The map of {source.name}: {contents}."
    )
    return lines, empty


def _findings(board: Board) -> Iterator[tuple[str, list[str]]]:
    places, carts, found = board.places, board.source.carts, layout(board).clashes
    routes = list({lane.route: board.between(lane) for lane in board.lanes}.values())
    yield "routes cross", [f"{routes[first]} and {routes[second]}" for first, second in found.crossings]
    yield "routes overlap", [f"{routes[first]} and {routes[second]}" for first, second in found.touching]
    yield "names overlap", [f"{places[first]} and {places[second]}" for first, second in found.names]
    yield "a route runs under a name", [f"{routes[route]} under {places[at]}" for route, at in found.covered]
    yield "too little room for the spaces of", [routes[route] for route in found.cramped]
    yield "the picture's typeface lacks letters of", [name for name in places if not _can_be_drawn(name)]

    wanted = {end for contract in board.contracts for end in (contract.start, contract.end)}
    yield "no route reaches", [name for at, name in enumerate(places) if not board.exits[at]]
    yield (
        "no contract names",
        [name for at, name in enumerate(places) if board.exits[at] and at not in wanted],
    )
    lengths = [lane.length for lane in board.lanes]
    too_long = {board.between(lane): None for lane in board.lanes if lane.length > carts}
    yield f"{carts} carts are too few for the route", list(too_long)
    too_far = (
        c for c in board.contracts if sum(lengths[n] for n in cheapest_way(board, c, lengths) or ()) > carts
    )
    yield f"{carts} carts are too few for the contract", [board.between(contract) for contract in too_far]


def _some(cases: list[str]) -> str:
    named = cases[:_MOST_NAMED]
    while len("; ".join(named)) > _LONGEST_LIST:
        named.pop()
    return "; ".join(named if named == cases else [*named, f"and {len(cases) - len(named)} more"])


def _can_be_drawn(name: str) -> bool:
    face = font(20, "Bold")
    missing = bytes(face.getmask("\uffff"))
    return all(bytes(face.getmask(letter)) != missing for letter in set(name))
