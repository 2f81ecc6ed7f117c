"""A player's public counters, and the stress track."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games.tramways.model.cards import Card

_TRACK, _HARD_TRACK = (1, 2, 3, 5, 8, 13, 21), (1, 3, 5, 8, 13, 21)
WORST_STRESS = 21


class Tally(Struct, frozen=True, forbid_unknown_fields=True):
    cash: int
    hp: int
    workers: int
    step: int  # on the stress track
    hard: bool

    @property
    def track(self) -> tuple[int, ...]:
        return _HARD_TRACK if self.hard else _TRACK

    @property
    def stress(self) -> int:
        return self.track[self.step]

    @property
    def worker_limit(self) -> int:
        return 1 if self.hard else 2

    def plus(self, cash: int = 0, hp: int = 0, workers: int = 0) -> "Tally":
        workers = min(self.workers + workers, self.worker_limit)
        return Tally(self.cash + cash, self.hp + hp, workers, self.step, self.hard)

    def stressed(self, steps: int = 1) -> "Tally":
        """Each step that lands on the last space, or is blocked there, costs 1 HP."""
        if not steps:
            return self
        last = len(self.track) - 1
        lost = min(steps, max(0, self.step + steps - last + 1))
        return replace(self, step=min(last, self.step + steps), hp=self.hp - lost)

    def calmed(self) -> "Tally":
        return replace(self, step=max(0, self.step - 1))

    def after_consequence(self, card: Card) -> "Tally":
        """Cash is paid as far as it goes; whoever plays a card by choice checks first that it goes."""
        if card.consequence is None:
            return self
        if card.consequence == "stress":
            return self.stressed()
        return self.plus(cash=-min(card.fee, self.cash), hp=-(card.consequence == "hp"))


def first_tally(*, hard: bool) -> Tally:
    return Tally(cash=3, hp=0, workers=0, step=0, hard=hard).plus(workers=2)
