"""How to pay, and the one confirmation that states an action's whole cost and gain."""

from collections.abc import Callable
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from bot.games.menus import Composer, Group, Menu, Option
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import YES, Choice, Overlay, ask, lines, set_key
from bot.games.tramways.menus.previews import lapsing
from bot.games.tramways.model.actions import Action, PaidAction, Payment
from bot.games.tramways.model.events import changes
from bot.games.tramways.rules.payments import Need, cards_in
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import (
    CONSEQUENCES,
    change_in_words,
    icon_name,
    payment_in_words,
    stress_warning,
    tally_in_words,
)
from bot.i18n.formats import listed, shortened, signed

Paid = TypeVar("Paid", bound=PaidAction)

BY_HAND = "h"


def pay(
    view: View, action: Paid, what: str, overlay: Overlay, notes: Callable[[Paid], str] | None = None
) -> Composer[Paid]:
    """Confirm the action with the recommended payment, or with another that the player picks.

    `notes` tells what else depends on the payment.
    """
    actor = view.actor
    need = actor.need(action)
    best, *rest = actor.payer.recommendations(need)

    def confirmation(payment: Payment, alternatives: tuple[Option, ...] = ()) -> Menu:
        after = actor.resolve(paid := replace(action, payment=payment))
        change = change_in_words(actor.tally, after.tallies[actor.seat])
        rivals = [
            change_in_words(c.before, c.after) for c in changes(view.position, after) if c.seat != actor.seat
        ]
        points = after.score(actor.seat) - view.position.score(actor.seat)
        question = lines(
            what,
            notes(paid) if notes else "",
            f"**Pay** with {payment_in_words(view.cards, payment)}.",
            _side_costs(view, payment),
            f"**In all**: {change}." if change else "",
            f"**Your score**: {signed(points)}." if points else "",
            f"Rivals get {'; '.join(rivals)}." if rivals else "",
            f"-# That leaves you {tally_in_words(after.tallies[actor.seat])}",
            stress_warning(actor.tally, after.tallies[actor.seat]),
            lapse_warning(view, paid),
        )
        names = (*naming.RECOMMENDED, *naming.of_payment(view.cards, payment, need, is_only=not alternatives))
        detail = shortened(payment_in_words(view.cards, payment), 100)
        yes = Option(YES, "Confirm", detail=detail, suggested=True, names=names)
        groups = (Group((yes,)), Group(alternatives, "Pay another way…"))
        return Menu(question, groups, replace(overlay, played=payment, zoom=False), "pay")

    uses = sorted(actor.payer.icons)
    others = {f"p{set_key(map(uses.index, payment))}": payment for payment in rest}
    alternatives = [_option(view, replace(action, payment=payment), key) for key, payment in others.items()]
    if any(payment != best for payment in actor.payer.payments(need)):
        alternatives.append(Option(BY_HAND, "Choose the icons myself", "✋", names=naming.ICON_BY_ICON))
    pick = yield confirmation(best, tuple(alternatives))
    if pick != YES:
        best = (yield from _by_hand(view, need, overlay)) if pick == BY_HAND else others[pick]
        yield confirmation(best)
    return replace(action, payment=best)


def lapse_warning(view: View, action: Action) -> str:
    return lines(
        *(
            f"⚠️ You can take no further action this round, so your open link from {start} is removed."
            for start in lapsing(view, action)
        )
    )


def _side_costs(view: View, payment: Payment) -> str:
    played = [view.cards[card] for card in cards_in(payment)]
    costs = [f"{card.title} costs {CONSEQUENCES[card.consequence]}" for card in played if card.consequence]
    if extra := len(payment) - len(played):
        costs.append(
            "the extra icon costs a stress step" if extra == 1 else f"extra icons cost {extra} stress steps"
        )
    return f"-# Note: {listed(costs)}." if costs else ""


def _option(view: View, action: PaidAction, key: str) -> Option:
    actor = view.actor
    change = change_in_words(actor.tally, actor.resolve(action).tallies[actor.seat])
    cards = listed([view.cards[card].title for card in cards_in(action.payment)]) or "Cash"
    detail = f"In all: {change}" if change else "No change in HP, cash or stress"
    names = naming.of_payment(view.cards, action.payment, actor.need(action))
    return Option(key, shortened(cards, 80), detail=detail, names=names)


def _by_hand(view: View, need: Need, overlay: Overlay) -> Composer[Payment]:
    """Icon by icon, offering only those that some legal payment goes on from."""
    payer = view.actor.payer
    uses = sorted(payer.icons)
    chosen: Payment = ()
    addable = set(uses)
    while len(fitting := list(islice(payer.payments(need, chosen), 2))) > 1:
        addable = payer.addable(need, chosen, addable)
        choices: list[Choice[int | None]] = [
            Choice(index, f"{view.cards[use.card].title}: {icon_name(payer.icons[use])}", key=str(index))
            for index, use in enumerate(uses)
            if use in addable
        ]
        paid_up = fitting[0] == tuple(sorted(chosen))  # the shortest payment comes first
        enough: list[Choice[int | None]] = [Choice(None, "Pay the rest in cash")] * paid_up
        so_far = f"So far: {payment_in_words(view.cards, chosen)}." if chosen else ""
        question = lines("**Add an icon.** Each one after a card's first costs a stress step.", so_far)
        index = yield from ask("icon", question, choices, replace(overlay, played=chosen, zoom=False), enough)
        if index is None:
            return tuple(sorted(chosen))
        chosen += (uses[index],)
    return fitting[0]
