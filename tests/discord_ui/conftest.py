import pytest

from bot.games.amsterdam.model.cards import BLUE, GREEN, ORANGE, PINK, RED, WILD
from tests.games.amsterdam.positions import contract, hand


@pytest.fixture
async def pair(club):
    """Two people, in seat order, at the first turn of a known game of Amsterdam."""
    people = await club.start(2)
    for person in people:
        await club.slash(person, "amsterdam keep", contracts="both")
    async with club.rigging() as state:
        state.row, state.deck = [WILD, PINK, BLUE, GREEN, RED], [ORANGE] * 20
        state.players[0].hand = hand(red=3, blue=2, wild=1)
        state.players[0].contracts = [contract("Waag", "Westerkerk"), contract("Doolhof", "Munt")]
    return people


@pytest.fixture(autouse=True)
def brief_reviews(monkeypatch):
    """Some tests try every command, and a whole review takes seconds."""
    monkeypatch.setattr("bot.sessions.review.steps._MOST_MOVES", 2)
    monkeypatch.setattr("bot.sessions.review.steps._LOOKED_AT_AGAIN", 1)
    monkeypatch.setattr("bot.discord_ui.handlers.reviewing._LONGEST_ANSWER", 60)  # on a busy machine too
