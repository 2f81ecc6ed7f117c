"""How to pay, and the one confirmation that states an action's whole cost and gain."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from bot.games.commands import LONGEST_TEXT
from bot.games.menus import Composer, Group, Menu, Option, not_on_offer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import YES, Choice, Overlay, ask, lines, set_key
from bot.games.tramways.model.actions import Action, PaidAction, Payment
from bot.games.tramways.model.events import changes
from bot.games.tramways.rules.payments import Need, Payer, cards_in
from bot.games.tramways.rules.previews import lapsing
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.games.tramways.text.position import score_change
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import labelled, shortened

Paid = TypeVar("Paid", bound=PaidAction)

BY_HAND, _OTHER = "h", "p"
_MOST_UNLISTED = 100  # those that use the most of the cards come first


def pay(
    view: View,
    action: Paid,
    what: str,
    overlay: Overlay,
    notes: Callable[[Paid], str] = lambda action: "",
    later: Callable[[Paid], str] = lambda action: "",
) -> Composer[Paid]:
    """Confirm the action with the recommended payment, or with another that the player picks.

    `notes` tells what else the action does with a payment, and `later` what may follow it.
    """
    actor, before = view.actor, view.position
    need = actor.need(action)
    best, *rest = actor.payer.recommendations(need)

    def confirmation(payment: Payment, alternatives: tuple[Option, ...] = ()) -> Menu:
        after = actor.resolve(paid := replace(action, payment=payment))
        tally = after.tallies[actor.seat]
        change, words = terms.change_in_words(actor.tally, tally), terms.payment_in_words(view.cards, payment)
        rivals = (c for c in changes(before, after) if c.seat != actor.seat)
        gains = tuple((c.seat, terms.change_in_words(c.before, c.after)) for c in rivals)
        question = lines(
            what,
            notes(paid),
            tr("**Pay** with {payment}.", payment=words),
            _side_costs(view, payment),
            tr("**In all**: {change}.", change=change) if change else "",
            score_change(before, after, actor.seat),
            "-# " + tr("That leaves you {counters}", counters=terms.tally_in_words(tally)),
            terms.stress_warning(actor.tally, tally),
            lapse_warning(view, paid),
            later(paid),
        )
        # The key names the icons unless the picks so far settle them, so that a button that is in a
        # channel never confirms another payment than it showed, even if the recommendation changes.
        key = YES + _key(view, payment) if payment and alternatives else YES
        names = (*naming.RECOMMENDED, *naming.of_payment(view.cards, payment, need, is_only=not alternatives))
        yes = Option(
            key, tr("Confirm"), detail=shortened(words, 100), suggested=True, names=names, value=payment
        )
        groups = (Group((yes,)), Group(alternatives, tr("Pay another way…")))
        unlisted = partial(_unlisted, view, action, [best, *rest]) if alternatives else None
        return Menu(
            question,
            groups,
            replace(overlay, played=payment, zoom=False),
            "pay",
            unlisted=unlisted,
            in_words=overlay.in_words,
            gains=gains,
        )

    alternatives = [_option(view, replace(action, payment=payment)) for payment in rest]
    if any(payment != best for payment in actor.payer.payments(need)):
        alternatives.append(Option(BY_HAND, tr("Choose the icons myself"), "✋", names=naming.ICON_BY_ICON))
    menu = confirmation(best, tuple(alternatives))
    if (pick := (yield menu)) != menu.options[0].key:
        best = (yield from _by_hand(view, need, overlay)) if pick == BY_HAND else _picked(view, need, pick)
        yield confirmation(best)
    return replace(action, payment=best)


def other_key(view: View, payment: Payment) -> str:
    """What picks a payment in place of the recommended one."""
    return _OTHER + _key(view, payment)


def _key(view: View, payment: Payment) -> str:
    return set_key(map(sorted(view.actor.payer.icons).index, payment))


def _picked(view: View, need: Need, pick: str) -> Payment:
    """Any legal payment, listed or not, by its key."""
    payer, key = view.actor.payer, re.fullmatch(f"{_OTHER}([0-9a-f]+)", pick)
    if key:
        payment = tuple(use for at, use in enumerate(sorted(payer.icons)) if int(key[1], 16) >> at & 1)
        if key[1] == _key(view, payment) and next(payer.payments(need, payment), None) == payment:
            return payment
    raise not_on_offer()


def _unlisted(view: View, action: PaidAction, shown: list[Payment], text: str) -> list[Option]:
    """The payments with cards that the text mentions. Cards named without icons mean their cheapest use."""
    need, hand = view.actor.need(action), naming.cards_mentioned(view, text)
    payer = Payer(view.cards, hand, view.actor.tally)
    payments = sorted(payer.payments(need), key=lambda way: (-len(cards_in(way)), payer.cost(need, way)))
    seen = {terms.payment_in_words(view.cards, payment) for payment in shown}
    ranks, options = Counter(frozenset(cards_in(payment)) for payment in shown), []
    for payment in payments[:_MOST_UNLISTED]:
        words, cards = terms.payment_in_words(view.cards, payment), frozenset(cards_in(payment))
        fits = len(words) <= LONGEST_TEXT  # a suggestion must read as its payment when it is sent
        if words not in seen and (fits or not ranks[cards]):
            option = _option(view, replace(action, payment=payment), ranks[cards])
            options.append(replace(option, label=words if fits else option.label, detail=None))
            seen.add(words)
            ranks[cards] += 1
    return options


def lapse_warning(view: View, action: Action) -> str:
    warning = Template(
        "You can take no further action this round, so your open link from {start} is removed."
    )
    starts, is_sure = lapsing(view, action)
    if not is_sure:
        warning = Template(
            "Unless your new card lets you work on it, your open link from {start} is removed."
        )
    return lines(*("⚠️ " + warning(start=terms.place_name(start)) for start in starts))


def _side_costs(view: View, payment: Payment) -> str:
    played = [view.cards[card] for card in cards_in(payment)]
    costs = [
        tr(
            "{card} costs {consequence}.",
            card=terms.card_title(card),
            consequence=terms.consequence_name(card),
        )
        for card in played
        if card.consequence
    ]
    if extra := len(payment) - len(played):
        costs.append(
            ntr("The extra icon costs a stress step.", "Extra icons cost {count} stress steps.", extra)
        )
    return " ".join(["-#", *costs]) if costs else ""


def _option(view: View, action: PaidAction, rank: int = 0) -> Option:
    actor = view.actor
    change = terms.change_in_words(actor.tally, actor.resolve(action).tallies[actor.seat])
    cards = terms.card_titles(view.cards, cards_in(action.payment)) or tr("Cash")
    detail = tr("In all: {change}", change=change) if change else tr("No change in HP, cash or stress")
    names = naming.of_payment(view.cards, action.payment, actor.need(action), rank)
    return Option(other_key(view, action.payment), shortened(cards, 80), detail=detail, names=names)


def _by_hand(view: View, need: Need, overlay: Overlay) -> Composer[Payment]:
    """Icon by icon, offering only those that some legal payment goes on from."""
    payer = view.actor.payer
    uses = sorted(payer.icons)
    chosen: Payment = ()
    addable = set(uses)
    while len(fitting := list(islice(payer.payments(need, chosen), 2))) > 1:
        addable = payer.addable(need, chosen, addable)
        choices = [
            Choice(
                index,
                labelled(terms.card_title(view.cards[use.card]), terms.icon_name(payer.icons[use])),
                key=str(index),
            )
            for index, use in enumerate(uses)
            if use in addable
        ]
        paid_up = fitting[0] == tuple(sorted(chosen))  # the shortest payment comes first
        enough = [Choice(None, tr("Pay the rest in cash"))] if paid_up else []
        so_far = (
            tr("So far: {payment}.", payment=terms.payment_in_words(view.cards, chosen)) if chosen else ""
        )
        question = lines(tr("**Add an icon.** Each one after a card's first costs a stress step."), so_far)
        index = yield from ask("icon", question, choices, replace(overlay, played=chosen, zoom=False), enough)
        if index is None:
            return tuple(sorted(chosen))
        chosen += (uses[index],)
    return fitting[0]
