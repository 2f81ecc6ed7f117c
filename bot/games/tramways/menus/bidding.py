"""The auction, and taking an Auction card."""

from functools import partial

from bot.games.menus import Composer, Group, Menu, Option
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.acting import PASS
from bot.games.tramways.menus.asking import Overlay, ask, card_choice, confirm, lines
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.model.actions import Action, Bid, Pass, Take
from bot.games.tramways.rules.bidding import takes
from bot.games.tramways.rules.plans import highest_against
from bot.games.tramways.rules.previews import outcome, placing
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.i18n import tr

_BID_BUTTONS = 3


def bid(view: View) -> Composer[Action]:
    amounts, highest = {str(amount): amount for amount in view.open_bids()}, highest_against(view)
    options = [
        Option(
            key, tr("Bid ${amount}", amount=n), detail=_why_not_leading(n, highest), names=naming.of_bid(n)
        )
        for key, n in amounts.items()
    ]
    leading = [option for option in options if amounts[option.key] > highest][:_BID_BUTTONS]
    passing = placing(view, Pass()).place
    to_beat = tr(
        "The highest bid against you is ${bid}, so it takes ${more} to lead.", bid=highest, more=highest + 1
    )
    question = lines(
        tr("**Bid for turn order, or pass.** Every bid is paid at once, and never refunded."),
        "-# " + (to_beat if highest else tr("Nobody else has a bid.")),
        "-# " + tr("Passing puts you {ordinal}.", ordinal=terms.ORDINALS[passing]()),
    )
    rest = tuple(option for option in options if option not in leading)
    title = tr("Bid another amount…") if leading else tr("Bid without leading…")
    groups = Group((*leading, Option(PASS, tr("Pass"), names=naming.PASSING))), Group(rest, title)
    if (pick := (yield Menu(question, groups, None, "amount"))) == PASS:
        return Pass()
    what = lines(
        tr("**Bid ${amount}.**", amount=amounts[pick]),
        "⚠️ " + tr("It is paid now, in full, even if you are outbid."),
    )
    later = partial(_placing_notes, view, passing)
    return (yield from pay(view, Bid(amounts[pick]), what, Overlay(), later=later))


def _why_not_leading(amount: int, highest: int) -> str | None:
    if amount == highest:
        return tr("This bid does not lead: a tie goes to whoever bid it first.")
    return tr("This bid does not lead: it is below the highest.") if amount < highest else None


def _placing_notes(view: View, passing: int, action: Bid) -> str:
    """`passing` is the place that a pass would get."""
    paid, (place, placed) = view.actor.resolve(action).tallies[view.me.seat], placing(view, action)
    why_not = _why_not_leading(action.amount, highest_against(view))
    stress = terms.change_in_words(paid, placed)
    return lines(
        f"⚠️ {why_not}" if why_not else "",
        tr("If nobody bids again, you go {ordinal}.", ordinal=terms.ORDINALS[place]()),
        "⚠️ " + tr("Passing gets you that place for nothing.") if place == passing else "",
        tr("Going first adds to that when the auction ends: {change}.", change=stress) if stress else "",
        "⚠️ " + tr("**Going first takes your stress to 21.**")
        if terms.reaches_worst_stress(paid, placed)
        else "",
    )


def take_card(view: View) -> Composer[Take]:
    costly = any(takes(view.cards, view.me.hand, card)[0].discard is not None for card in view.showing)
    warning = tr("A Void makes you discard another card.") if costly else ""
    cards = [card_choice(card, view, card) for card in view.showing]
    card = yield from ask("card", lines(tr("**Take an Auction card.**"), warning), cards, Overlay(played=()))
    ways = takes(view.cards, view.me.hand, card)
    if ways[0].discard is None:
        return ways[0]
    losses = [card_choice(way, view, way.discard) for way in ways if way.discard is not None]
    question = tr("**Which card does the Void cost you?** Its Consequence applies.")
    take = yield from ask("discard", question, losses)
    lost, tally = view.cards[take.discard or 0], view.actor.tally
    if cost := terms.change_in_words(tally, after := outcome(view, take).tally):
        question = tr("**Discard {card}**: {change}.", card=terms.card_title(lost), change=cost)
        yield confirm(lines(question, terms.stress_warning(tally, after)), tr("Discard it"))
    return take
