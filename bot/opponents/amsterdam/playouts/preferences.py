"""What the policy of play-outs cares for. Each preference is a weighted sum of facts about the game."""

import tomllib
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.opponents.amsterdam.playouts.batch import NOT_YET, Batch
from bot.opponents.amsterdam.playouts.tables import Array


class Preferences(NamedTuple):
    """In points, by game."""

    # A merchandise card: what it does to the bonuses now, and to the race
    bonus: Array
    merchandise: Array
    race: Array
    ahead: Array

    # An open contract is worth a share of its swing, less something for each space of its gap
    contract: Array
    gap: Array
    gap_share: Array
    last_chance: Array
    no_detour: Array
    progress: Array
    progress_share: Array

    # A lane, by its kind and the carts that it leaves
    coloured: Array
    by_rival: Array
    between_rivals: Array
    cart: Array
    long: Array
    ending: Array
    last_carts: Array
    nearly_ending: Array

    # Paying now, beside what the cards promise if they are kept
    lacking: Array
    short: Array
    wild: Array
    wild_forgone: Array
    colour_forgone: Array
    left_over: Array

    # Drawing cards, and which
    drawing: Array
    drawing_wanted: Array
    drawing_promise: Array
    drawing_wilds: Array
    drawing_busy: Array
    card_lacking: Array
    card_short: Array
    card_discarded: Array
    card_face_up: Array
    card_held: Array
    card_uses: Array
    blind: Array
    blind_share: Array
    face_up_wild: Array
    wild_share: Array
    wild_completes: Array

    # Drawing contracts, and keeping them
    contracts: Array
    network: Array
    busy: Array
    kept_gap: Array
    second_kept: Array
    kept_busy: Array


FILE = files(__package__) / "preferences.toml"
_STORED = tomllib.loads(FILE.read_text())
WEIGHTS = np.array([_STORED[name] for name in Preferences._fields], np.float32)[..., None]

# Only the score counts then, so every other preference is nil.
_ON_THE_LAST_TURN = {"bonus": 1, "contracts": -100}
_LAST_TURN = np.array([[_ON_THE_LAST_TURN.get(name, 0)] for name in Preferences._fields], np.float32)


def preferences(batch: Batch, seat: int, weights: Array) -> Preferences:
    """The weights are by preference and fact, and then by game if the games differ."""
    carts, cards = batch.carts.astype(np.float32), batch.hands.sum(1, np.int8).astype(np.float32)
    to_lay = np.maximum(carts - LAST_ROUND_CARTS, 0)
    turns = 1 + to_lay / 3 + np.maximum(to_lay - 0.9 * cards, 0) * 0.7
    rivals = np.delete(turns, seat, 0).min(0)
    facts = np.empty((weights.shape[1], len(rivals)), np.float32)
    facts[0] = 1
    facts[1] = 4 / (1 + rivals) - 0.7  # a rival is about to end the game
    facts[2] = np.minimum(carts[seat], 30) / 8 - 1.3
    facts[3] = np.minimum(cards[seat], 14) / 4 - 1
    facts[4] = np.tanh((rivals - turns[seat]) / 3)  # this seat would end it first
    facts[5] = (batch.seats - 2) / 2
    values = np.einsum("pfg,fg->pg", weights, facts)
    values[:, batch.turns_left < NOT_YET] = _LAST_TURN
    return Preferences(*values)
