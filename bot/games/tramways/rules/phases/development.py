"""Taking a Development card: at set-up, and for a delivery to Commerce."""

from bot.games.refusal import Illegal
from bot.games.shuffle import shuffled
from bot.games.tramways.model.actions import Action, OpenBook, Take
from bot.games.tramways.model.events import Event, Verb
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.state import State

_ROW = 3


def any_left(state: State) -> bool:
    return any(state.books) or bool(state.development_row)


def choices(state: State, seat: int) -> list[Action]:
    if offer := state.players[seat].offer:
        return [Take(card) for card in offer]
    blind = [None] if state.development_deck else []
    books = [OpenBook(number) for number, book in enumerate(state.books) if book]
    return [*books, *(Take(card) for card in (*state.development_row, *blind))]


def develop(state: State, seat: int, action: Action) -> list[Event]:
    if action not in choices(state, seat):
        raise Illegal("development-card-not-offered")
    player = state.players[seat]
    if isinstance(action, OpenBook):
        player.offer = list(state.books[action.book])
        return [Event(Verb.OPENED, seat, action.book + 1)]

    assert isinstance(action, Take)
    event = Event(Verb.DEVELOPED, seat)
    card = state.development_deck.pop(0) if action.card is None else action.card
    if card in state.development_row:
        state.development_row.remove(card)
        _refill(state)
        event = Event(Verb.TOOK, seat, cards=(card,))
    if state.phase is Phase.KEEP:
        state.development_deck += [other for other in player.offer if other != card]
    state.books = [[other for other in book if other != card] for book in state.books]
    player.hand.append(card)
    player.offer = []
    state.queue.remove(seat)
    state.developing = state.phase is Phase.BOOKS and bool(state.queue)
    return [event]


def make_deck(state: State) -> None:
    """Sorted first, so that the deck does not depend on who chose first."""
    state.development_deck = shuffled(sorted(state.development_deck), state.seed, "development deck")
    _refill(state)


def _refill(state: State) -> None:
    while state.development_deck and len(state.development_row) < _ROW:
        state.development_row.append(state.development_deck.pop(0))
