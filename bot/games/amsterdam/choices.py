"""The menus of a turn."""

from functools import lru_cache

from bot.games.amsterdam.actions import Action, Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.board import Board, Lane
from bot.games.amsterdam.cards import EMOJI, NAMES, WILD, shown
from bot.games.amsterdam.claims import POINTS, in_words
from bot.games.amsterdam.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.views import View
from bot.games.language import counted
from bot.games.menus import Composer, Group, Menu, Option

DECK, CONTRACTS, BOTH, YES = "deck", "contracts", "both", "yes"
OFFER_LETTERS = "AB"
_MOST_PAYMENT_BUTTONS = 3


def compose(view: View) -> Composer[Action]:
    if view.me.offer:
        return (yield from _keep(view))

    cards = {card_key(card): card for card in view.drawable()}
    lanes = {} if view.second_card else {lane_key(lane): lane for lane in routes_on_offer(view)}
    piles = [_card_option(None)] if DECK in cards else []
    if view.contracts and not view.second_card:
        piles.append(Option(CONTRACTS, "Draw contracts", "📜"))
    groups = (
        Group(tuple(_card_option(card) for card in cards.values() if card is not None)),
        Group(tuple(piles)),
        Group(tuple(lane_option(view.board, lane) for lane in lanes.values()), "Claim a route…"),
    )
    pick = yield Menu(_question(view, bool(cards), bool(lanes)), groups)

    if pick in lanes:
        return (yield from _claim(view, lanes[pick]))
    if pick == CONTRACTS:
        duty = (
            "two contracts, and must keep at least one"
            if view.contracts > 1
            else "the last contract, and must keep it"
        )
        yield _confirm(f"You draw {duty}. An unfinished contract costs its points.", "Draw contracts", "📜")
        return DrawContracts()
    if cards[pick] == WILD:
        yield _confirm("A face-up wild ends your turn: you get no second card.", "Take the wild", EMOJI[WILD])
    return DrawCard(cards[pick])


def safe_move(view: View) -> Action:
    """Cards never cost points. Failing those, a route; a new contract only if there is nothing else."""
    if view.me.offer:
        return Keep((min(view.me.offer, key=lambda contract: view.board.contracts[contract].points),))
    if cards := view.drawable():
        return DrawCard(cards[-1])
    if lanes := view.claimant.claimable():
        lane = min(lanes, key=lambda lane: lane.length)
        return Claim(lane.number, view.claimant.payments(lane)[0])
    return DrawContracts()


def routes_on_offer(view: View) -> list[Lane]:
    """The lanes that can be claimed, by name. Twin lanes of one colour are one choice."""
    alike: dict[tuple[str, int], Lane] = {}
    for lane in view.claimant.claimable():
        alike.setdefault((view.board.between(lane), lane.colour), lane)
    return [alike[name] for name in sorted(alike)]


def card_key(card: int | None) -> str:
    return DECK if card is None else NAMES[card]


def lane_key(lane: Lane) -> str:
    return f"r{lane.number}"


def payment_key(payment: Payment) -> str:
    return f"{NAMES[payment.colour]}{payment.wilds}"


@lru_cache(maxsize=4096)
def lane_option(board: Board, lane: Lane) -> Option:
    detail = f"{lane.length} {NAMES[lane.colour]} · {counted(POINTS[lane.length], 'point')}"
    detail += " · 📦 merchandise" if lane.merchandise else ""
    return Option(lane_key(lane), board.between(lane), EMOJI[lane.colour], detail)


def _card_option(card: int | None) -> Option:
    if card is None:
        return Option(DECK, "Draw from deck", "🎴")
    return Option(NAMES[card], "Wild (ends turn)" if card == WILD else NAMES[card].title(), EMOJI[card])


def _question(view: View, cards: bool, lanes: bool) -> str:
    if view.second_card:
        return "**Take your second card.**"
    ask = "**Your turn.**" if view.turns_left is None else "**Your last turn.**"
    if lanes:
        return f"{ask} {'Take two cards, or claim' if cards else 'Claim'} one of the routes that glow."
    return f"{ask} {'Take two cards. ' if cards else ''}You cannot claim a route with this hand."


def _confirm(warning: str, label: str, emoji: str) -> Menu:
    return Menu(f"**{warning}**", (Group((Option(YES, label, emoji, suggested=True),)),))


def _claim(view: View, lane: Lane) -> Composer[Claim]:
    claimant = view.claimant
    payments = {payment_key(payment): payment for payment in claimant.payments(lane)}
    cheapest, *others = (
        Option(key, f"Pay {in_words(payment, lane.length)}", EMOJI[payment.colour], suggested=not place)
        for place, (key, payment) in enumerate(payments.items())
    )
    gain = counted(POINTS[lane.length], "point")
    gain += " and a merchandise card" if lane.merchandise and view.merchandise else ""
    left = claimant.carts - lane.length
    question = (
        f"**Claim {view.board.between(lane)}** ({lane.length} {shown(lane.colour)}) for {gain}? "
        f"That leaves you {counted(left, 'cart')}"
        f"{' and **starts the last round**' if left <= LAST_ROUND_CARTS and view.turns_left is None else ''}."
    )
    title = "Pay another way…" if len(others) > _MOST_PAYMENT_BUTTONS else None
    pick = yield Menu(question, (Group((cheapest,)), Group(tuple(others), title)), draft=lane)
    return Claim(lane.number, payments[pick])


def _keep(view: View) -> Composer[Keep]:
    offer = dict(zip(OFFER_LETTERS, view.me.offer, strict=True))
    options = (*(Option(letter, f"Keep {letter}") for letter in offer), Option(BOTH, "Keep both"))
    question = "**Keep one contract or both.** Join its two places to win its points; fail, and lose them."
    pick = yield Menu(question, (Group(options),))
    return Keep(view.me.offer if pick == BOTH else (offer[pick],))
