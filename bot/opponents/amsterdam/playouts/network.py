"""A small neural network that rates a seat's options and prospects.

Every lane goes through the same weights, and so does every colour, so it fits any map.
"""

from collections.abc import Mapping
from importlib.resources import files

import numpy as np
from threadpoolctl import threadpool_limits

from bot.games.amsterdam.model.cards import GREY, WILD
from bot.opponents.amsterdam.playouts.facts import LANE_SCALES, Facts
from bot.opponents.amsterdam.playouts.tables import Array, Tables

threadpool_limits(1, "blas")  # on products this small, more threads only spin

Layers = Mapping[str, Array]

FILE = files(__package__) / "network.txt"
STEP = 1 / 256  # the file has whole numbers of these
WORTH, MARGIN = 0, 1  # the rows of a prospect
NEVER = np.float32(-10_000)  # the rating of what cannot be done


def read_layers(text: str) -> Layers:
    """After the heading, a paragraph for each layer: its name, and then its rows."""
    paragraphs = (paragraph.splitlines() for paragraph in text.split("\n\n")[1:])
    return {name: np.loadtxt(rows, np.float32, ndmin=2) * np.float32(STEP) for name, *rows in paragraphs}


LAYERS = read_layers(FILE.read_text())


def prospect_of(margin: Array, tables: Tables) -> Array:
    """What the network estimates: a worth, which is mostly whether the game is won; and the margin."""
    margin = margin / tables.margin_unit
    return np.array([0.7 * np.tanh(7 * margin) + 0.6 * margin, margin], np.float32)


class Rating:
    """The last axis is the game. The steps on the way are kept for training."""

    def __init__(self, layers: Layers, tables: Tables, facts: Facts) -> None:
        game = facts.game
        self.lane_facts = facts.lanes.astype(np.float32)
        from_facts = layers["lane"] * LANE_SCALES
        from_facts[:, -1] = NEVER
        self.lanes = from_facts @ self.lane_facts
        self.lanes += layers["lane_context"] @ game
        _positive(self.lanes)

        self.best = np.zeros((GREY + 1, *self.lanes.shape[1:]), np.float32)  # among each colour's lanes
        for colour, lane in zip(tables.colour.tolist(), self.lanes, strict=True):
            np.maximum(self.best[colour], lane, out=self.best[colour])
        self.context = np.concatenate([game, self.best[GREY], self.best.max(0)])
        self.colour_facts = np.concatenate([self.best[:WILD], facts.colours], 1)
        self.colours = layers["colour"] @ self.colour_facts
        self.colours += layers["colour_context"] @ self.context
        _positive(self.colours)

        self.summary = np.concatenate([self.context, self.colours.max(0), self.colours.mean(0)])
        self.first = _positive(layers["first"] @ self.summary)
        self.second = _positive(layers["second"] @ self.first)
        self.prospect: Array = layers["prospect"] @ self.second

        self.lane_taste, self.colour_taste = (layers[x] @ self.second for x in ("lane_taste", "colour_taste"))
        self.payments = _payments(tables, facts.hand)
        self.prices = (layers["price"] @ self.colours).reshape(WILD, 2, -1, game.shape[1])
        paying = np.einsum("ckfg,cfng->ckng", self.prices, self.payments).reshape(-1, game.shape[1])
        claims = np.einsum("lhg,hg->lg", self.lanes, self.lane_taste)[tables.option_lane]
        claims += paying[tables.option_payment]
        cards = np.einsum("chg,hg->cg", self.colours, self.colour_taste)
        self.options: Array = np.concatenate([claims, cards, layers["others"] @ self.second])
        self.options += NEVER * ~facts.legal


def _positive(values: Array) -> Array:
    np.maximum(values, 0, out=values)
    return values


def _payments(tables: Tables, hand: Array) -> Array:
    """By colour, fact, length and game: the cards of the colour, the wilds, and whether any is left over."""
    held, lengths = hand[:WILD, None], tables.lengths[:, None]
    spent = np.minimum(held, lengths)
    return np.stack([spent, lengths - spent, held > lengths], 1, dtype=np.float32)
