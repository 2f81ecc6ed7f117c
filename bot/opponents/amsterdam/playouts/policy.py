"""How everyone plays in a play-out: it takes the option that the network rates highest."""

from typing import NamedTuple

import numpy as np

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Payment
from bot.games.amsterdam.model.cards import WILD
from bot.opponents.amsterdam.playouts.batch import BLIND, NOT_YET, NOTHING, Batch
from bot.opponents.amsterdam.playouts.facts import Facts, Sight
from bot.opponents.amsterdam.playouts.network import LAYERS, NEVER, WORTH, Layers, Rating
from bot.opponents.amsterdam.playouts.tables import Array

_AT_ONCE = 384  # games, whose numbers then fit in the processor's cache
KEEPS = np.array([[True, False, True], [False, True, True]])  # by contract on offer, and way to choose


class Moves(NamedTuple):
    """By game: a lane and its payment, or else a card, or else whether to draw contracts."""

    lane: Array
    colour: Array
    wilds: Array
    card: Array
    contracts: Array

    def actions(self) -> list[Action]:
        return [
            DrawContracts()
            if contracts
            else Claim(lane, Payment(colour, wilds))
            if lane != NOTHING
            else DrawCard(None if card == BLIND else card)
            for lane, colour, wilds, card, contracts in zip(*(each.tolist() for each in self), strict=True)
        ]


class Policy:
    """`at` lists the games in which to choose."""

    def __init__(self, batch: Batch, layers: Layers = LAYERS) -> None:
        self.batch, self.layers = batch, layers

    def moves(self, at: Array, *, second: bool = False) -> Moves:
        return self.moves_of(at, self.choose(at, self.facts(at, second=second)))

    def facts(self, at: Array, *, second: bool = False) -> Facts:
        batch = self.batch
        return Sight(batch, batch.current, at, batch.held[batch.current].take(at, -1), second=second).facts()

    def choose(self, at: Array, facts: Facts) -> Array:
        return np.where(facts.legal.any(0), self.rate(facts)[0].argmax(0), NOTHING)

    def rate(self, facts: Facts) -> tuple[Array, Array]:
        """The options, and the seat's prospect."""
        tables, games = self.batch.tables, facts.game.shape[1]
        options, prospect = np.empty(facts.legal.shape, np.float32), np.empty((2, games), np.float32)
        for start in range(0, games, _AT_ONCE):
            part = slice(start, start + _AT_ONCE)
            rating = Rating(self.layers, tables, facts.part(part))
            options[:, part], prospect[:, part] = rating.options, rating.prospect
        return options, prospect

    def moves_of(self, at: Array, option: Array) -> Moves:
        """The options are the claims, then the cards, and last the contracts."""
        batch, tables = self.batch, self.batch.tables
        card = option - len(tables.option_lane)
        claims = (option != NOTHING) & (card < 0)
        lane, colour = tables.option_lane[option * claims], tables.option_colour[option * claims]
        wilds = np.maximum(tables.length[lane] - batch.hands[batch.current][colour, at], 0)
        return Moves(
            np.where(claims, lane, NOTHING),
            np.where(wilds == tables.length[lane], WILD, colour),
            wilds,
            np.where((card >= 0) & (card <= BLIND), card, NOTHING),
            card > BLIND,
        )

    def kept(self, seat: int, at: Array, offer: Array) -> Array:
        """Which of the two to keep."""
        kept: Array = KEEPS[:, self.keeping(seat, at, offer).argmax(0)]
        return kept

    def keeping(self, seat: int, at: Array, offer: Array) -> Array:
        """By way to choose, the prospect that it leaves; or the points, if the seat will not move again."""
        batch, ways = self.batch, KEEPS.shape[1]
        games, offered = np.tile(at, ways), np.tile(np.where(offer == NOTHING, offer[0], offer), ways)
        held = batch.held[seat].take(games, -1)
        for contract, keeps in zip(offered, np.repeat(KEEPS, len(at), 1), strict=True):
            held[contract[keeps], keeps.nonzero()[0]] = True
        sight = Sight(batch, seat, games, held, second=False)
        final = sight.progress.settled - sight.progress.totals[2] * 10
        _, prospect = self.rate(sight.facts())
        worths: Array = np.where(sight.turns_left < NOT_YET, final, prospect[WORTH]).reshape(ways, -1)
        worths[1:, offer[1] == NOTHING] = NEVER
        return worths
