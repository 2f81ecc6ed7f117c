"""The auction, and taking an Auction card."""

from functools import partial

from bot.games.menus import Composer, Group, Menu, Option
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.acting import PASS
from bot.games.tramways.menus.asking import Overlay, ask, card_choice, confirm, lines
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.menus.previews import after_taking, placing
from bot.games.tramways.model.actions import Action, Bid, Pass, Take
from bot.games.tramways.rules.bidding import takes
from bot.games.tramways.rules.plans import highest_against
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import PLACES, change_in_words, reaches_worst_stress, stress_warning

_BID_BUTTONS = 3


def bid(view: View) -> Composer[Action]:
    amounts, highest = {f"d{amount}": amount for amount in view.open_bids()}, highest_against(view)
    options = [
        Option(key, f"Bid ${amount}", detail=_why_not_leading(amount, highest), names=naming.of_bid(amount))
        for key, amount in amounts.items()
    ]
    leading = [option for option in options if amounts[option.key] > highest][:_BID_BUTTONS]
    question = lines(
        "**Bid for turn order, or pass.** Every bid is paid at once, and never refunded.",
        f"-# The highest bid against you is ${highest}, so it takes ${highest + 1} to lead."
        if highest
        else "-# Nobody else has a bid.",
        f"-# Passing puts you {PLACES[placing(view, Pass()).place]}.",
    )
    groups = (
        Group((*leading, Option(PASS, "Pass"))),
        Group(
            tuple(option for option in options if option not in leading),
            "Bid another amount…" if leading else "Bid without leading…",
        ),
    )
    if (pick := (yield Menu(question, groups, None, "amount"))) == PASS:
        return Pass()
    what = f"**Bid ${amounts[pick]}.**\n⚠️ It is paid now, in full, even if you are outbid."
    return (yield from pay(view, Bid(amounts[pick]), what, Overlay(), partial(_placing_notes, view)))


def _why_not_leading(amount: int, highest: int) -> str | None:
    if amount > highest:
        return None
    if amount == highest:
        return "This bid does not lead: a tie goes to whoever bid it first."
    return "This bid does not lead: it is below the highest."


def _placing_notes(view: View, action: Bid) -> str:
    paid, (place, placed) = view.actor.resolve(action).tallies[view.me.seat], placing(view, action)
    why_not, stress = _why_not_leading(action.amount, highest_against(view)), change_in_words(paid, placed)
    return lines(
        f"⚠️ {why_not}" if why_not else "",
        f"If nobody bids again, you go {PLACES[place]}.",
        "⚠️ Passing gets you that place for nothing." if place == placing(view, Pass()).place else "",
        f"Going first then costs you more: {stress}." if stress else "",
        "⚠️ **Going first takes your stress to 21.**" if reaches_worst_stress(paid, placed) else "",
    )


def take_card(view: View) -> Composer[Take]:
    costly = any(takes(view.cards, view.me.hand, card)[0].discard is not None for card in view.showing)
    question = lines("**Take an Auction card.**", "A Void makes you discard another card." if costly else "")
    card = yield from ask(
        "card", question, [card_choice(card, view, card) for card in view.showing], Overlay(played=())
    )
    ways = takes(view.cards, view.me.hand, card)
    if ways[0].discard is None:
        return ways[0]
    losses = [card_choice(way, view, way.discard) for way in ways if way.discard is not None]
    take = yield from ask(
        "discard", "**Which card does the Void cost you?** Its Consequence applies.", losses
    )
    lost, tally = view.cards[take.discard or 0], view.actor.tally
    if cost := change_in_words(tally, after := after_taking(view, take)):
        yield confirm(lines(f"**Discard {lost.title}**: {cost}.", stress_warning(tally, after)), "Discard it")
    return take
