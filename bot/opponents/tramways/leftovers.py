"""The best use, in Administration, of the cards that the actions leave."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.games.tramways.model.actions import Administer
from bot.games.tramways.model.cards import CALM
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.administration import ways_to_play
from bot.games.tramways.rules.effects import Actor
from bot.opponents.tramways.appraisal import network
from bot.opponents.tramways.outlook import Outlook

_ENOUGH_CASH = 4  # more changes nothing about which cards can be played


class Settled(NamedTuple):
    tally: Tally
    rest: float  # the worth of the cards kept and the passengers added
    first: Administer | None


class Leftovers:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.view = outlook, outlook.view
        position, town = self.view.position, self.view.position.town
        mine, now = network(town, outlook.seat), outlook.board(position)
        gains = {
            at: outlook.board(position.with_passenger(at)) - now if town.location[at] in mine else -0.1
            for at in town.empty_buildings()
        }
        self.stops = sorted(gains, key=lambda at: -gains[at])  # where a passenger is most wanted
        self._passenger = max(gains.values(), default=0)
        self._ways: dict[tuple[int, Tally, bool], list[tuple[Administer, Tally]]] = {}
        self._settled: dict[tuple[tuple[int, ...], Tally, bool], Settled] = {}

    def worth(self, hand: tuple[int, ...], tally: Tally, *, acting: bool = False) -> float:
        """Of the counters and the hand together, once Administration is over."""
        spare = max(0, tally.cash - _ENOUGH_CASH)
        settled = self.settle(hand, tally.plus(-spare, -tally.hp), discarded=False)
        return self.outlook.counters(settled.tally.plus(spare, tally.hp), acting=acting) + settled.rest

    def settle(self, hand: tuple[int, ...], tally: Tally, discarded: bool) -> Settled:
        """Cards that calm are played last, when there is most stress to take off."""
        cards = self.view.cards
        return self._settle(tuple(sorted(hand, key=lambda c: (CALM in cards[c].icons, c))), tally, discarded)

    def _settle(self, hand: tuple[int, ...], tally: Tally, discarded: bool) -> Settled:
        if not hand:
            return Settled(tally, 0, None)
        if (hand, tally, discarded) not in self._settled:
            kept = self._settle(hand[1:], tally, discarded)
            ways = [Settled(kept.tally, kept.rest + self.outlook.keeping(hand[0]), kept.first)]
            for play, after in self._ways_to_play(hand[0], tally, discarded):
                then = self._settle(hand[1:], after, discarded or not play.slots)
                ways.append(Settled(then.tally, then.rest + self._passenger * len(play.squares), play))
            best = max(ways, key=lambda way: self.outlook.counters(way.tally) + way.rest)
            self._settled[hand, tally, discarded] = best
        return self._settled[hand, tally, discarded]

    def _ways_to_play(self, card: int, tally: Tally, discarded: bool) -> list[tuple[Administer, Tally]]:
        if (card, tally, discarded) not in self._ways:
            seat = self.outlook.seat
            actor = Actor(self.view.edition, self.view.position.with_tally(seat, tally), seat, (card,))
            unwanted = self.outlook.keeping(card) < 0
            self._ways[card, tally, discarded] = [
                (replace(play, squares=tuple(self.stops[: len(play.squares)])), after.tallies[seat])
                for play, after in ways_to_play(actor, card, discarded).items()
                if 0 < len(play.slots) < 3 or (unwanted and not play.slots)
            ]
        return self._ways[card, tally, discarded]
