"""Moves made ahead. Each order is for one phase of one round, so none runs on into a later one."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games.language import listed
from bot.games.menus import Composer, Group, Menu, Option
from bot.games.refusal import Refused
from bot.games.rules import Followed
from bot.games.tramways.actions import Action, Bid, Income, Pass, Take
from bot.games.tramways.bidding import takes
from bot.games.tramways.menus.acting import open_link_warnings
from bot.games.tramways.menus.asking import Choice, Sketch, ask, card_choice
from bot.games.tramways.phases import ROUNDS, Phase
from bot.games.tramways.previews import highest_against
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
            order = replace(order, budget=(yield from _budget(view, order)))
        elif order.phase is Phase.CARDS:
            order = replace(order, cards=(yield from _ranking(view)))
        orders = sorted([*orders, order], key=_when)


def plan_in_words(view: View, plan: Plan) -> list[str]:
    now = _when(Order(view.round, view.phase))
    lines = [line for order in plan if _when(order) >= now for line in _order_in_words(view, order)]
    if not lines:
        return ["-# All its steps are over."] if plan else []
    return [*lines, "-# Each line lapses with its step."]


def _order_in_words(view: View, order: Order) -> list[str]:
    words, notes = _LABELS[order.phase], []
    if order.phase is Phase.AUCTION:
        under_way = (view.round, view.phase) == (order.round, order.phase) and view.players[view.me.seat].bid
        if not order.budget:
            words = "Pass in the auction"
        elif under_way:
            words = f"Outbid the others for up to ${order.budget} more, while your cash lasts, then pass"
        else:
            words = f"Outbid the others for up to ${order.budget} in all, while your cash lasts, then pass"
    elif order.phase is Phase.CARDS:
        words = f"Take {listed([view.cards[card].title for card in order.cards], 'or else')}"
        if any(view.cards[card].void for card in order.cards):
            notes = ["-# If it comes to a Void that costs you a card, you are asked."]
    elif order.phase is Phase.SECOND_PASS and order.round == view.round:
        notes = open_link_warnings(view)
    return [f"- Round {order.round}: {words}", *notes]


def follow_plan(view: View, plan: Plan) -> Followed[Action, Plan]:
    now = _when(Order(view.round, view.phase))
    later = tuple(order for order in plan if _when(order) > now)
    order = next((order for order in plan if _when(order) == now), None)
    if order is None or view.developing:
        return Followed(None, later or None, "" if later else "Your plan has ended: all its steps are over.")

    if order.phase is Phase.AUCTION:
        return _follow_budget(view, order, later)
    if order.phase is Phase.CARDS:
        take, report = _follow_ranking(view, order)
        return Followed(take, later or None, report)
    if order.phase is Phase.ADMINISTRATION:
        return Followed(Pass(), later or None, "Your plan did nothing in Administration.")
    if view.took_income:
        return Followed(Pass(), later or None, "Your plan ended your turn.")
    rest = (order, *later) if order.phase is Phase.SECOND_PASS else later
    return Followed(Income(), rest or None, "Your plan took $2.")


def _follow_budget(view: View, order: Order, later: Plan) -> Followed[Action, Plan]:
    bid, cash = highest_against(view) + 1, view.actor.tally.cash
    if bid <= min(order.budget, cash):
        rest = (replace(order, budget=order.budget - bid), *later)
        return Followed(Bid(bid), rest, f"Your plan bid ${bid}.")
    if not order.budget:
        report = "Your plan passed in the auction."
    elif bid > order.budget:
        report = f"Your plan passed in the auction: it took ${bid} to lead, and it had ${order.budget} left."
    else:
        report = f"Your plan passed in the auction: it took ${bid} to lead, and you had ${cash} in cash."
    return Followed(Pass(), later or None, report)


def _follow_ranking(view: View, order: Order) -> tuple[Take | None, str]:
    card = next((card for card in order.cards if card in view.showing), None)
    if card is None:
        return None, "Your plan left the choice to you: none of its Auction cards was left."
    take, title = takes(view.cards, view.me.hand, card)[0], view.cards[card].title
    if take.discard is not None:
        return None, f"Your plan left the choice to you: {title} is a Void, and costs you a card."
    return take, f"Your plan took {title}."


def _when(order: Order) -> tuple[int, int]:
    return order.round, _SEQUENCE.index(order.phase)


def coming(view: View) -> list[Order]:
    """The next time that each step comes to this seat, unless it is sure to leave a plan nothing to do."""
    now, orders = _when(Order(view.round, view.phase)), []
    for phase in _LABELS:
        order = Order(view.round, phase)
        if not view.round or _when(order) < now or (phase is view.phase and view.me.seat not in view.queue):
            order = Order(view.round + 1, phase)
        if order.round <= ROUNDS and _can_play(view, order):
            orders.append(order)
    return sorted(orders, key=_when)


def _can_play(view: View, order: Order) -> bool:
    """A step that leaves no choice is taken for the player, and no plan is asked."""
    this_round = order.round == view.round
    if order.phase is Phase.AUCTION:
        return not this_round or bool(view.actor.purse.most_money)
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
    amounts = [
        Choice(amount, f"Up to ${amount} in all", key=f"d{amount}") for amount in range(least, most + 1)
    ]
    question = (
        "**How much may your bids cost together?** "
        "Each time, the plan bids $1 above the highest bid against you. It pays in cash, never with cards."
    )
    nothing = [Choice(0, "Nothing: pass", key="d0")]
    return (yield from ask("budget", question, amounts, Sketch(played=()), nothing))


def _ranking(view: View) -> Composer[tuple[int, ...]]:
    ranked: tuple[int, ...] = ()
    while left := [card for card in view.showing if card not in ranked]:
        choices: list[Choice[int | None]] = [card_choice(card, view, card) for card in left]
        enough: list[Choice[int | None]] = (
            [] if _only_voids(view, ranked) else [Choice(None, "Otherwise, ask me")]
        )
        question = "**And if that is gone?**" if ranked else "**Which Auction card do you want most?**"
        if (card := (yield from ask("card", question, choices, Sketch(played=()), enough))) is None:
            break
        ranked += (card,)
    return ranked
