"""What undoing, rewinding and ending early need to know of the rules."""

from collections.abc import Sequence

from bot.games.amsterdam.model.events import Event, Swept
from bot.games.amsterdam.model.state import State


def revealed(earlier: State, later: State) -> list[str]:
    cards = (earlier.deck, earlier.shuffles) != (later.deck, later.shuffles)
    contracts = later.contracts[: len(earlier.contracts)] != earlier.contracts
    return [kind for kind, seen in (("cards", cards), ("contracts", contracts)) if seen]


def actors(events: Sequence[Event]) -> set[int]:
    return {event.seat for event in events if not isinstance(event, Swept)}


def conclude(state: State) -> None:
    """Contracts that were drawn and not yet kept do not count."""
    for player in state.players:
        state.contracts += player.offer
        player.offer = []
    state.over, state.second_card = True, False
    state.turn += 1
