"""Reading a map file as someone saved it, and saying all that is wrong with it."""

import re
import tomllib
from difflib import get_close_matches

import msgspec
from msgspec.structs import replace

from bot.games.amsterdam.board import Board
from bot.games.amsterdam.cards import GREY, NAMES, WILD, colour_named
from bot.games.amsterdam.mapfile import MAX_BYTES, MAX_LANES, Contract, MapFile, Route
from bot.games.amsterdam.network import cheapest_way
from bot.games.language import folded
from bot.games.refusal import Refused

# Names go into messages as they are, so they can hold nothing that Discord reads as markup.
_PLAIN_NAME = re.compile(r"(?:[^\W_]|[ '’.,&-])+")
_FEWEST_CONTRACTS = 4


def read_map(content: bytes) -> MapFile:
    """The map, with each name and colour in its one spelling."""
    if len(content) > MAX_BYTES:
        raise Refused(f"The map file is over the limit of {MAX_BYTES // 1024} KB.")
    try:
        draft = msgspec.convert(tomllib.loads(content.decode("utf-8-sig")), MapFile)
    except (ValueError, msgspec.ValidationError) as error:
        raise Refused(f"The map file cannot be read: {error}") from error

    reader = _Reader(draft)
    source = replace(
        draft,
        routes=tuple(reader.route(route) for route in draft.routes),
        contracts=tuple(reader.contract(contract) for contract in draft.contracts),
    )
    if problems := reader.problems or _unreachable(Board(source)):
        raise Refused("\n- ".join(["The map cannot be played:", *problems]))
    return source


class _Reader:
    def __init__(self, draft: MapFile) -> None:
        self.problems: list[str] = []
        self.places: dict[str, str] = {}
        self.joined: set[frozenset[str]] = set()
        names = [location.name for location in draft.locations]
        for name in (draft.name, *names):
            if not _PLAIN_NAME.fullmatch(name) or not folded(name):
                self.problems.append(f"The name {name!r} may hold only letters, digits, spaces and ' . , & -")
        for name in names:
            if folded(name) in self.places:
                self.problems.append(f"The location {name!r} is listed twice.")
            self.places[folded(name)] = name
        if (lanes := sum(len(route.colours) for route in draft.routes)) > MAX_LANES:
            self.problems.append(f"There are {lanes} lanes, and the limit is {MAX_LANES}.")
        if len(draft.contracts) < _FEWEST_CONTRACTS:
            self.problems.append(f"There are too few contracts: two players need {_FEWEST_CONTRACTS}.")

    def route(self, route: Route) -> Route:
        entry = f"The route {route.start} – {route.end}"
        start, end = self.ends(entry, route)
        if frozenset((start, end)) in self.joined:
            self.problems.append(f"{entry} is listed twice. A double route is one entry with two colours.")
        self.joined.add(frozenset((start, end)))
        colours = tuple(self.colour(entry, colour) for colour in route.colours)
        return replace(route, start=start, end=end, colours=colours)

    def contract(self, contract: Contract) -> Contract:
        start, end = self.ends(f"The contract {contract.start} – {contract.end}", contract)
        return replace(contract, start=start, end=end)

    def ends(self, entry: str, ends: Route | Contract) -> tuple[str, str]:
        start, end = self.place(entry, ends.start), self.place(entry, ends.end)
        if start == end:
            self.problems.append(f"{entry} ends where it starts.")
        return start, end

    def place(self, entry: str, name: str) -> str:
        if folded(name) not in self.places:
            near = get_close_matches(folded(name), self.places, n=1)
            hint = f" Did you mean {self.places[near[0]]!r}?" if near else ""
            self.problems.append(f"{entry} names an unknown place, {name!r}.{hint}")
        return self.places.get(folded(name), name)

    def colour(self, entry: str, name: str) -> str:
        colour = colour_named(name)
        if colour is None or colour == WILD:
            known = ", ".join((*NAMES[:WILD], NAMES[GREY]))
            self.problems.append(f"{entry} has an unknown colour, {name!r}. Use one of {known}.")
            return name
        return NAMES[colour]


def _unreachable(board: Board) -> list[str]:
    lengths = [lane.length for lane in board.lanes]
    return [
        f"No routes join the ends of the contract {board.between(contract)}."
        for contract in board.contracts
        if cheapest_way(board, contract, lengths) is None
    ]
