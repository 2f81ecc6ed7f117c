"""The transport deck, its discards and the face-up row."""

from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.model.events import Event, Swept
from bot.games.amsterdam.model.state import State
from bot.games.amsterdam.rules.legality import drawable
from bot.games.shuffle import shuffled

ROW = 5
TOO_MANY_WILDS = 3
MOST_SWEEPS = 3


def can_draw_blind(state: State) -> bool:
    return bool(state.deck or state.discards)


def can_draw(state: State, *, second: bool) -> bool:
    return can_draw_blind(state) or bool(drawable(state.row, blind=False, second=second))


def top_card(state: State) -> int:
    if not state.deck:
        state.shuffles += 1
        state.deck = shuffled(state.discards, state.seed, f"transport {state.shuffles}")
        state.discards = []
    return state.deck.pop()


def refill(state: State) -> list[Event]:
    """Fill the row as far as there are cards, sweeping it while it shows too many wilds."""
    _turn_up(state)
    sweeps: list[Event] = []
    while _must_sweep(state) and len(sweeps) < MOST_SWEEPS:
        state.discards += [card for card in state.row if card is not None]
        state.row = [None] * ROW
        _turn_up(state)
        sweeps.append(Swept())
    return sweeps


def discard(state: State, cards: list[int]) -> list[Event]:
    was_dry = not can_draw_blind(state)
    state.discards += cards
    return refill(state) if was_dry else []


def _turn_up(state: State) -> None:
    for place, card in enumerate(state.row):
        if card is None and can_draw_blind(state):
            state.row[place] = top_card(state)
            if place not in state.refilled:
                state.refilled.append(place)


def _must_sweep(state: State) -> bool:
    if state.row.count(WILD) < TOO_MANY_WILDS:
        return False
    others = sum(card not in (WILD, None) for card in (*state.row, *state.deck, *state.discards))
    return others > ROW - TOO_MANY_WILDS
