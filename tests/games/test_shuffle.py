from collections import Counter
from hashlib import sha256

from bot.games.shuffle import number, shuffled

SEED = bytes(range(32))


def test_vectors_that_stored_games_depend_on():
    assert number(SEED, "a") == 0x8800395157229C3A2FDE3FFCA44C4643
    assert shuffled(range(10), SEED, "seats") == [7, 0, 9, 3, 1, 8, 5, 6, 4, 2]
    assert shuffled(range(10), SEED, "contracts") == [0, 4, 8, 5, 1, 9, 2, 6, 7, 3]


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(shuffled("abc", sha256(b"%d" % n).digest(), "x")) for n in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
