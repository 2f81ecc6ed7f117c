"""The best use, in Administration, of the cards that the actions leave."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.games.tramways.model.actions import Administer
from bot.games.tramways.model.cards import CALM
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.administration import ways_to_play
from bot.games.tramways.rules.effects import Actor
from bot.opponents.tramways.evaluation import network
from bot.opponents.tramways.forecast import Forecast

_ENOUGH_CASH = 4  # more changes nothing about which cards can be played


class Outcome(NamedTuple):
    tally: Tally
    rest: float  # the worth of the cards kept and the passengers added
    first: Administer | None


class AdministrationPlanner:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast, self.view = forecast, forecast.view
        position, town = self.view.position, self.view.position.town
        mine, now = network(town, forecast.seat), forecast.board(position)
        gains = {
            at: forecast.board(position.with_passenger(at)) - now if town.location[at] in mine else -0.1
            for at in town.empty_buildings()
        }
        self.stops = sorted(gains, key=lambda at: -gains[at])  # where a passenger is most wanted
        self._passenger = max(gains.values(), default=0)
        self._ways: dict[tuple[int, Tally, bool], list[tuple[Administer, Tally]]] = {}
        self._outcomes: dict[tuple[tuple[int, ...], Tally, bool], Outcome] = {}

    def worth(self, hand: tuple[int, ...], tally: Tally, *, acting: bool = False) -> float:
        """Of the counters and the hand together, once Administration is over."""
        spare = max(0, tally.cash - _ENOUGH_CASH)
        outcome = self.best(hand, tally.plus(-spare, -tally.hp), discarded=False)
        return self.forecast.counters(outcome.tally.plus(spare, tally.hp), acting=acting) + outcome.rest

    def best(self, hand: tuple[int, ...], tally: Tally, discarded: bool) -> Outcome:
        """Cards that calm are played last, when there is most stress to take off."""
        cards = self.view.cards
        return self._best(tuple(sorted(hand, key=lambda c: (CALM in cards[c].icons, c))), tally, discarded)

    def _best(self, hand: tuple[int, ...], tally: Tally, discarded: bool) -> Outcome:
        if not hand:
            return Outcome(tally, 0, None)
        if (hand, tally, discarded) not in self._outcomes:
            kept = self._best(hand[1:], tally, discarded)
            ways = [Outcome(kept.tally, kept.rest + self.forecast.keeping(hand[0]), kept.first)]
            for action, after in self._ways_to_play(hand[0], tally, discarded):
                then = self._best(hand[1:], after, discarded or not action.slots)
                ways.append(Outcome(then.tally, then.rest + self._passenger * len(action.squares), action))
            best = max(ways, key=lambda way: self.forecast.counters(way.tally) + way.rest)
            self._outcomes[hand, tally, discarded] = best
        return self._outcomes[hand, tally, discarded]

    def _ways_to_play(self, card: int, tally: Tally, discarded: bool) -> list[tuple[Administer, Tally]]:
        if (card, tally, discarded) not in self._ways:
            seat = self.forecast.seat
            actor = Actor(self.view.edition, self.view.position.with_tally(seat, tally), seat, (card,))
            unwanted = self.forecast.keeping(card) < 0
            self._ways[card, tally, discarded] = [
                (replace(action, squares=tuple(self.stops[: len(action.squares)])), after.tallies[seat])
                for action, after in ways_to_play(actor, card, discarded).items()
                if 0 < len(action.slots) < 3 or (unwanted and not action.slots)
            ]
        return self._ways[card, tally, discarded]
