"""All that an action can change, apart from cards. It is public, and never changes: it is replaced."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games.tramways.model.cards import INDUSTRY
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.model.town import Town

_HAND, _LARGEST_HAND = 7, 9
LINK_POINTS, CASH_PER_POINT = 3, 10


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    town: Town
    tallies: tuple[Tally, ...]
    supply: tuple[int, ...]  # building tiles, each known by its card

    def with_tally(self, seat: int, tally: Tally) -> "Position":
        return Position(self.town, (*self.tallies[:seat], tally, *self.tallies[seat + 1 :]), self.supply)

    def giving(self, seat: int, cash: int = 0, hp: int = 0, workers: int = 0) -> "Position":
        return self.with_tally(seat, self.tallies[seat].plus(cash, hp, workers))

    def with_passenger(self, square: int, *, waiting: bool = True) -> "Position":
        building = replace(self.town.buildings[square], passenger=waiting)
        return replace(self, town=replace(self.town, buildings=self.town.buildings | {square: building}))

    def hand_limit(self, seat: int) -> int:
        built = sum(b.owner == seat and b.type == INDUSTRY for b in self.town.buildings.values())
        return min(_HAND + built, _LARGEST_HAND)

    def points(self, seat: int) -> tuple[int, int, int, int]:
        """For HP, links, cash and stress."""
        tally, links = self.tallies[seat], len(self.town.links_of(seat, complete=True))
        return tally.hp, LINK_POINTS * links, tally.cash // CASH_PER_POINT, -tally.stress

    def score(self, seat: int) -> int:
        return sum(self.points(seat))
