"""How everyone plays in a play-out: by what each lane gains, less the cards and carts that it takes.

A seat looks at no cards or contracts but its own.
"""

import numpy as np

from bot.games.amsterdam.model.cards import GREY, WILD
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.opponents.amsterdam.playouts.batch import BLIND, NOT_YET, NOTHING, Batch
from bot.opponents.amsterdam.playouts.preferences import Preferences, preferences
from bot.opponents.amsterdam.playouts.tables import Array

_NEVER = np.float32(-100_000)  # the worth of what cannot be done, beyond any map's points
_USELESS = np.float32(-50)  # a colour that no lane needs
_MOST_PURSUED = 4  # contracts, in one turn


class Policy:
    """One seat's choices, in one turn of every game. Arrays of options are by colour, length and game."""

    def __init__(self, batch: Batch, seat: int, weights: Array) -> None:
        self.batch, self.seat, self.tables = batch, seat, batch.tables
        self.hand, self.carts = batch.hands[seat], batch.carts[seat]
        self.lengths = self.tables.lengths[:, None]
        self.likes: Preferences = preferences(batch, seat, weights)
        self.at_stake = np.zeros(len(self.carts), np.float32)
        self.gains = self._gains()
        self.options = self._options()

    def action(self) -> tuple[Array, Array, Array, Array]:
        """A lane and the colour to pay in, or else a card, or else whether to draw contracts."""
        likes, batch = self.likes, self.batch
        lacking, short = self._lacking()
        promise = self.options - likes.lacking * lacking - likes.short * short
        best_in_colour = promise.max(1, keepdims=True)
        best = best_in_colour.max(0)
        worths = self.options - likes.colour_forgone * (best_in_colour - promise)
        worths -= lacking * (likes.wild + likes.wild_forgone * (best - promise))
        worths -= likes.left_over * (self.hand[:WILD, None] > self.lengths)
        worths += _NEVER * short
        worths = worths.reshape(-1, len(self.carts))
        claiming = worths.max(0)

        card, wanted = self._card(lacking, short, second=False)
        drawing = likes.drawing + likes.drawing_wanted * wanted + likes.drawing_promise * best[0].clip(0)
        drawing += likes.drawing_wilds * self.hand[WILD] + likes.drawing_busy * self.at_stake
        drawing = np.where(card == NOTHING, _NEVER / 4, drawing)
        places = batch.visited[self.seat].sum(0, np.int8) - 4
        new = np.where(
            batch.has_contracts(),
            likes.contracts + likes.network * places - likes.busy * self.at_stake,
            _NEVER,
        )
        claims = (claiming > _NEVER / 4) & (claiming > np.maximum(drawing, new))
        contracts = ~claims & (new > drawing)

        colour, shorter = np.divmod(worths.argmax(0), len(self.lengths))
        lane = np.where(claims, self._lane(colour.astype(np.int8), shorter.astype(np.int8) + 1), NOTHING)
        return lane, colour, np.where(claims | contracts, NOTHING, card), contracts

    def second_card(self) -> Array:
        return self._card(*self._lacking(), second=True)[0]

    def kept(self, at: Array, offer: Array) -> Array:
        """Which of the two to keep."""
        tables, likes, worths = self.tables, self.likes, []
        reach = self.batch.reach(self.seat, at, tables.contract_start[offer])
        for nth, contract in enumerate(offer):
            points = tables.contract_points[contract]
            gap = reach[tables.contract_end[contract], nth, np.arange(len(at))]
            worth = self._contract_worth(at, points, gap, self.carts[at]) - points - likes.kept_gap[at] * gap
            worths.append(np.where(contract == NOTHING, _NEVER, worth))
        first, least = worths[0] >= worths[1], likes.second_kept[at] + likes.kept_busy[at] * self.at_stake[at]
        return np.array([first | (worths[0] > least), ~first | (worths[1] > least)])

    def _gains(self) -> Array:
        """By lane."""
        batch, tables, likes, spaces = self.batch, self.tables, self.likes, self.batch.spaces[self.seat]
        gains: Array = tables.merchandise[:, None].astype(np.float32) * self._merchandise()
        gains += tables.points[:, None].astype(np.float32)
        theirs = np.delete(batch.visited, self.seat, 0).max(0)
        start, end = theirs[tables.start], theirs[tables.end]
        gains += (start | end) * likes.by_rival
        gains += (start & end) * likes.between_rivals

        pursued = batch.pursued[self.seat] * tables.contract_points[:, None].astype(np.int8)
        for _ in range(_MOST_PURSUED):
            at = pursued.any(0).nonzero()[0]
            if not len(at):
                break
            contract = pursued.take(at, -1).argmax(0)
            pursued[contract, at] = 0
            gains[:, at] += self._contract_gains(at, contract)

        closed = (spaces != tables.length[:, None].view(np.uint8)) | (tables.length[:, None] > self.carts)
        gains += _NEVER * closed
        return gains

    def _merchandise(self) -> Array:
        batch, likes, seat = self.batch, self.likes, self.seat
        now, after = batch.merchandise, batch.merchandise.copy()
        after[seat] += 1
        rivals = [other for other in range(batch.seats) if other != seat]
        change = [batch.bonus(after, each) - batch.bonus(now, each) for each in range(batch.seats)]
        at_once = change[seat] - sum(change[rival] for rival in rivals) / np.float32(len(rivals))
        ahead = (now[seat] - now[rivals]).astype(np.float32)
        race = (
            likes.merchandise + likes.race / (1 + (ahead + 0.5) ** 2) - likes.ahead * ahead.clip(-2, 2)
        ).mean(0)
        spread = float(batch.bonuses[0] - batch.bonuses[-1]) / 4
        worth: Array = (likes.bonus * at_once + spread * race) * (batch.merchandise_left > 0)
        return worth

    def _contract_gains(self, at: Array, contract: Array) -> Array:
        """By lane, what claiming it does to the contract's worth, through the gap and through the carts."""
        tables, carts, points = self.tables, self.carts[at], self.tables.contract_points[contract]
        end = tables.contract_end[contract]
        reach = self.batch.reach(self.seat, at, np.array([tables.contract_start[contract], end]))
        gap = reach[end, 0, np.arange(len(at))]
        self.batch.pursued[self.seat][contract, at] = (gap > 0) & (gap <= carts)
        through = reach[tables.start] + reach[tables.end][:, ::-1]
        gaps = np.minimum(np.minimum(through[:, 0], through[:, 1]), gap)
        now = self._contract_worth(at, points, gap, carts)
        self.at_stake[at] += now * (gap > 0)
        gains: Array = self._contract_worth(at, points, gaps, carts - tables.length[:, None]) - now
        progress = (self.likes.progress[at] + self.likes.progress_share[at] * points) / (gap + np.float32(2))
        gains += (gap - gaps) * (progress * (gap <= carts))
        return gains

    def _contract_worth(self, at: Array, points: Array, gap: Array, carts: Array) -> Array:
        likes, swing = self.likes, 2 * points.astype(np.float32)
        worth: Array = gap * -(likes.gap[at] + likes.gap_share[at] * swing)
        worth += likes.contract[at] * swing
        worth -= (carts <= gap.view(np.int8) + 1) * (likes.no_detour[at] * swing)
        worth -= (carts <= LAST_ROUND_CARTS) * (likes.last_chance[at] * swing)
        worth *= gap.view(np.int8) <= carts
        np.maximum(worth, (gap == 0) * swing, out=worth)
        return worth

    def _options(self) -> Array:
        likes, batch, left = self.likes, self.batch, self.carts - self.lengths
        best = np.full((GREY + 1, *left.shape), _NEVER)
        for colour, length, lanes in self.tables.kinds:
            self.gains[lanes].max(0, out=best[colour, length - 1])
        options: Array = np.maximum(best[:WILD] + likes.coloured, best[GREY])
        by_length = likes.ending * (left <= LAST_ROUND_CARTS) - likes.cart * self.lengths
        by_length += (
            likes.last_carts
            * np.minimum(left, self.hand.sum(0, np.int8) - self.lengths).clip(0)
            * (left <= LAST_ROUND_CARTS)
        )
        by_length += likes.nearly_ending * ((left > LAST_ROUND_CARTS) & (left <= LAST_ROUND_CARTS + 2))
        by_length += likes.long * (self.lengths > 2)
        options += by_length * (batch.turns_left == NOT_YET)
        return options

    def _lacking(self) -> tuple[Array, Array]:
        """The cards that each option lacks, before and after wilds."""
        lacking = (self.lengths - self.hand[:WILD, None]).astype(np.float32)
        np.maximum(lacking, 0, out=lacking)
        return lacking, np.maximum(lacking - self.hand[WILD].astype(np.float32), 0)

    def _card(self, lacking: Array, short: Array, *, second: bool) -> tuple[Array, Array]:
        """The card to take, and how much it is wanted."""
        likes, batch, row = self.likes, self.batch, self.batch.row
        each = (
            likes.card_lacking
            + likes.card_discarded * batch.discards[:WILD]
            - likes.card_face_up * row[:WILD]
        )
        wants = self.options - each[:, None] * lacking - likes.card_short * short
        wants += _NEVER * (lacking == 0)
        by_colour = np.maximum(wants.max(1), _USELESS) + likes.card_held * self.hand[:WILD]
        by_colour += likes.card_uses * np.maximum(wants, 0, out=wants).sum(1)
        most = by_colour.max(0)

        worths = np.empty((BLIND + 1, len(most)), np.float32)
        worths[:WILD] = by_colour + _NEVER * (row[:WILD] == 0)
        worths[BLIND] = likes.blind + likes.blind_share * most + _NEVER * (batch.cards_to_draw() == 0)
        worths[WILD] = _NEVER
        if not second:
            one_short = (self.options * (short == 1)).max((0, 1))
            wild = likes.face_up_wild + likes.wild_share * most + likes.wild_completes * one_short
            worths[WILD] = wild + _NEVER * (row[WILD] == 0)
        wanted = worths.max(0)
        return np.where(wanted > _NEVER / 2, worths.argmax(0), NOTHING), wanted.clip(-10)

    def _lane(self, colour: Array, length: Array) -> Array:
        tables = self.tables
        coloured = tables.colour[:, None] == colour
        fits = (coloured | (tables.colour[:, None] == GREY)) & (tables.length[:, None] == length)
        lane: Array = (self.gains + _NEVER * ~fits + self.likes.coloured * coloured).argmax(0)
        return lane
