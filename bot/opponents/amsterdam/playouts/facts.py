"""What the network is told about a game. A seat looks at no cards or contracts but its own."""

from typing import Any, NamedTuple

import numpy as np

from bot.games.amsterdam.model.cards import GREY, WILD
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.opponents.amsterdam.playouts.batch import NOT_YET, Batch
from bot.opponents.amsterdam.playouts.demand import demand_of
from bot.opponents.amsterdam.playouts.progress import progress
from bot.opponents.amsterdam.playouts.tables import USUAL_CARTS, Array

# What brings each fact about a lane to about 1. They are whole numbers, which are quicker to find.
_LANE_UNITS = [*[5] * 8, 2, 4, 1, 3, 1, 1, 2, 2, 1, 1, 1, 1, 1, 2, 2, 1, 1, 12, 12, 1]
LANE_SCALES = 1 / np.array(_LANE_UNITS, np.float32)


class Facts(NamedTuple):
    """The last axis is the game."""

    game: Array  # by fact
    lanes: Array  # by lane and fact, of which the last is whether it is closed
    colours: Array  # by colour and fact
    hand: Array  # by card
    legal: Array  # by option

    def part(self, games: slice) -> "Facts":
        return Facts(*(each[..., games] for each in self))


class Sight:
    """One seat's side of some of the games. Arrays about rivals are by rival."""

    def __init__(self, batch: Batch, seat: int, at: Array, held: Array, *, second: bool) -> None:
        self.batch, self.tables, self.seat, self.second = batch, batch.tables, seat, second
        self.rivals = rivals = [(seat + later) % batch.seats for later in range(1, batch.seats)]
        self.carts, self.points, self.merchandise = (
            each.take(at, -1) for each in (batch.carts, batch.points, batch.merchandise)
        )
        self.row, self.discards, self.spaces, self.lanes_at = (
            each.take(at, -1) for each in (batch.row, batch.discards, batch.spaces, batch.lanes_at)
        )
        self.turns_left, self.merchandise_left = batch.turns_left[at], batch.merchandise_left[at] > 0
        self.has_contracts = batch.has_contracts()[at]
        hands, self.shown = batch.hands.take(at, -1), batch.shown.take(at, -1)[rivals]
        self.hand, self.cards = hands[seat], hands.sum(1, np.int8)
        self.unseen = batch.deck.take(at, -1) + (hands[rivals] - self.shown).sum(0, np.int8)
        self.to_draw = batch.cards_to_draw()[at]
        self.contracts = batch.held.sum(1, np.int8).take(at, -1)[rivals].clip(1)  # even before they choose

        self.length = self.tables.length[:, None]
        self.closed = (self.spaces[seat] != self.length.view(np.uint8)) | (self.length > self.carts[seat])
        self.in_colour = self._by_lane(self.hand)
        self.lacking = np.maximum(self.length - self.in_colour, 0)
        self.progress = progress(self.tables, self.spaces[seat], held, self.carts[seat], self.lacking)
        self.demand = demand_of(self.tables)
        self.interests = [self.demand.interest(self.spaces[rival] == 0) for rival in rivals]

        after = self.merchandise.copy()
        after[seat] += self.merchandise_left
        self.bonuses, later = (
            np.array([batch.bonus(each, other) for other in range(batch.seats)])
            for each in (self.merchandise, after)
        )
        self.swing = ((later - self.bonuses)[seat] + (self.bonuses - later)[rivals].max(0)).clip(0, 12)

    def facts(self) -> Facts:
        lanes = self._lanes()
        return Facts(self._game(), lanes, self._colours(), self.hand, self._legal())

    def _by_lane(self, cards: Array) -> Array:
        """The cards of each lane's colour, or for a grey one of the commonest."""
        by_colour = np.empty((GREY + 1, cards.shape[1]), np.int8)
        by_colour[:WILD], by_colour[GREY] = cards[:WILD], cards[:WILD].max(0)
        by_lane: Array = by_colour[self.tables.colour]
        return by_lane

    def _lanes(self) -> Array:
        tables, length, lacking = self.tables, self.length, self.lacking
        short, left = np.maximum(lacking - self.hand[WILD], 0), self.carts[self.seat] - length
        merchandise = tables.merchandise[:, None] * self.merchandise_left
        mine, theirs = self.lanes_at[self.seat] > 0, self.lanes_at[self.rivals]
        visited, loose = theirs.max(0) > 0, (theirs == 1).any(0).view(np.int8)
        their_cards = (self.shown[:, :WILD] + self.shown[:, WILD:]).max(0)
        need = sum(each.need * count for each, count in zip(self.interests, self.contracts, strict=True))
        has_twin = tables.twin != np.arange(len(length))
        facts = [
            *self.progress.lanes,
            length,
            tables.points[:, None],
            merchandise,
            merchandise * self.swing,
            tables.colour[:, None] == GREY,
            has_twin[:, None] & ~self.closed[tables.twin] & (self.batch.seats > 2),
            lacking,
            short,
            short == 0,
            np.minimum(self._by_lane(self.row), lacking),
            left <= LAST_ROUND_CARTS,
            (left == LAST_ROUND_CARTS) | (left == LAST_ROUND_CARTS + 1),
            mine[tables.start].view(np.int8) + mine[tables.end],
            np.minimum(self._by_lane(their_cards), length),
            np.minimum(self._by_lane(self.unseen + self.row), 4) * (lacking > 0),
            loose[tables.start] + loose[tables.end],
            visited[tables.start] & visited[tables.end],
            np.minimum(need * np.float32(8 / len(self.rivals)), 100),
            self.demand.usual * 8,
            self.closed,
        ]
        lanes = np.empty((len(length), len(facts), len(self.to_draw)), np.int16)
        for number, fact in enumerate(facts):
            lanes[:, number] = fact
        return lanes

    def _colours(self) -> Array:
        hand, row = self.hand[:WILD], self.row[:WILD]
        wanted = (self.progress.lanes[4] > 0) * self.length
        needed = self.tables.of_colour @ wanted.astype(np.float32)
        uses = self.tables.of_colour @ (~self.closed * self.length).astype(np.float32)
        half = np.float32(0.5)
        facts = [
            np.minimum(hand, 7) * half,
            hand > 0,
            hand > 1,
            hand == hand.max(0),
            row > 0,
            row > 1,
            self.discards[:WILD] * half * half,
            self.unseen[:WILD] * half * half,
            np.minimum(self.shown[:, :WILD].max(0), 5) * half,
            np.minimum(needed, 6) * half,
            (needed - hand).clip(0, 4) * half,
            3 * uses / (1 + uses.sum(0)),
        ]
        return np.stack(facts, 1, dtype=np.float32)

    def _game(self) -> Array:
        seat, rivals, hand, interests = self.seat, self.rivals, self.hand, self.interests
        carts, cards = self.carts.astype(np.float32), self.cards.astype(np.float32)
        to_lay = np.maximum(carts - LAST_ROUND_CARTS, 0)
        turns = 1 + to_lay / 3 + np.maximum(to_lay - 0.9 * cards, 0) * 0.7
        first = turns[rivals].argmin(0), np.arange(carts.shape[1])  # the rival nearest to ending the game
        their_carts, their_cards, their_turns = (each[rivals][first] for each in (carts, cards, turns))
        scores, laid = self.points + self.bonuses, self.contracts * np.array([x.laid for x in interests])
        own, whole = scores[seat] + self.progress.settled, self.tables.carts
        ahead = (self.merchandise[seat] - self.merchandise[rivals]).clip(-3, 3)
        for_sale = ~self.closed[self.tables.merchandise > 0]
        cheap = for_sale[self.tables.length[self.tables.merchandise > 0] < 3]
        unit = np.float32(USUAL_CARTS / max(whole, USUAL_CARTS) / 10)
        facts: list[Any] = [
            1,
            self.second,
            self.turns_left < NOT_YET,
            self.turns_left == 1,
            len(rivals) > 1,
            len(rivals) > 2,
            np.log(np.clip(whole, 12, 45) / USUAL_CARTS),
            min(self.batch.bonuses[0], 10) / 8 * self.tables.merchandise.any() * self.merchandise_left,
            *(np.minimum(each, 40) / 12 - 1 for each in (carts[seat], their_carts, carts[rivals].mean(0))),
            *(np.maximum(8 - each, 0) / 4 for each in (carts[seat], their_carts)),
            *(np.minimum(each, 16) / 4 - 1 for each in (cards[seat], their_cards)),
            *(4 / (1 + each) - 0.7 for each in (turns[seat], their_turns)),
            np.tanh((their_turns - turns[seat]) / 3),
            (their_cards - their_carts + LAST_ROUND_CARTS).clip(-3, 3) / 3,
            hand[WILD] / 2,
            np.minimum(hand[:WILD].max(0), 6) / 3,
            self.shown[:, WILD][first] / 2,
            self.shown[:, :WILD].max(1)[first] / 3,
            self.row[WILD] > 0,
            4 * self.unseen[WILD] / np.maximum(self.unseen.sum(0), 1),
            ((own - scores[rivals].max(0)) * unit).clip(-4, 4),
            ((own - (scores[rivals] + laid).max(0)) * unit).clip(-4, 4),
            ((self.points[seat] - self.points[rivals].mean(0)) * unit).clip(-4, 4),
            np.minimum(self.contracts.mean(0), 8) / 2 - 1,
            *((ahead == lead).mean(0) for lead in (-1, 0, 1)),
            ahead.mean(0) / 2,
            np.minimum(for_sale.sum(0, np.int16), 12) / 6 - 1,
            np.minimum(cheap.sum(0, np.int16), 4) / 2 - 1,
            self.merchandise[seat] > 0,
            (self.merchandise[rivals] > 0).mean(0),
            self.demand.interest(self.spaces[seat] == 0).ready,
            ((carts[seat] - 8 * self.progress.totals[0]) / 6).clip(-1, 2),
            *np.minimum(self.progress.totals, 4),
        ]
        game = np.empty((len(facts), carts.shape[1]), np.float32)
        for row, fact in zip(game, facts, strict=True):
            row[:] = fact
        return game

    def _legal(self) -> Array:
        """Wilds alone pay for a grey lane as the first colour only, so that no option comes twice."""
        tables, hand, first = self.tables, self.hand, not self.second
        held = hand[tables.option_colour]
        claims = ~self.closed[tables.option_lane] & (held + hand[WILD] >= self.length[tables.option_lane])
        grey = tables.colour[tables.option_lane, None] == GREY
        claims &= (held > 0) | ~grey | (tables.option_colour[:, None] == 0)
        others = [(self.row[WILD] > 0) & first, self.to_draw > 0, self.has_contracts & first]
        return np.concatenate([claims & first, self.row[:WILD] > 0, others])
