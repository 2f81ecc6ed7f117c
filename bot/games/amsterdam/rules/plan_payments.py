"""How a plan pays for one route while it still wants others."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.amsterdam.model.actions import Payment
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import GREY, WILD
from bot.games.amsterdam.rules.claims import Claimant


def sparing_payment(claimant: Claimant, lane: Lane, others: Sequence[Lane]) -> Payment:
    """Keeps the other lanes paid for, the first of them first; then nearest to it; then is the cheapest."""

    def harm(payment: Payment) -> tuple[list[bool], list[int]]:
        hand = claimant.hand_after(lane, payment)
        paid_for: list[Lane] = []
        for other in others:
            if not _cards_short(hand, [*paid_for, other]):
                paid_for.append(other)
        short = [_cards_short(hand, others[: count + 1]) for count in range(len(others))]
        return [other not in paid_for for other in others], short

    return min(claimant.payments(lane), key=harm)


def _cards_short(hand: Sequence[int], lanes: Sequence[Lane]) -> int:
    """How many more cards it takes to pay for all of these lanes."""
    colours, covered = list(hand[:WILD]), hand[WILD]
    for lane in lanes:
        if lane.colour != GREY:
            used = min(lane.length, colours[lane.colour])
            colours[lane.colour] -= used
            covered += used
    covered += _grey_spaces_covered(tuple(sorted(colours)), *(x.length for x in lanes if x.colour == GREY))
    return max(0, sum(lane.length for lane in lanes) - covered)


@lru_cache(maxsize=4096)
def _grey_spaces_covered(colours: tuple[int, ...], *lengths: int) -> int:
    if not lengths:
        return 0
    most = 0
    for held in set(colours):
        used, left = min(held, lengths[0]), list(colours)
        left[left.index(held)] -= used
        most = max(most, used + _grey_spaces_covered(tuple(sorted(left)), *lengths[1:]))
    return most
