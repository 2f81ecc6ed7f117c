"""Playing and discarding cards in Administration."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations

from bot.games.refusal import Illegal
from bot.games.tramways.model.actions import Administer
from bot.games.tramways.model.cards import CALM, MONEY, PASSENGER, WORKER
from bot.games.tramways.model.position import Position
from bot.games.tramways.rules.effects import Actor

USABLE = (*MONEY, WORKER, CALM, PASSENGER)


def administered(actor: Actor, action: Administer, discarded: bool) -> Position:
    """`discarded` is whether the player's free discard is used up."""
    if action.card not in actor.payer.hand:
        raise Illegal("card-not-in-hand")
    card, tally, position = actor.edition.cards[action.card], actor.tally, actor.position
    if len(set(action.slots)) < len(action.slots) or not set(action.slots) <= set(range(len(card.icons))):
        raise Illegal("icons-not-on-card")
    icons, fee = [card.icons[slot] for slot in action.slots], int(discarded and not action.slots)
    if fee + card.fee > tally.cash:
        raise Illegal("too-little-cash")
    if len(action.squares) != icons.count(PASSENGER):
        raise Illegal("one-building-per-passenger")

    tally = tally.plus(cash=-fee).after_consequence(card)
    for index, icon in enumerate(icons):
        tally = tally.stressed(min(index, 1))
        if icon not in USABLE:
            raise Illegal("icon-not-for-administration")
        if (icon == WORKER and tally.workers == tally.worker_limit) or (icon == CALM and tally.step == 0):
            raise Illegal("icon-without-effect")
        tally = tally.calmed() if icon == CALM else tally.plus(MONEY.get(icon, 0), workers=icon == WORKER)
    for square in action.squares:
        if square not in position.town.empty_buildings():
            raise Illegal("building-has-passenger")
        position = position.with_passenger(square)
    return position.with_tally(actor.seat, tally)


def ways_to_play(actor: Actor, card: int, discarded: bool) -> dict[Administer, Position]:
    """Each different use of a card, discarding last. Passengers go to any empty square."""
    icons, empty = actor.edition.cards[card].icons, actor.town.empty_buildings()
    usable = [slot for slot, icon in enumerate(icons) if icon in USABLE]
    ways: dict[object, tuple[Administer, Position]] = {}
    for size in (*range(1, len(usable) + 1), 0):
        for slots in permutations(usable, size):
            action = Administer(card, slots, tuple(empty[: sum(icons[slot] == PASSENGER for slot in slots)]))
            with suppress(Illegal):
                after = administered(actor, action, discarded)
                ways.setdefault((after.tallies, action.squares, not slots), (action, after))
    return dict(ways.values())


def all_ways(actor: Actor, discarded: bool) -> Iterator[tuple[Administer, Position]]:
    return (way for card in actor.payer.hand for way in ways_to_play(actor, card, discarded).items())
