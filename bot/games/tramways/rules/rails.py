"""Where a player may lay rails."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.games.refusal import Illegal
from bot.games.tramways.model.town import MOUNTAIN, PLAIN, Link, Town, is_straight, side_towards, tiles_of
from bot.games.tramways.rules.payments import Need

Path = tuple[int, ...]

_SYMBOLS = {PLAIN: 1, MOUNTAIN: 2}


class Start(NamedTuple):
    """Where work on a link can begin."""

    edge: Path  # the square it comes from, and that of its first tile
    home: int  # the square of the location that the link starts at
    link: int | None = None  # the incomplete link that it works on
    old_exit: int | None = None  # when redirecting, the square that the tile points at now


class Draft(Struct, frozen=True):
    """Tiles laid so far in one action."""

    start: Start
    path: Path
    symbols: int
    stock: tuple[int, int]  # curved and straight tiles left


class Builder:
    """The town as one player may build in it. Menus, searches and the engine all step through `onward`."""

    def __init__(self, town: Town, seat: int) -> None:
        self.town, self.seat = town, seat
        self.stock = town.stock(seat)
        self._followed: dict[Path, Draft] = {}
        # By the edge that a tile would cross to lead into it.
        self._open_ends = {
            (link.path[-1], link.path[-2]): number
            for number, link in enumerate(town.links)
            if not town.is_complete(link)
        }
        termini = {end for link in town.links for end in link.ends}
        self._mine = {square for square, parcel in town.parcels.items() if parcel.owner == seat}
        self._symbols = [_SYMBOLS.get(ground, 0) for ground in town.terrain]
        for square in self._mine - termini:
            self._symbols[square] = 1

    @cached_property
    def starts(self) -> dict[Path, Start]:
        town, starts = self.town, []
        for number in town.links_of(self.seat, complete=False):
            path = town.links[number].path
            starts += [Start(path[-2:], path[0], number), Start(path[-3:-1], path[0], number, path[-1])]
        for square in sorted(town.location):
            if square in town.buildings or square in self._mine:
                for side, first in town.neighbours[square]:
                    if self._symbols[first] and not town.railed.get(first, 0) >> (side ^ 2) & 1:
                        starts.append(Start((square, first), square))
        return {start.edge: start for start in starts}

    def begin(self, start: Start) -> Draft:
        stock = list(self.stock)
        if start.old_exit is not None:
            ((_, entry, way_out),) = tiles_of((*start.edge, start.old_exit))
            stock[is_straight(entry, way_out)] += 1
        return Draft(start, start.edge, 0, (stock[0], stock[1]))

    def onward(self, draft: Draft) -> list[Draft]:
        """The draft with one more tile, for each way that tile could point."""
        start, path = draft.start, draft.path
        square, old_exit = path[-1], start.old_exit if len(path) == 2 else None
        cost = self._symbols[square] if old_exit is None else 1
        if not cost or square == start.home:
            return []
        entry, taken = side_towards(square, path[-2]), self._taken(draft)
        if taken >> entry & 1:
            return []
        (curved, straight), steps = draft.stock, []
        for side, beyond in self.town.neighbours[square]:
            if side != entry and not taken >> side & 1 and beyond != old_exit:
                stock = (curved, straight - 1) if is_straight(entry, side) else (curved - 1, straight)
                if -1 not in stock:
                    steps.append(Draft(start, (*path, beyond), draft.symbols + cost, stock))
        return steps

    def far_end(self, draft: Draft) -> int | None:
        """The square of the location that the link would reach if the action ended here."""
        path, town = draft.path, self.town
        facing, joined = path[-1], self._joined(draft) if self._open_ends else None
        if joined is not None:
            end = town.links[joined].path[0]
        elif facing in town.buildings or (
            facing in self._mine and facing in town.location and facing not in path[1:-1]
        ):
            end = facing
        else:
            return None
        return None if town.location[end] == town.location[draft.start.home] else end

    def need(self, draft: Draft) -> Need | None:
        """What must be played to end the action here; None if it cannot end here."""
        path, town = draft.path, self.town
        if len(path) < 3:
            return None
        if (end := self.far_end(draft)) is not None:
            return Need((tuple(sorted({town.icon(draft.start.home), town.icon(end)})),), draft.symbols)
        blocked = self._taken(draft) >> side_towards(path[-1], path[-2]) & 1
        return (
            Need(rails=draft.symbols) if town.terrain[path[-1]] in (PLAIN, MOUNTAIN) and not blocked else None
        )

    def follow(self, path: Path) -> Draft:
        """The draft of a whole action, which must be legal."""
        if path in self._followed:
            return self._followed[path]
        if path[:2] not in self.starts:
            raise Illegal("bad-start")
        draft = self.begin(self.starts[path[:2]])
        for square in path[2:]:
            if (step := next((d for d in self.onward(draft) if d.path[-1] == square), None)) is None:
                raise Illegal("tile-does-not-fit")
            draft = step
        if self.need(draft) is None:
            raise Illegal("bad-end")
        self._followed[path] = draft
        return draft

    def built(self, draft: Draft) -> Town:
        """The link worked on becomes the last of the town's."""
        start, path, links, joined = draft.start, draft.path, self.town.links, self._joined(draft)
        if start.link is not None:
            path = links[start.link].path[: -2 if start.old_exit is None else -3] + path
        if joined is not None:
            path += links[joined].path[-3::-1]
        kept = (link for number, link in enumerate(links) if number not in (start.link, joined))
        return replace(self.town, links=(*kept, Link(self.seat, path)))

    def _joined(self, draft: Draft) -> int | None:
        """The player's other incomplete link, if the last tile leads into its open end."""
        link = self._open_ends.get((draft.path[-2], draft.path[-1]))
        mine = link is not None and link != draft.start.link and self.town.links[link].owner == self.seat
        return link if mine else None

    def _taken(self, draft: Draft) -> int:
        """The sides of the next square that carry a rail, with the draft down and a redirected tile up."""
        start, path, square = draft.start, draft.path, draft.path[-1]
        taken = self.town.railed.get(square, 0)
        if start.old_exit is not None and square == path[1]:
            taken &= ~(1 << side_towards(square, path[0]) | 1 << side_towards(square, start.old_exit))
        if path.count(square) > 1:
            for laid, entry, way_out in tiles_of(path):
                taken |= 1 << entry | 1 << way_out if laid == square else 0
        return taken
