"""Reading a map file as someone saved it, and saying all that is wrong with it."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import msgspec

from bot.games.amsterdam.model.cards import GREY, NAMES, WILD, colour_named
from bot.games.amsterdam.model.edition import (
    CONTRACTS_NEEDED,
    MAX_LANES,
    MAX_SCENERY_LENGTH,
    MAX_SCENERY_POINTS,
    MapFile,
)
from bot.games.files.problems import Problems, quoted
from bot.games.files.syntax import parse
from bot.games.files.values import entry_name, fitted
from bot.games.reader.spelling import folded
from bot.i18n.formats import counted, either, listed

# Names go into messages as they are, so they can hold nothing that Discord reads as markup.
_PLAIN_NAME = re.compile(r"(?:[^\W_]|[ '’.,&-])+")
_LANE_COLOURS = (*NAMES[:WILD], NAMES[GREY])

Entry = dict[str, Any]


def read_map(content: bytes) -> MapFile:
    """The map, with each name and colour in its one spelling."""
    problems = Problems()
    draft = fitted(parse(content), problems)
    reader = _Reader(draft, problems)
    reader.locations()
    reader.routes()
    reader.contracts()
    reader.scenery()
    problems.refuse_if_any()
    return msgspec.convert(draft, MapFile)


class _Reader:
    """Checks the entries against each other. A None in the draft has been reported, and is passed over."""

    def __init__(self, draft: Entry, problems: Problems) -> None:
        self.draft = draft
        self.problems = problems
        self.places: dict[str, str] = {}  # by folded name
        self.reach: dict[str, set[str]] = {}  # for each place on a route, the places joined to it

    def entries(self, noun: str) -> Iterator[tuple[str, Entry]]:
        for number, entry in enumerate(self.draft[f"{noun}s"] or (), 1):
            if entry is not None:
                yield entry_name(noun, number, entry), entry

    def locations(self) -> None:
        for entry, named in (("The map", self.draft), *self.entries("location")):
            if (name := named["name"]) and not (_PLAIN_NAME.fullmatch(name) and folded(name)):
                fault = (
                    f"is called {quoted(name)}. A name may hold only letters, digits, spaces and ' . , & -"
                )
                self.problems.add(entry, fault)
        for entry, location in self.entries("location"):
            if name := location["name"]:
                if folded(name) in self.places:
                    self.problems.add(entry, "is listed twice.")
                self.places.setdefault(folded(name), name)

    def routes(self) -> None:
        joined, lanes = set(), 0
        for entry, route in self.entries("route"):
            typed = route["from"], route["to"]
            if ends := self.ends(entry, route):
                if (spelt := frozenset(map(folded, typed))) in joined:
                    self.problems.add(entry, "is listed twice. A double route is one entry with two colours.")
                joined.add(spelt)
                together = {place for end in ends for place in self.reach.get(end, {end})}
                self.reach |= dict.fromkeys(together, together)
            route["colours"] = [name and self.colour(entry, name) for name in route["colours"] or ()]
            lanes += len(route["colours"])
        if lanes > MAX_LANES:
            self.problems.add("The map", f"has {lanes} lanes, and the limit is {MAX_LANES}.")

    def contracts(self) -> None:
        for entry, contract in self.entries("contract"):
            ends = self.ends(entry, contract)
            if ends and self.draft["routes"] and not ends <= self.reach.get(contract["from"], set()):
                self.problems.add(entry, "is unreachable. No routes join its ends.")
        contracts = self.draft["contracts"]
        if contracts is not None and len(contracts) < min(CONTRACTS_NEEDED.values()):
            needs = listed([f"{seats} players need {needed}" for seats, needed in CONTRACTS_NEEDED.items()])
            self.problems.add("The map", f"has too few contracts, {len(contracts)}: {needs}.")

    def scenery(self) -> None:
        """Drawing takes time by the point and by the length."""
        section = self.draft.get("scenery") or {}
        paths = [
            [point for point in path or () if point]
            for key in ("town", "parks", "water", "islands", "canals", "walls")
            for path in section.get(key) or ()
        ]
        entry = "The `scenery` section"
        if (points := sum(map(len, paths))) > MAX_SCENERY_POINTS:
            self.problems.add(
                entry, f"has {counted(points, 'point')}, and the limit is {MAX_SCENERY_POINTS}."
            )
        if (
            length := sum(math.dist(*step) for path in paths for step in pairwise(path))
        ) > MAX_SCENERY_LENGTH:
            fault = f"has lines {math.ceil(length)} map widths long, and the limit is {MAX_SCENERY_LENGTH}."
            self.problems.add(entry, fault)

    def ends(self, entry: str, between: Entry) -> frozenset[str] | None:
        """Respells both ends, and returns them if they are two known places."""
        start, end = between["from"], between["to"]
        if start and end and folded(start) == folded(end):
            self.problems.add(entry, "ends where it starts.")
        between["from"], between["to"] = (name and self.place(entry, name) for name in (start, end))
        ends = frozenset(name for name in (between["from"], between["to"]) if name)
        return ends if len(ends) == 2 else None

    def place(self, entry: str, name: str) -> str | None:
        """A misspelt place stands for the one suggested, so that one slip makes one problem."""
        if folded(name) in self.places or not self.places:
            return self.places.get(folded(name))
        meant = self.places.get(self.problems.nearest(folded(name), self.places) or "")
        hint = f"Did you mean {quoted(meant)}?" if meant else "It is not among the locations."
        self.problems.add(entry, f"names an unknown place, {quoted(name)}. {hint}")
        return meant

    def colour(self, entry: str, name: str) -> str | None:
        colour = colour_named(name)
        if colour is not None and colour != WILD:
            return NAMES[colour]
        self.problems.add(entry, f"has an unknown colour, {quoted(name)}. Use {either(_LANE_COLOURS)}.")
        return None
