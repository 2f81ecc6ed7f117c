"""What the cards left by a round's actions bring in Administration. A hand has a bit for each card."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.tramways.model.cards import CALM, MONEY, PASSENGER, WORKER
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.administration import ways_to_play
from bot.games.tramways.rules.effects import Actor
from bot.opponents.tramways.expert.outlook import Outlook

_ENOUGH_CASH = 9  # for any card's Consequence
_PLAYABLE = {*MONEY, WORKER, CALM, PASSENGER}


def bits(cards: Iterable[int]) -> int:
    return sum([1 << card for card in cards])


def cards_of(hand: int) -> list[int]:
    cards = []
    while hand:
        cards.append(card := hand.bit_length() - 1)
        hand ^= 1 << card
    return cards


class Outcome(NamedTuple):
    worth: float  # of all but the cash
    cash: int
    workers: int
    step: int
    played: int


class Leftovers:
    """`pool` is the cards that are not in hand yet: only so many of them can be played."""

    def __init__(self, outlook: Outlook, pool: int = 0) -> None:
        self.outlook, self.pool, self.view = outlook, pool, outlook.view
        self.hard = self.view.position.tallies[outlook.seat].hard
        self._calming = bits(card for card, face in enumerate(self.view.cards) if CALM in face.icons)
        self.passengers = bits(card for card, face in enumerate(self.view.cards) if PASSENGER in face.icons)
        self._playable = bits(
            card for card, face in enumerate(self.view.cards) if _PLAYABLE & set(face.icons)
        )
        position = self.view.position
        for square in list(position.town.buildings)[:1]:
            position = position.with_passenger(square, waiting=False)
        self._position = position
        self._ways: dict[tuple[int, int, int], list[tuple[Tally, bool, bool]]] = {}
        self.keeping = cache(outlook.deck.keeping)
        self._kept = cache(lambda hand: sum(map(self.keeping, cards_of(hand))))
        self._idle = bits(card for card in outlook.deck.cards if self.keeping(card) >= 0) & ~self._playable
        self._outcomes: dict[tuple[int, int, int, float, bool, int], Outcome] = {}

    def best(
        self, hand: int, workers: int, step: int, passenger: float, discarded: bool = False, room: int = 0
    ) -> Outcome:
        """`passenger` is the worth of adding one. Cards that calm come last, when there is most stress."""
        if self.outlook.last:
            hand &= self._playable if room else self._playable & ~self.pool
        key = hand, workers, step, passenger if hand & self.passengers else 0, discarded, room
        if found := self._outcomes.get(key):
            return found
        if not hand:
            best = Outcome(self.outlook.staff(Tally(0, 0, workers, step, self.hard)), 0, workers, step, 0)
        elif idle := hand & self._idle:
            best = self.best(hand ^ idle, workers, step, passenger, discarded, room)
            best = Outcome(best.worth + self._kept(idle), *best[1:])
        else:
            first = hand & ~self._calming or hand
            bit, dollar = first & -first, self.outlook.dollar
            card, rest = bit.bit_length() - 1, hand ^ bit
            best = self.best(rest, workers, step, passenger, discarded, room)
            best = Outcome(best.worth + self.keeping(card), *best[1:])
            for after, adds, discards in self._ways_to_play(card, workers, step):
                then = self.best(
                    rest,
                    after.workers,
                    after.step,
                    0 if adds else passenger,
                    discarded or discards,
                    room - bool(bit & self.pool),
                )
                worth = then.worth + after.hp + adds * passenger
                cash = then.cash + after.cash - _ENOUGH_CASH - (discarded and discards)
                if worth + dollar * cash > best.worth + dollar * best.cash:
                    best = Outcome(worth, cash, then.workers, then.step, then.played | bit)
        self._outcomes[key] = best
        return best

    def _ways_to_play(self, card: int, workers: int, step: int) -> list[tuple[Tally, bool, bool]]:
        """The counters after each, whether it adds a passenger, and whether it is a discard."""
        if (card, workers, step) not in self._ways:
            seat, unwanted, ways = self.outlook.seat, self.keeping(card) < 0, {}
            if unwanted or self._playable >> card & 1:
                tally = Tally(_ENOUGH_CASH, 0, workers, step, self.hard)
                position = replace(self._position, tallies=(tally,) * len(self._position.tallies))
                ways = ways_to_play(Actor(self.view.edition, position, seat, (card,)), card, discarded=False)
            self._ways[card, workers, step] = [
                (after.tallies[seat], bool(action.squares), not action.slots)
                for action, after in ways.items()
                if action.slots or unwanted
            ]
        return self._ways[card, workers, step]
