"""Composing a plan: which steps can be planned, and what each is to do."""

from msgspec.structs import replace

from bot.games.menus import Composer, Group, Menu, Option
from bot.games.refusal import Refused
from bot.games.tramways.menus.asking import Choice, Overlay, ask, card_choice, lines
from bot.games.tramways.model.phases import ROUNDS, Phase
from bot.games.tramways.model.plans import Order, Plan
from bot.games.tramways.rules.plans import SEQUENCE, when
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.plans import ORDER_LABELS, plan_in_words
from bot.i18n import tr

_SAVE = "save"
_LARGEST_BUDGET = 25


def compose_plan(view: View) -> Composer[Plan]:
    open_orders = {f"r{o.round}p{SEQUENCE.index(o.phase)}": o for o in coming(view)}
    if not open_orders:
        raise Refused(tr("There is nothing left to plan in this game."))
    orders: list[Order] = []
    while True:
        options = tuple(
            Option(key, ORDER_LABELS[o.phase](), detail=tr("Round {round}", round=o.round))
            for key, o in open_orders.items()
        )
        save = (Option(_SAVE, tr("Save the plan"), suggested=True),) if orders else ()
        heading = tr("**Plan ahead.** You are asked about whatever the plan leaves out.")
        groups = Group(options, tr("Add to the plan…")), Group(save)
        pick = yield Menu(lines(heading, *plan_in_words(view, tuple(orders))), groups, Overlay(played=()))
        if pick == _SAVE:
            return tuple(orders)
        order = open_orders.pop(pick)
        if order.phase is Phase.AUCTION:
            order = replace(order, budget=(yield from _budget(view, order)))
        elif order.phase is Phase.CARDS:
            order = replace(order, cards=(yield from _ranking(view)))
        orders = sorted([*orders, order], key=when)


def coming(view: View) -> list[Order]:
    """The next time that each step comes to this seat, unless it is sure to leave a plan nothing to do."""
    now, orders = when(Order(view.round, view.phase)), []
    for phase in ORDER_LABELS:
        order = Order(view.round, phase)
        if not view.round or when(order) < now or (phase is view.phase and view.me.seat not in view.queue):
            order = Order(view.round + 1, phase)
        if order.round <= ROUNDS and _can_play(view, order):
            orders.append(order)
    return sorted(orders, key=when)


def _can_play(view: View, order: Order) -> bool:
    """A step that leaves no choice is taken for the player, and no plan is asked."""
    this_round = order.round == view.round
    if order.phase is Phase.AUCTION:
        return not this_round or bool(view.actor.payer.most_money)
    if order.phase is not Phase.CARDS:
        return bool(view.me.hand) or not this_round or view.phase in (Phase.AUCTION, Phase.CARDS)
    if view.phase is Phase.DRAFT or (view.phase is Phase.CARDS and not this_round):
        return False  # its cards are not showing yet
    takers = view.places if view.phase is Phase.AUCTION else view.queue
    gets_the_last_card = this_round and takers[-1] == view.me.seat
    return not gets_the_last_card and not _only_voids(view, view.showing)


def _only_voids(view: View, cards: tuple[int, ...]) -> bool:
    return all(view.cards[card].void for card in cards)


def _least_to_lead(view: View) -> int:
    """At this seat's next turn in this auction.

    The bids of those who come after it still stand then, and it is asked again only if it is outbid.
    """
    mine, after_me = view.players[view.me.seat].bid, view.queue[view.queue.index(view.me.seat) + 1 :]
    return 1 + max([mine + 1 if mine else 0, *(view.players[seat].bid for seat in after_me)])


def _budget(view: View, order: Order) -> Composer[int]:
    """Only budgets with which the plan could make a bid."""
    least = _least_to_lead(view) if order.round == view.round else 1
    cash_is_final = view.round in (0, order.round)
    most = min(_LARGEST_BUDGET, view.actor.tally.cash) if cash_is_final else _LARGEST_BUDGET
    amounts = [Choice(n, tr("Up to ${most} in all", most=n), key=f"d{n}") for n in range(least, most + 1)]
    question = tr(
        "**How much may your bids cost together?** "
        "Each time, the plan bids $1 above the highest bid against you. It pays in cash, never with cards."
    )
    nothing = [Choice(0, tr("Nothing: pass"), key="d0")]
    return (yield from ask("budget", question, amounts, Overlay(played=()), nothing))


def _ranking(view: View) -> Composer[tuple[int, ...]]:
    ranked: tuple[int, ...] = ()
    while left := [card for card in view.showing if card not in ranked]:
        choices = [card_choice(card, view, card) for card in left]
        enough = [] if _only_voids(view, ranked) else [Choice(None, tr("Otherwise, ask me"))]
        question = (
            tr("**And if that is gone?**") if ranked else tr("**Which Auction card do you want most?**")
        )
        if (card := (yield from ask("card", question, choices, Overlay(played=()), enough))) is None:
            break
        ranked += (card,)
    return ranked
