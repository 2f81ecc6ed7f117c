"""Events as sentences."""

from collections.abc import Sequence

from bot.games.amsterdam.model import events as model
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.i18n import Deed, tr
from bot.i18n.formats import listed

_DREW = Deed("{who} drew {cards}.")
_DREW_AND_KEPT = Deed("{who} drew {contracts} and kept {kept}.")
_CLAIMED = Deed("{who} claimed **{route}** with {cards}: {points}.")
_CLAIMED_MERCHANDISE = Deed("{who} claimed **{route}** with {cards}: {points} and 📦 merchandise.")
_LAST_ROUND = Deed("**Last round!** {who} got down to {carts}, so everyone takes one more turn.")


def describe(view: View, events: Sequence[model.Event], names: Sequence[str]) -> list[str]:
    lines: list[str] = []
    previous = None
    for event in events:
        # The two steps of one action make one sentence.
        match previous, event:
            case model.DrewCard(face_up=first), model.DrewCard(seat, second, second=True):
                lines[-1] = _DREW(names[seat], cards=_cards(first, second))
            case model.DrewContracts(count=drawn), model.Kept(seat, kept):
                lines[-1] = _DREW_AND_KEPT(names[seat], contracts=terms.contracts(drawn), kept=kept)
            case model.Swept(), model.Swept():
                pass
            case _:
                lines.append(_sentence(view, event, names))
        previous = event
    return lines


def _sentence(view: View, event: model.Event, names: Sequence[str]) -> str:
    match event:
        case model.DrewCard(seat, card):
            return _DREW(names[seat], cards=_cards(card))
        case model.Swept():
            return tr("Three wilds were face up, so the row was replaced.")
        case model.Claimed(seat, number, payment, points, merchandise):
            lane, message = view.board.lanes[number], _CLAIMED_MERCHANDISE if merchandise else _CLAIMED
            route, cards = view.board.between(lane), terms.payment_in_words(payment, lane.length)
            return message(names[seat], route=route, cards=cards, points=terms.points(points))
        case model.DrewContracts(seat, count):
            return Deed("{who} drew {contracts}.")(names[seat], contracts=terms.contracts(count))
        case model.Kept(seat, count):
            return Deed("{who} kept {contracts}.")(names[seat], contracts=terms.contracts(count))
        case model.Passed(seat):
            return Deed("{who} had no legal move and passed.")(names[seat])
        case model.LastRound(seat, carts):
            return "🔔 " + _LAST_ROUND(names[seat], carts=terms.carts(carts))


def _cards(*cards: int | None) -> str:
    if cards == (None, None):
        return tr("two cards from the deck")
    return listed([tr("a card from the deck") if c is None else terms.colour_with_symbol(c) for c in cards])
