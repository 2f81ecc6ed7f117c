"""The menus of a turn. Their parts are cached, because self-play opens tens of thousands a second."""

from functools import cache, lru_cache

from bot.games.amsterdam.menus import naming
from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.board import Board, Lane
from bot.games.amsterdam.model.cards import CARDS, EMOJI, NAMES, WILD, shown
from bot.games.amsterdam.rules.claims import POINTS, in_words
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text.position import OFFER_LETTERS
from bot.games.menus import CONFIRM, Composer, Group, Menu, Option
from bot.i18n.formats import counted

DECK, CONTRACTS, BOTH, YES = "deck", "contracts", "both", "yes"
_MOST_PAYMENT_BUTTONS = 3
_NO_ROUTES = Group((), "Claim a route…")


def compose(view: View) -> Composer[Action]:
    if view.me.offer:
        return (yield from _keep(view))

    second, cards = view.second_card, view.drawable()
    row, piles = _draw_groups(view.contracts > 0 and not second, *cards)
    routes = _NO_ROUTES if second else Group(_route_options(view), _NO_ROUTES.list_title)
    question = _question(second, is_last_turn(view), bool(cards), bool(routes.options))
    pick = yield Menu(question, (row, piles, routes), other_topics=("card", "route"))

    if pick in _CARDS:
        if _CARDS[pick] == WILD:
            yield _confirm(
                "A face-up wild ends your turn: you get no second card.", "Take the wild", EMOJI[WILD]
            )
        return DrawCard(_CARDS[pick])
    if pick == CONTRACTS:
        yield _confirm(_contracts_warning(view), "Draw contracts", "📜")
        return DrawContracts()
    return (yield from _claim(view, _route_list(view.board).lanes[pick]))


def is_last_turn(view: View) -> bool:
    """Once the last round has begun, each player has just one turn."""
    return view.turns_left is not None


def _contracts_warning(view: View) -> str:
    duty = (
        "You draw two contracts, and must keep at least one."
        if view.contracts > 1
        else "You draw the last contract, and must keep it."
    )
    risk = (
        "This is your last turn, so you can build no more: a contract costs its points unless your routes "
        "already join its places."
        if is_last_turn(view)
        else "An unfinished contract costs its points."
    )
    return f"{duty} {risk}"


def lane_picked(board: Board, key: str) -> Lane:
    return _route_list(board).lanes[key]


def card_key(card: int | None) -> str:
    return DECK if card is None else NAMES[card]


_CARDS = {card_key(card): card for card in (*CARDS, None)}


def lane_key(lane: Lane) -> str:
    return f"r{lane.number}"


def payment_key(payment: Payment) -> str:
    return f"{NAMES[payment.colour]}{payment.wilds}"


def lane_option(board: Board, lane: Lane) -> Option:
    detail = f"{lane.length} {NAMES[lane.colour]} · {counted(POINTS[lane.length], 'point')}"
    detail += " · 📦 merchandise" if lane.merchandise else ""
    names = naming.of_lane(board, lane)
    return Option(lane_key(lane), board.between(lane), EMOJI[lane.colour], detail, names=names, topic="route")


class _RouteList:
    """Every lane of a board as a menu shows it."""

    def __init__(self, board: Board) -> None:
        names = [(board.between(lane), lane.colour) for lane in board.lanes]
        in_order = sorted(names)
        self.ranks = [in_order.index(name) for name in names]
        self.options = [lane_option(board, lane) for lane in board.lanes]
        self.lanes = {lane_key(lane): lane for lane in board.lanes}


_route_list = lru_cache(maxsize=64)(_RouteList)


def _route_options(view: View) -> tuple[Option, ...]:
    routes = _route_list(view.board)
    ranks, options = routes.ranks, routes.options
    alike = {ranks[lane.number]: options[lane.number] for lane in reversed(view.claimant.claimable())}
    return tuple([alike[rank] for rank in sorted(alike)])


@cache
def _draw_groups(contracts: bool, *cards: int | None) -> tuple[Group, Group]:
    piles = [_card_option(None)] if None in cards else []
    if contracts:
        piles.append(Option(CONTRACTS, "Draw contracts", "📜"))
    return Group(tuple([_card_option(card) for card in cards if card is not None])), Group(tuple(piles))


@cache
def _card_option(card: int | None) -> Option:
    if card is None:
        return Option(DECK, "Draw from deck", "🎴", names=naming.OF_DECK, topic="card")
    label = "Wild (ends turn)" if card == WILD else NAMES[card].title()
    return Option(NAMES[card], label, EMOJI[card], names=naming.of_card(card), topic="card")


@cache
def _question(second_card: bool, last_turn: bool, cards: bool, lanes: bool) -> str:
    if second_card:
        return (
            "**Take your second card.** It ends your last turn."
            if last_turn
            else "**Take your second card.**"
        )
    if last_turn:
        return _last_question(cards, lanes)
    if lanes and cards:
        return "**Your turn.** Take two cards, or claim one of the routes that glow."
    if lanes:
        return "**Your turn.** Claim one of the routes that glow."
    if cards:
        return "**Your turn.** Take two cards. You cannot claim a route with this hand."
    return "**Your turn.** You cannot claim a route with this hand."


def _last_question(cards: bool, lanes: bool) -> str:
    if lanes:
        ask = "**Your last turn.** Claim one of the routes that glow."
    else:
        ask = "**Your last turn.** You cannot claim a route with this hand."
    if cards:
        return f"{ask} Cards score nothing now, and new contracts can no longer be built."
    return f"{ask} New contracts can no longer be built."


@cache
def _confirm(warning: str, label: str, emoji: str) -> Menu:
    return Menu(f"**{warning}**", (Group((Option(YES, label, emoji, suggested=True),)),), topic=CONFIRM)


def _claim(view: View, lane: Lane) -> Composer[Claim]:
    claimant = view.claimant
    payments, groups = _payment_groups(lane.length, *claimant.payments(lane))
    left = claimant.carts - lane.length
    starts_last_round = left <= LAST_ROUND_CARTS and view.turns_left is None
    question = _claim_question(view.board, lane.number, view.merchandise > 0, left, starts_last_round)
    pick = yield Menu(question, groups, lane, "pay")
    return Claim(lane.number, payments[pick])


@lru_cache(maxsize=4096)
def _claim_question(board: Board, number: int, merchandise: bool, left: int, starts_last_round: bool) -> str:
    lane = board.lanes[number]
    gain = counted(POINTS[lane.length], "point")
    gain += " and a merchandise card" if lane.merchandise and merchandise else ""
    return (
        f"**Claim {board.between(lane)}** ({lane.length} {shown(lane.colour)}) for {gain}? "
        f"That leaves you {counted(left, 'cart')}"
        f"{' and **starts the last round**' if starts_last_round else ''}."
    )


@lru_cache(maxsize=4096)
def _payment_groups(length: int, *ways: Payment) -> tuple[dict[str, Payment], tuple[Group, Group]]:
    cheapest, *others = [_payment_option(payment, length, not place) for place, payment in enumerate(ways)]
    title = "Pay another way…" if len(others) > _MOST_PAYMENT_BUTTONS else None
    return {payment_key(payment): payment for payment in ways}, (
        Group((cheapest,)),
        Group(tuple(others), title),
    )


@cache
def _payment_option(payment: Payment, length: int, suggested: bool) -> Option:
    label = f"Pay {in_words(payment, length)}"
    names = naming.of_payment(payment, length, cheapest=suggested)
    return Option(payment_key(payment), label, EMOJI[payment.colour], suggested=suggested, names=names)


def _keep(view: View) -> Composer[Keep]:
    offer = view.me.offer
    pick = yield _keep_menu(view.board, offer, is_last_turn(view))
    return Keep(offer if pick == BOTH else (offer[OFFER_LETTERS.index(pick)],))


@lru_cache(maxsize=4096)
def _keep_menu(board: Board, offer: tuple[int, ...], last_turn: bool) -> Menu:
    *singles, both = naming.of_offer(board, offer, OFFER_LETTERS)
    options = [
        Option(letter, f"Keep {letter}", names=names, letter=letter)
        for letter, names in zip(OFFER_LETTERS, singles, strict=True)
    ]
    question = (
        "**Keep one contract or both.** You can build no more: each wins its points if your routes already "
        "join its places, and loses them if not."
        if last_turn
        else "**Keep one contract or both.** Join its two places to win its points; fail, and lose them."
    )
    return Menu(question, (Group((*options, Option(BOTH, "Keep both", names=both))),), topic="contracts")
