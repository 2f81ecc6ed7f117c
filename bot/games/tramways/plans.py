"""Moves made ahead. Each order is for one phase of one round, so none runs on into a later one."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games.language import listed
from bot.games.menus import Composer, Group, Menu, Option
from bot.games.refusal import Refused
from bot.games.rules import Followed
from bot.games.tramways.actions import Action, Bid, Income, Pass
from bot.games.tramways.bidding import takes
from bot.games.tramways.menus.asking import Choice, Sketch, ask, card_choice
from bot.games.tramways.phases import ROUNDS, Phase
from bot.games.tramways.views import View

_SAVE = "save"
_LARGEST_BUDGET = 25
_SEQUENCE = list(Phase)
_LABELS = {
    Phase.AUCTION: "Bid or pass",
    Phase.CARDS: "Rank the Auction cards",
    Phase.FIRST_PASS: "Take $2 in the first pass",
    Phase.SECOND_PASS: "Take only $2 in the second pass",
    Phase.ADMINISTRATION: "Do nothing in Administration",
}


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    round: int
    phase: Phase
    budget: int = 0  # what is left to spend on bids
    cards: tuple[int, ...] = ()


Plan = tuple[Order, ...]


def compose_plan(view: View) -> Composer[Plan]:
    open_orders = {f"r{o.round}p{_SEQUENCE.index(o.phase)}": o for o in coming(view)}
    if not open_orders:
        raise Refused("There is nothing left to plan in this game.")
    orders: list[Order] = []
    while True:
        options = tuple(
            Option(key, _LABELS[o.phase], detail=f"Round {o.round}") for key, o in open_orders.items()
        )
        save = (Option(_SAVE, "Save the plan", suggested=True),) if orders else ()
        question = [
            "**Plan ahead.** You are asked about whatever the plan leaves out.",
            *plan_in_words(view, tuple(orders)),
        ]
        pick = yield Menu(
            "\n".join(question), (Group(options, "Add to the plan…"), Group(save)), Sketch(played=())
        )
        if pick == _SAVE:
            return tuple(orders)
        order = open_orders.pop(pick)
        if order.phase is Phase.AUCTION:
            order = replace(order, budget=(yield from _budget(view)))
        elif order.phase is Phase.CARDS:
            order = replace(order, cards=(yield from _ranking(view)))
        orders = sorted([*orders, order], key=_when)


def plan_in_words(view: View, plan: Plan) -> list[str]:
    def words(order: Order) -> str:
        if order.phase is Phase.AUCTION:
            return (
                f"Outbid the others for up to ${order.budget} in all, then pass"
                if order.budget
                else "Pass in the auction"
            )
        if order.phase is Phase.CARDS:
            return f"Take {listed([view.cards[card].title for card in order.cards], 'or else')}"
        return _LABELS[order.phase]

    lines = [f"- Round {order.round}: {words(order)}" for order in plan]
    return [*lines, "-# Each line lapses with its step."] if lines else []


def follow_plan(view: View, plan: Plan) -> Followed[Action, Plan]:
    now = _when(Order(view.round, view.phase))
    later = tuple(order for order in plan if _when(order) > now)
    order = next((order for order in plan if _when(order) == now), None)
    if order is None or view.developing:
        return Followed(None, later or None, "" if later else "Your plan lapsed.")

    if order.phase is Phase.AUCTION:
        highest = max(view.players[seat].bid for seat in view.queue)
        bid = next((amount for amount in view.open_bids() if amount >= highest), None)
        if bid is None or bid > min(order.budget, view.actor.tally.cash):
            return Followed(Pass(), later or None, "Your plan passed in the auction.")
        return Followed(
            Bid(bid), (replace(order, budget=order.budget - bid), *later), f"Your plan bid ${bid}."
        )
    if order.phase is Phase.CARDS:
        card = next((card for card in order.cards if card in view.showing), None)
        if card is None or len(ways := takes(view.cards, view.me.hand, card)) > 1:
            return Followed(None, later or None, "Your plan left the choice of Auction card to you.")
        return Followed(ways[0], later or None, f"Your plan took {view.cards[card].title}.")
    if order.phase is Phase.ADMINISTRATION:
        return Followed(Pass(), later or None, "Your plan did nothing in Administration.")
    if view.took_income:
        return Followed(Pass(), later or None)
    return Followed(
        Income(), (plan if order.phase is Phase.SECOND_PASS else later) or None, "Your plan took $2."
    )


def _when(order: Order) -> tuple[int, int]:
    return order.round, _SEQUENCE.index(order.phase)


def coming(view: View) -> list[Order]:
    """The next time that each step comes to this seat; for cards, only those that are showing."""
    now, orders = _when(Order(view.round, view.phase)), []
    for phase in _LABELS:
        order = Order(view.round, phase)
        if not view.round or _when(order) < now or (phase is view.phase and view.me.seat not in view.queue):
            order = Order(view.round + 1, phase)
        if order.round <= ROUNDS and (phase is not Phase.CARDS or _can_rank(view, order)):
            orders.append(order)
    return sorted(orders, key=_when)


def _can_rank(view: View, order: Order) -> bool:
    spent = view.phase is Phase.CARDS and order.round > view.round
    return bool(view.showing) and view.phase is not Phase.DRAFT and not spent


def _budget(view: View) -> Composer[int]:
    amounts = [
        Choice(amount, f"Up to ${amount} in all", key=f"d{amount}")
        for amount in range(1, _LARGEST_BUDGET + 1)
    ]
    question = "**How much may your bids cost together?** The plan bids just enough, in cash that you have."
    return (
        yield from ask("budget", question, amounts, Sketch(played=()), [Choice(0, "Nothing: pass", key="d0")])
    )


def _ranking(view: View) -> Composer[tuple[int, ...]]:
    ranked: tuple[int, ...] = ()
    while left := [card for card in view.showing if card not in ranked]:
        choices: list[Choice[int | None]] = [card_choice(card, view, card) for card in left]
        enough: list[Choice[int | None]] = [Choice(None, "Otherwise, ask me")] if ranked else []
        question = "**And if that is gone?**" if ranked else "**Which Auction card do you want most?**"
        if (card := (yield from ask("card", question, choices, Sketch(played=()), enough))) is None:
            break
        ranked += (card,)
    return ranked
