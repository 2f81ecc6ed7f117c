"""The words for each obstacle."""

import pytest

from bot.games.amsterdam.model.cards import RED
from bot.games.amsterdam.model.obstacles import Obstacle, Reason
from bot.games.amsterdam.text.refusals import obstacle_in_words
from tests.games.amsterdam.positions import BOARD, lane
from tests.pseudo import english_in, pseudo_language

GREY_THREE, RED_THREE = lane("Dam", "Spui").number, lane("Doolhof", "Spui").number
# By the numbers that reports store.
WORDS = [
    (1, GREY_THREE, "Dam – Spui is already claimed."),
    (2, GREY_THREE, "you already hold its other lane"),
    (3, GREY_THREE, "is closed"),
    (4, GREY_THREE, "needs 3 carts, and you have 2."),
    (5, GREY_THREE, "needs 3 cards of one colour, and you have 2,"),
    (5, RED_THREE, "needs 3 cards in red, and you have 2,"),
    (6, 0, "both empty"),
    (7, RED, "no red card"),
    (8, 0, "cannot be your second"),
    (9, 0, "no contracts left"),
    (10, 0, "First choose"),
    (11, 0, "take your second card"),
    (12, 0, "no new contracts"),
]


@pytest.mark.parametrize(("reason", "subject", "words"), WORDS)
def test_an_obstacle_is_told_in_the_readers_language(reason, subject, words):
    obstacle = Obstacle(Reason(reason), subject, 2)
    assert words in obstacle_in_words(BOARD, obstacle)
    with pseudo_language():
        assert not english_in(obstacle_in_words(BOARD, obstacle), BOARD.places)


def test_every_reason_is_covered():
    assert {reason for reason, _, _ in WORDS} == set(Reason)
