"""What undoing, rewinding and ending early need to know of the rules."""

from collections.abc import Sequence

from bot.games.tramways.model.events import Event, Verb
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.state import State

_NOT_MOVES = (Verb.PLACED, Verb.LED, Verb.LAPSED, Verb.SUFFERED, Verb.ARRIVED)


def revealed(earlier: State, later: State) -> list[str]:
    players = list(zip(earlier.players, later.players, strict=True))
    kinds = {
        "auction": earlier.auction_deck != later.auction_deck,
        "development": (earlier.books, earlier.development_row) != (later.books, later.development_row)
        or len(later.development_deck) < len(earlier.development_deck)
        or any(new.offer and new.offer != old.offer for old, new in players),
        "draw": earlier.shuffles != later.shuffles
        or (earlier.phase is not Phase.LAST_HAND and any(old.draw != new.draw for old, new in players)),
    }
    return [kind for kind, seen in kinds.items() if seen]


def actors(events: Sequence[Event]) -> set[int]:
    return {event.seat for event in events if event.seat is not None and event.verb not in _NOT_MOVES}


def conclude(state: State) -> None:
    state.phase, state.queue, state.developing = Phase.OVER, [], False
    state.turn += 1
