"""Positions whose hand is named by the first release's cards."""

from bot.games.tramways.model.phases import Phase
from bot.games.tramways.text.terms import card_title
from tests.games.tramways.positions import arranged, first_box, lay, set_tally

CARDS = {card_title(card): number for number, card in enumerate(first_box().cards)}


def position(drawing, *hand, laid=(), phase=Phase.SECOND_PASS, **counters):
    state = arranged(drawing, phase=phase, box=first_box())
    state.players[0].hand = [CARDS[title] for title in hand]
    set_tally(state, **counters)
    for coordinates in laid:
        lay(state, coordinates)
    return state
