"""How to pay, and the one confirmation that states a deed's whole cost and gain."""

from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from bot.games.language import listed
from bot.games.menus import Composer, Group, Menu, Option
from bot.games.tramways.actions import Deed, Payment
from bot.games.tramways.events import changes
from bot.games.tramways.menus.asking import YES, Choice, Sketch, ask, lines
from bot.games.tramways.phases import Phase
from bot.games.tramways.position import Position
from bot.games.tramways.purse import Need, cards_in
from bot.games.tramways.views import View
from bot.games.tramways.wording import (
    CONSEQUENCES,
    change_in_words,
    icon_name,
    payment_in_words,
    stress_warning,
    tally_in_words,
)

D = TypeVar("D", bound=Deed)

BY_HAND = "h"


def pay(view: View, deed: D, what: str, sketch: Sketch) -> Composer[D]:
    """Confirm the deed with the best payment, or with another that the player picks."""
    actor = view.actor
    need = actor.need(deed)
    best, *others = actor.purse.suggestions(need)

    def confirmation(payment: Payment, alternatives: tuple[Option, ...] = ()) -> Menu:
        after = actor.resolve(replace(deed, payment=payment))
        change = change_in_words(actor.tally, after.tallies[actor.seat])
        rivals = [
            change_in_words(c.before, c.after) for c in changes(view.position, after) if c.seat != actor.seat
        ]
        question = lines(
            what,
            f"**Pay** with {payment_in_words(view.cards, payment)}.",
            _burdens(view, payment),
            f"**In all**: {change}." if change else "",
            f"Rivals get {'; '.join(rivals)}." if rivals else "",
            f"-# That leaves you {tally_in_words(after.tallies[actor.seat])}",
            stress_warning(actor.tally, after.tallies[actor.seat]),
            lapse_warning(view, after),
        )
        yes = Option(YES, "Confirm", detail=payment_in_words(view.cards, payment)[:100], suggested=True)
        groups = (Group((yes,)), Group(alternatives, "Pay another way…"))
        return Menu(question, groups, replace(sketch, played=payment, zoom=False), "pay")

    alternatives = [_option(view, need, payment, str(index)) for index, payment in enumerate(others)]
    if any(payment != best for payment in actor.purse.payments(need)):
        alternatives.append(Option(BY_HAND, "Choose the icons myself", "✋"))
    pick = yield confirmation(best, tuple(alternatives))
    if pick != YES:
        best = (yield from _by_hand(view, need, sketch)) if pick == BY_HAND else others[int(pick)]
        yield confirmation(best)
    return replace(deed, payment=best)


def unworked(view: View, position: Position) -> str:
    """Where the player's open links start that have had no work this round."""
    town = position.town
    links = [town.links[number] for number in town.links_of(view.me.seat, complete=False)]
    return listed([town.name(link.path[0]) for link in links if not link.worked])


def lapse_warning(view: View, after: Position) -> str:
    if view.phase is Phase.SECOND_PASS and view.actions_left == 1 and (starts := unworked(view, after)):
        return f"⚠️ This is your last action this round, so your open link from {starts} is removed."
    return ""


def _burdens(view: View, payment: Payment) -> str:
    played = [view.cards[card] for card in cards_in(payment)]
    burdens = [f"{card.title} costs {CONSEQUENCES[card.consequence]}" for card in played if card.consequence]
    if extra := len(payment) - len(played):
        burdens.append(
            "the extra icon costs a stress step" if extra == 1 else f"extra icons cost {extra} stress steps"
        )
    return f"-# Note: {listed(burdens)}." if burdens else ""


def _option(view: View, need: Need, payment: Payment, key: str) -> Option:
    purse = view.actor.purse
    cost = change_in_words(purse.tally, purse.charged(need, payment)) or "no stress, no Consequence"
    cards = listed([view.cards[card].title for card in cards_in(payment)]) or "Cash"
    return Option(key, cards[:80], detail=cost)


def _by_hand(view: View, need: Need, sketch: Sketch) -> Composer[Payment]:
    """Icon by icon, offering only those that some legal payment goes on from."""
    purse = view.actor.purse
    uses = sorted(purse.icons)
    chosen: Payment = ()
    addable = set(uses)
    while len(fitting := list(islice(purse.payments(need, chosen), 2))) > 1:
        addable = purse.addable(need, chosen, addable)
        choices: list[Choice[int | None]] = [
            Choice(index, f"{view.cards[use.card].title}: {icon_name(purse.icons[use])}", key=str(index))
            for index, use in enumerate(uses)
            if use in addable
        ]
        paid_up = fitting[0] == tuple(sorted(chosen))  # the shortest payment comes first
        enough: list[Choice[int | None]] = [Choice(None, "Pay the rest in cash")] * paid_up
        so_far = f"So far: {payment_in_words(view.cards, chosen)}." if chosen else ""
        question = lines("**Add an icon.** Each one after a card's first costs a stress step.", so_far)
        index = yield from ask("icon", question, choices, replace(sketch, played=chosen, zoom=False), enough)
        if index is None:
            return tuple(sorted(chosen))
        chosen += (uses[index],)
    return fitting[0]
