"""The auction, and taking an Auction card."""

from bot.games.menus import Composer, Group, Menu, Option
from bot.games.tramways.actions import Action, Bid, Pass, Take
from bot.games.tramways.bidding import takes
from bot.games.tramways.menus.acting import PASS
from bot.games.tramways.menus.asking import Sketch, ask, card_choice, confirm, lines
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.phases import ROUNDS
from bot.games.tramways.views import View
from bot.games.tramways.wording import PLACES, change_in_words, stress_warning

_BID_BUTTONS = 3


def bid(view: View) -> Composer[Action]:
    amounts, tally = view.open_bids(), view.actor.tally
    highest = max(view.players[seat].bid for seat in view.queue if seat != view.me.seat)
    near = [amount for amount in amounts if amount >= highest][:_BID_BUTTONS] or amounts[:_BID_BUTTONS]
    options = {amount: Option(str(amount), f"Bid ${amount}") for amount in amounts}
    last_place = max(place for place, holder in enumerate(view.places) if holder is None)
    question = lines(
        "**Bid for turn order, or pass.** Every bid is paid at once, and never refunded.",
        f"-# {f'The highest bid against you is ${highest}.' if highest else 'Nobody else has a bid.'} "
        f"Passing puts you {PLACES[last_place]}.",
    )
    groups = (
        Group((*(options[amount] for amount in near), Option(PASS, "Pass"))),
        Group(
            tuple(option for amount, option in options.items() if amount not in near), "Bid another amount…"
        ),
    )
    if (pick := (yield Menu(question, groups, None, "amount"))) == PASS:
        return Pass()

    steps = 2 if view.round == ROUNDS else 1
    strain = f"Going first costs {'two stress steps' if steps > 1 else 'a stress step'}." * (
        view.places[0] is None
    )
    what = lines(
        f"**Bid ${pick}.** {strain}",
        "⚠️ It is paid now, in full, even if you are outbid.",
        "⚠️ **Going first takes your stress to 21.**"
        if strain and stress_warning(tally, tally.stressed(steps))
        else "",
    )
    return (yield from pay(view, Bid(int(pick)), what, Sketch()))


def take_card(view: View) -> Composer[Take]:
    question = "**Take an Auction card.**"
    question += " A Void makes you discard another card." * any(
        view.cards[card].void for card in view.showing
    )
    card = yield from ask(
        "card", question, [card_choice(card, view, card) for card in view.showing], Sketch(played=())
    )
    ways = takes(view.cards, view.me.hand, card)
    if ways[0].discard is None:
        return ways[0]
    losses = [card_choice(way, view, way.discard) for way in ways if way.discard is not None]
    take = yield from ask(
        "discard", "**Which card does the Void cost you?** Its Consequence applies.", losses
    )
    lost, tally = view.cards[take.discard or 0], view.actor.tally
    if cost := change_in_words(tally, after := tally.after_consequence(lost)):
        yield confirm(lines(f"**Discard {lost.title}**: {cost}.", stress_warning(tally, after)), "Discard it")
    return take
