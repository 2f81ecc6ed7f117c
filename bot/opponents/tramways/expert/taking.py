"""What taking a card is worth: in the round to be played with it, and in later ones."""

from functools import cached_property

from bot.games.tramways.model.actions import OpenBook, Take
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.bidding import takes
from bot.opponents.tramways.expert.outlook import ACTIONS
from bot.opponents.tramways.expert.search import Effort, Search
from bot.opponents.tramways.expert.weights import weights

_TRIED = 0.65  # how far a short search with the card is trusted, against what such a card usually brings
_STRIP = 0.5  # points for any card in hand


class Taking:
    def __init__(self, search: Search, effort: Effort) -> None:
        self.search, self.outlook, self.view = search, search.outlook, search.outlook.view
        self.deck, self.tally = self.outlook.deck, self.view.actor.tally
        self._effort = Effort(*(max(2, size // 2) for size in effort))
        self._actions = self.view.actions_left - 1 if self.view.phase in ACTION_PHASES else ACTIONS
        self._parcel = max(0, *weights(("parcels",), self.outlook.round))
        self._rounds: dict[tuple[frozenset[int], Tally], float] = {}

    def roughly(self, card: int) -> float:
        """Without a search."""
        return self._now(card) + self._later(card)

    def best_way(self, card: int) -> Take:
        """A Void costs a card."""
        if self.view.phase is not Phase.CARDS and self.view.phase is not Phase.AUCTION:
            return Take(card)
        return max(
            takes(self.view.cards, self.view.me.hand, card),
            key=lambda take: self._usually(*self._after(take)),
        )

    def worth(self, action: Take | OpenBook, *, steps: int = 0) -> float:
        """`steps` of stress come with it."""
        if isinstance(action, OpenBook):
            book = self.view.books[action.book]
            assert book.top is not None
            return self._best_of(book.cards - 1, self.roughly(book.top))
        if action.card is None:
            return self._best_of(1, self._unseen[0]) + self.round(frozenset(self.view.me.hand), self.tally)
        hand, tally = self._after(action)
        return self.round(hand, tally.stressed(steps)) + self._later(action.card)

    def round(self, hand: frozenset[int], tally: Tally) -> float:
        """What the rest of this round would come to."""
        if (hand, tally) not in self._rounds:
            tried = self.search.plans(self.search.root, hand, tally, self._actions, self._effort)[0].worth
            self._rounds[hand, tally] = _TRIED * tried + (1 - _TRIED) * self._usually(hand, tally)
        return self._rounds[hand, tally]

    def _usually(self, hand: frozenset[int], tally: Tally) -> float:
        return sum(map(self._now, sorted(hand))) + self.outlook.counters(tally)

    def _after(self, take: Take) -> tuple[frozenset[int], Tally]:
        assert take.card is not None
        hand = frozenset((*self.view.me.hand, take.card)) - {take.discard}
        return hand, self.tally if take.discard is None else self.tally.after_consequence(
            self.view.cards[take.discard]
        )

    def _now(self, card: int) -> float:
        return (_STRIP + self.deck.held(card, self.deck.round)) * self._actions / ACTIONS

    def _later(self, card: int) -> float:
        return self.deck.owning(card) + self._parcel * (card in self.view.edition.parcel)

    def _best_of(self, covered: int, known: float) -> float:
        """What the best is expected to be, of a known card and of some that are covered."""
        worths = [max(known, worth) for worth in self._unseen]
        shares = [(rank / len(worths)) ** covered if rank else 0 for rank in range(len(worths) + 1)]
        best = sum(worth * (shares[rank + 1] - shares[rank]) for rank, worth in enumerate(worths))
        return best if covered else known

    @cached_property
    def _unseen(self) -> list[float]:
        """The worths of the Development cards that may be covered, the least first."""
        view = self.view
        seen = {*self.deck.cards, *view.development_row, *(book.top for book in view.books)}
        seen.update(card for player in view.players for card in player.discards)
        return sorted(self.roughly(card) for card in view.edition.development if card not in seen) or [0]
