"""What a card adds to the hands of later rounds."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from bot.games.tramways.model import cards as icons
from bot.games.tramways.model.cards import Card
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.rules.views import View
from bot.opponents.tramways.expert.weights import weights

# Each further one of these in a hand is worth half of the one before. The other traits simply add up.
SCARCE = (
    icons.UPGRADE_LINK, icons.UPGRADE_BUILDING, icons.CONSTRUCT, icons.WORKER, icons.CALM, icons.PASSENGER,
    *icons.TYPES, "rails",
)  # fmt: skip
TRAITS = (*SCARCE, "symbols", "dollars", "label", "fee", "costs_stress", "costs_hp", "void")
_STRIP = 0.5  # points for any card at all


@lru_cache(maxsize=2048)
def traits(face: Card) -> Counter[str]:
    found = Counter(icon for icon in face.icons if icon in SCARCE)
    for icon in face.icons:
        if icon in icons.RAILS:
            found.update(rails=1, symbols=icons.RAILS[icon])
        elif icon in icons.MONEY:
            found.update(dollars=icons.MONEY[icon])
        elif icon not in SCARCE:
            found.update(label=1)
    found.update(fee=face.fee, void=face.void)
    found.update(costs_stress=face.consequence == "stress", costs_hp=face.consequence == "hp")
    return +found


def counted(faces: Iterable[Card]) -> Counter[str]:
    found: Counter[str] = Counter()
    for face in faces:
        found.update(traits(face))
    return found


class Deck:
    def __init__(self, view: View) -> None:
        self.view, self.round = view, max(1, view.round)
        self.cards = (*view.me.hand, *view.me.draw, *view.players[view.me.seat].discards)
        self.traits = counted(view.cards[card] for card in self.cards)
        self._limit = view.position.hand_limit(view.me.seat)
        self._weights = {
            after + 1: dict(zip(TRAITS, weights(TRAITS, after), strict=True)) for after in range(ROUNDS)
        }
        self._held: dict[tuple[int, int], float] = {}
        self._usual: dict[int, float] = {}

    def held(self, card: int, when: int) -> float:
        """What it adds to the hand of round `when`, given the cards that are likely to be beside it."""
        if (card, when) not in self._held:
            worth, fading = 0.0, 1 - self._drawn(when) / 2
            for trait, count in traits(self.view.cards[card]).items():
                others = self.traits[trait] - count * (card in self.cards)
                share = fading**others * 2 * (1 - 0.5**count) if trait in SCARCE else count
                worth += self._weights[when][trait] * share
            self._held[card, when] = worth
        return self._held[card, when]

    def owning(self, card: int, after: int = 0) -> float:
        """In the rounds after this or a later one. It takes a usual card's place, unless it is chosen."""
        worth, after = 0.0, after or self.round
        for when in range(after + 1, ROUNDS):
            worth += self._drawn(when) * (self.held(card, when) - self.usual(when))
        return worth + (max(0, self.held(card, ROUNDS)) if after < ROUNDS else 0)

    def keeping(self, card: int) -> float:
        """A card kept takes the place of one drawn, or before the last round, of one chosen."""
        if self.round == ROUNDS:
            return 0
        if self.round == ROUNDS - 1:
            return min(0, self.held(card, ROUNDS - 1) - self.usual(ROUNDS - 1) - _STRIP) / 2
        pile, spent = len(self.view.me.draw), max(1, len(self.cards) - len(self.view.me.draw) - 1)
        comes_back = min(1, max(0, self._limit - 1 - pile) / spent)
        return (1 - comes_back) * (self.held(card, self.round + 1) - self.usual(self.round + 1))

    def usual(self, when: int) -> float:
        if when not in self._usual:
            self._usual[when] = sum([self.held(card, when) for card in self.cards]) / max(1, len(self.cards))
        return self._usual[when]

    def _drawn(self, when: int) -> float:
        """The chance that a card is in the hand of round `when`. The deck grows by a card or two a round."""
        size = len(self.cards) + 1.4 * (when - self.round)
        return 1 if when == ROUNDS else self._limit / max(self._limit, size)
