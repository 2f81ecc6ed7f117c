"""The rules again, for many games at once and without checks. A test replays such games on the engine."""

from itertools import pairwise

import numpy as np

from bot.games.amsterdam.model.cards import CARDS, WILD
from bot.games.amsterdam.rules.claims import Claimant
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.guessing import LONG_SHOT, Likelihoods, unseen_cards
from bot.games.amsterdam.rules.transport import MOST_SWEEPS, ROW, TOO_MANY_WILDS
from bot.games.amsterdam.rules.views import View
from bot.opponents.amsterdam.playouts.tables import FAR, Array, tables_of

BLIND = len(CARDS)  # in place of a face-up card
NOTHING = -1  # in place of a card, a lane or a contract
NOT_YET = 99  # turns left, before the last round

_OUT = -np.inf  # the height in the pile of a contract that is not in it


class Batch:
    """Each array's last axis is the game, and `at` lists some of the games. One seat moves in all of them.

    Games with the same `guess` have the same hidden cards, and as far as can be the same luck.
    """

    def __init__(self, view: View, likelihoods: Likelihoods, guess: Array, seed: int) -> None:
        board, players, me = view.board, view.players, view.me
        self.tables, self.seats, self.turn = tables_of(board), len(players), view.turn
        self.bonuses = np.array(board.merchandise_bonus(self.seats), np.int16)
        self.guess, self._guesses, self._chance = guess, guess.max() + 1, np.random.default_rng(seed)

        def each(values: object, kind: type = np.int8) -> Array:
            return np.repeat(np.array(values, kind)[..., None], len(guess), axis=-1)

        def spaces(seat: int) -> list[int]:
            by_lane = Claimant(board, view.owners, self.seats, seat, 0, ()).spaces_to_claim()
            return [FAR if count is None else count for count in by_lane]

        seats, contracts, hidden = range(self.seats), range(len(board.contracts)), unseen_cards(view)
        self.number = np.arange(len(guess))
        self.hands = each([me.hand if seat == me.seat else players[seat].shown for seat in seats])
        self.shown = each([player.shown for player in players])
        self.carts = each([player.carts for player in players])
        self.points = each([player.points for player in players], np.int16)
        self.merchandise = each([player.merchandise for player in players])
        self.spaces = each([spaces(seat) for seat in seats], np.uint8)
        self.lanes_at = each(
            [[sum(view.owners[x] == seat for x, _ in exits) for exits in board.exits] for seat in seats]
        )
        self.held = each([[seat == me.seat and c in me.contracts for c in contracts] for seat in seats], bool)
        self.deck, self.discards, self.row = (
            each([pile.count(card) for card in CARDS]) for pile in (hidden, view.discarded, view.row)
        )
        self.merchandise_left = each(view.merchandise)
        self.turns_left = each(NOT_YET if view.turns_left is None else view.turns_left)
        self.pile = self._chance.random((len(contracts), self._guesses), np.float32).take(guess, -1)
        self.pile[[*me.contracts, *me.offer]] = _OUT

        for seat, player in enumerate(players):
            if seat != me.seat:
                for _ in range(player.cards - sum(player.shown)):
                    self.hands[seat, self._top_cards(self.number), self.number] += 1
                odds = [likelihoods.get(seat, {}).get(number, 0) + LONG_SHOT for number in contracts]
                self._guess_contracts(seat, player.contracts, np.array(odds))

    @property
    def current(self) -> int:
        return (self.turn - 1) % self.seats

    def narrow(self, at: Array) -> None:
        """Go on with only these games."""
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray) and value is not self.bonuses:
                setattr(self, name, value.take(at, -1))

    def claim(self, at: Array, lane: Array, colour: Array, wilds: Array) -> None:
        seat, tables = self.current, self.tables
        length, twin = tables.length[lane], tables.twin[lane]
        for card, count in ((colour, length - wilds), (WILD, wilds)):
            self.hands[seat][card, at] -= count
            self.shown[seat][card, at] = np.maximum(self.shown[seat][card, at] - count, 0)
            self.discards[card, at] += count
        self.spaces[slice(None) if self.seats == 2 else seat, twin, at] = FAR
        self.spaces[:, lane, at] = FAR
        self.spaces[seat][lane, at] = 0
        for place in (tables.start[lane], tables.end[lane]):
            self.lanes_at[seat][place, at] += 1
        self.carts[seat][at] -= length
        self.points[seat][at] += tables.points[lane]
        won = np.minimum(tables.merchandise[lane], self.merchandise_left[at])
        self.merchandise[seat][at] += won
        self.merchandise_left[at] -= won
        self.refill(at[self.cards_to_draw()[at] == length])  # nothing else was left to turn up

    def cards_to_draw(self) -> Array:
        count: Array = (self.deck + self.discards).sum(0, np.int8)
        return count

    def draw(self, at: Array, card: Array) -> None:
        face_up = card != BLIND
        self.row[card[face_up], at[face_up]] -= 1
        self.shown[self.current][card[face_up], at[face_up]] += 1
        dealt = self.cards_to_draw()[at] > 0
        top = np.zeros_like(card)
        top[dealt] = self._top_cards(at[dealt])
        self.hands[self.current][np.where(face_up, card, top), at] += 1
        self.row[top, at] += face_up & dealt
        self._sweep(at[face_up])

    def refill(self, at: Array) -> None:
        self._turn_up(at)
        self._sweep(at)

    def offer(self, at: Array) -> Array:
        """The two top contracts, as far as there are any."""
        offer = np.full((2, len(at)), NOTHING)
        for drawn in offer:
            top = self.pile.take(at, -1).argmax(0)
            drawn[:] = np.where(self.pile[top, at] > _OUT, top, NOTHING)
            self.pile[top, at] = _OUT
        return offer

    def has_contracts(self) -> Array:
        left: Array = self.pile.max(0) > _OUT
        return left

    def keep(self, seat: int, at: Array, offer: Array, kept: Array) -> None:
        for drawn, keeps in zip(offer, kept, strict=True):
            self.held[seat][drawn[keeps], at[keeps]] = True
            returned = ~keeps & (drawn != NOTHING)
            self.pile[drawn[returned], at[returned]] = -1 - self.turn

    def end_turn(self) -> None:
        begun = self.turns_left < NOT_YET
        self.turns_left -= begun & (self.turns_left > 0)
        self.turns_left[~begun & (self.carts[self.current] <= LAST_ROUND_CARTS)] = self.seats
        self.turn += 1

    def bonus(self, merchandise: Array, seat: int) -> Array:
        held = merchandise[seat]
        bonus: Array = self.bonuses.take((merchandise > held).sum(0, np.int8)) * (held > 0)
        return bonus

    def scores(self, at: Array) -> tuple[Array, Array]:
        """By seat, the final score and the contracts completed."""
        tables, scores, completed = self.tables, self.points.take(at, -1), []
        for seat, score in enumerate(scores):
            contract, game = self.held[seat].take(at, -1).nonzero()
            spaces = self.spaces[seat].take(at[game], -1)
            reach = tables.distances(spaces, tables.contract_start[contract][None])
            joined = reach[tables.contract_end[contract], 0, np.arange(len(game))] == 0
            points = tables.contract_points[contract] * np.where(joined, 1, -1)
            score += np.bincount(game, points, len(at)).astype(np.int16)
            score += self.bonus(self.merchandise.take(at, -1), seat)
            completed.append(np.bincount(game[joined], minlength=len(at)))
        return scores, np.array(completed)

    def _guess_contracts(self, seat: int, count: int, odds: Array) -> None:
        """The first to finish in a race is as likely to as its odds say."""
        by_guess = odds[:, None] / self._chance.exponential(size=(len(odds), self._guesses))
        speeds = by_guess.astype(np.float32).take(self.guess, -1)
        for _ in range(count):
            contract = (speeds * (self.pile > _OUT)).argmax(0)
            self.held[seat][contract, self.number] = True
            self.pile[contract, self.number] = _OUT

    def _top_cards(self, at: Array) -> Array:
        deck = self.deck.take(at, -1)
        if (empty := ~deck.any(0)).any():
            self.deck[:, at[empty]] = deck[:, empty] = self.discards[:, at[empty]]
            self.discards[:, at[empty]] = 0
        for before, count in pairwise(deck):  # several times as fast as `cumsum`
            count += before
        luck = self._chance.random(self._guesses, np.float32)[self.guess[at]]
        cards: Array = (deck <= (luck * deck[-1]).astype(np.int8)).sum(0, np.int8)
        self.deck[cards, at] -= 1
        return cards

    def _turn_up(self, at: Array) -> None:
        if len(at):
            gaps = np.minimum(ROW - self.row.take(at, -1).sum(0), self.cards_to_draw()[at])
            for filled in range(gaps.max()):
                short = at[gaps > filled]
                self.row[self._top_cards(short), short] += 1

    def _sweep(self, at: Array) -> None:
        for _ in range(MOST_SWEEPS):
            at = at[self.row[WILD][at] >= TOO_MANY_WILDS]
            if not len(at):
                return
            others = sum(pile[:WILD].take(at, -1).sum(0) for pile in (self.row, self.deck, self.discards))
            at = at[others > ROW - TOO_MANY_WILDS]
            self.discards[:, at] += self.row[:, at]
            self.row[:, at] = 0
            self._turn_up(at)
