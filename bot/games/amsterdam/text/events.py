"""Events as sentences."""

from collections.abc import Sequence

from bot.games.amsterdam.model.cards import shown
from bot.games.amsterdam.model.events import (
    Claimed,
    DrewCard,
    DrewContracts,
    Event,
    Kept,
    LastRound,
    Passed,
    Swept,
)
from bot.games.amsterdam.rules.claims import in_words
from bot.games.amsterdam.rules.views import View
from bot.i18n.formats import counted


def describe(view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    lines: list[str] = []
    previous = None
    for event in events:
        # The two steps of one action make one sentence.
        match previous, event:
            case DrewCard(face_up=first), DrewCard(seat, second, second=True):
                lines[-1] = f"{names[seat]} drew {_two_cards(first, second)}."
            case DrewContracts(count=drawn), Kept(seat, kept):
                lines[-1] = f"{names[seat]} drew {counted(drawn, 'contract')} and kept {kept}."
            case Swept(), Swept():
                pass
            case _:
                lines.append(_sentence(view, event, names))
        previous = event
    return lines


def _sentence(view: View, event: Event, names: Sequence[str]) -> str:
    match event:
        case DrewCard(seat, card):
            return f"{names[seat]} drew {_card(card)}."
        case Swept():
            return "Three wilds were face up, so the row was replaced."
        case Claimed(seat, number, payment, points, merchandise):
            lane = view.board.lanes[number]
            route, cards = view.board.between(lane), in_words(payment, lane.length)
            gain = counted(points, "point") + (" and 📦 merchandise" if merchandise else "")
            return f"{names[seat]} claimed **{route}** with {cards}: {gain}."
        case DrewContracts(seat, count):
            return f"{names[seat]} drew {counted(count, 'contract')}."
        case Kept(seat, count):
            return f"{names[seat]} kept {counted(count, 'contract')}."
        case Passed(seat):
            return f"{names[seat]} had no legal move and passed."
        case LastRound(seat, carts):
            return (
                f"🔔 **Last round!** {names[seat]} got down to {counted(carts, 'cart')}, "
                "so everyone takes one more turn."
            )


def _card(card: int | None) -> str:
    return "a card from the deck" if card is None else shown(card)


def _two_cards(first: int | None, second: int | None) -> str:
    if first is None and second is None:
        return "two cards from the deck"
    return f"{_card(first)} and {_card(second)}"
