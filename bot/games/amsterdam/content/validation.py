"""Reading a map file as someone saved it, and saying all that is wrong with it."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import msgspec

from bot.games.amsterdam.model import edition
from bot.games.amsterdam.model.cards import GREY, NAMES, WILD
from bot.games.amsterdam.model.edition import CONTRACTS_NEEDED, MapFile
from bot.games.files.names import check_name
from bot.games.files.problems import Problems, quoted
from bot.games.files.syntax import parse
from bot.games.files.values import FileFormat, checked
from bot.games.reader.spelling import folded
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import either

_FORMAT = FileFormat(
    "amsterdam",
    MapFile,
    spellings=dict.fromkeys(("color", "colors", "colour"), "colours"),
    entries={
        "locations": Template("Location {number}"),
        "routes": Template("Route {number}"),
        "contracts": Template("Contract {number}"),
        "captions": Template("Caption {number}"),
    },
    naming_keys=("name", "from", "to"),
)
_LANE_COLOURS = (*NAMES[:WILD], NAMES[GREY])
_OTHER_SPELLINGS = {"gray": "grey"}
_OVER_LIMIT = Template("{entry} has {amount}, and the limit is {limit}.")
_FEW_CONTRACTS = Template(
    "The map has too few contracts, {count}: "
    "2 players need {two}, 3 players need {three} and 4 players need {four}."
)

Entry = dict[str, Any]


def read_map(content: bytes) -> MapFile:
    return check_map(parse(content))


def check_map(document: Entry) -> MapFile:
    """The map, with each name and colour in its one spelling."""
    problems = Problems()
    draft = checked(document, _FORMAT, problems)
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

    def entries(self, key: str) -> Iterator[tuple[str, Entry]]:
        for number, entry in enumerate(self.draft[key] or (), 1):
            if entry is not None:
                yield _FORMAT.entry_name(key, number, entry), entry

    def locations(self) -> None:
        for entry, named in ((tr("The map"), self.draft), *self.entries("locations")):
            for name in filter(None, (named["name"], named.get("label"))):
                check_name(name, entry, self.problems)
        for entry, location in self.entries("locations"):
            if name := location["name"]:
                if folded(name) in self.places:
                    self.problems.add(tr("{entry} is listed twice.", entry=entry))
                self.places.setdefault(folded(name), name)

    def routes(self) -> None:
        joined, lanes = set(), 0
        for entry, route in self.entries("routes"):
            typed = route["from"], route["to"]
            if ends := self.ends(entry, route):
                if (spelt := frozenset(map(folded, typed))) in joined:
                    hint = tr("A double route is one entry with two colours.")
                    self.problems.add(tr("{entry} is listed twice.", entry=entry), hint)
                joined.add(spelt)
                together = {place for end in ends for place in self.reach.get(end, {end})}
                self.reach |= dict.fromkeys(together, together)
            route["colours"] = [name and self.colour(entry, name) for name in route["colours"] or ()]
            lanes += len(route["colours"])
        if lanes > edition.MAX_LANES:
            self.over_limit(tr("The map"), ntr("{count} lane", "{count} lanes", lanes), edition.MAX_LANES)

    def contracts(self) -> None:
        for entry, contract in self.entries("contracts"):
            ends = self.ends(entry, contract)
            if ends and self.draft["routes"] and not ends <= self.reach.get(contract["from"], set()):
                self.problems.add(tr("{entry} is unreachable. No routes join its ends.", entry=entry))
        contracts = self.draft["contracts"]
        if contracts is not None and len(contracts) < min(CONTRACTS_NEEDED.values()):
            two, three, four = CONTRACTS_NEEDED.values()
            self.problems.add(_FEW_CONTRACTS(count=len(contracts), two=two, three=three, four=four))

    def scenery(self) -> None:
        """Drawing takes time by the point and by the length."""
        section = self.draft.get("scenery") or {}
        paths = [
            [point for point in path or () if point]
            for key in ("town", "parks", "water", "islands", "canals", "walls")
            for path in section.get(key) or ()
        ]
        entry = tr("The `{key}` section", key="scenery")
        if (points := sum(map(len, paths))) > edition.MAX_SCENERY_POINTS:
            self.problems.add(
                ntr(
                    "{entry} has {count} point, and the limit is {limit}.",
                    "{entry} has {count} points, and the limit is {limit}.",
                    points,
                    entry=entry,
                    limit=edition.MAX_SCENERY_POINTS,
                )
            )
        length = math.ceil(sum(math.dist(*step) for path in paths for step in pairwise(path)))
        if length > edition.MAX_SCENERY_LENGTH:
            amount = ntr("lines {count} map width long", "lines {count} map widths long", length)
            self.over_limit(entry, amount, edition.MAX_SCENERY_LENGTH)

    def over_limit(self, entry: str, amount: str, limit: int) -> None:
        self.problems.add(_OVER_LIMIT(entry=entry, amount=amount, limit=limit))

    def ends(self, entry: str, between: Entry) -> frozenset[str] | None:
        """Respells both ends, and returns them if they are two known places."""
        start, end = between["from"], between["to"]
        if start and end and folded(start) == folded(end):
            self.problems.add(tr("{entry} ends where it starts.", entry=entry))
        between["from"], between["to"] = (name and self.place(entry, name) for name in (start, end))
        ends = frozenset(name for name in (between["from"], between["to"]) if name)
        return ends if len(ends) == 2 else None

    def place(self, entry: str, name: str) -> str | None:
        """A misspelt place stands for the one suggested, so that one slip makes one problem."""
        if folded(name) in self.places or not self.places:
            return self.places.get(folded(name))
        meant = self.places.get(self.problems.nearest(folded(name), self.places) or "")
        hint = (
            tr("Did you mean {name}?", name=quoted(meant)) if meant else tr("It is not among the locations.")
        )
        self.problems.add(tr("{entry} names an unknown place, {name}.", entry=entry, name=quoted(name)), hint)
        return meant

    def colour(self, entry: str, name: str) -> str | None:
        spelt = folded(name).removesuffix("s")
        if (colour := _OTHER_SPELLINGS.get(spelt, spelt)) in _LANE_COLOURS:
            return colour
        hint = tr("Use {colours}.", colours=either(_LANE_COLOURS))  # as a file spells them
        self.problems.add(tr("{entry} has an unknown colour, {name}.", entry=entry, name=quoted(name)), hint)
        return None
