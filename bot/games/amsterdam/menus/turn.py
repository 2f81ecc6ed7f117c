"""The menus of a turn. Their parts are cached, because self-play opens tens of thousands a second."""

from bot.games.amsterdam.menus import naming
from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.board import Board, Lane
from bot.games.amsterdam.model.cards import CARDS, EMOJI, NAMES, WILD
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.games.amsterdam.text.terms import OFFER_LETTERS
from bot.games.menus import CONFIRM, Composer, Group, Menu, Option
from bot.i18n import Template, cached_per_language, tr

DECK, CONTRACTS, BOTH, YES = "deck", "contracts", "both", "yes"
_MOST_PAYMENT_BUTTONS = 3
_TOPICS = ("card", "route")
_WILD_WARNING = Template("A face-up wild ends your turn: you get no second card.")
_LAST_TURN_RISK = Template(
    "This is your last turn, so you can build no more: a contract costs its points unless your routes "
    "already join its places."
)
_CLAIM = Template("**Claim {route}** ({length} {colour}) for {points}?")
_CLAIM_MERCHANDISE = Template("**Claim {route}** ({length} {colour}) for {points} and a merchandise card?")
_LEAVES = Template("That leaves you {carts}.")
_STARTS_LAST_ROUND = Template("That leaves you {carts} and **starts the last round**.")
_KEEP = Template("**Keep one contract or both.** Join its two places to win its points; fail, and lose them.")
_KEEP_ON_LAST_TURN = Template(
    "**Keep one contract or both.** You can build no more: each wins its points if your routes already "
    "join its places, and loses them if not."
)


def compose(view: View) -> Composer[Action]:
    if offer := view.me.offer:
        pick = yield _keep_menu(view.board, offer, is_last_turn(view))
        return Keep(offer if pick == BOTH else (offer[OFFER_LETTERS.index(pick)],))

    second = view.second_card
    routes = () if second else _route_options(view)
    menu = _turn_menu(second, is_last_turn(view), bool(routes), view.contracts > 0, *view.drawable())
    if routes:
        row, piles, empty = menu.groups
        menu = Menu(
            menu.question,
            (row, piles, Group(routes, empty.list_title)),
            other_topics=_TOPICS,
            legend=menu.legend,
        )
    pick = yield menu

    if pick in _CARDS:
        if _CARDS[pick] == WILD:
            yield _confirm(_WILD_WARNING(), tr("Take the wild"), EMOJI[WILD])
        return DrawCard(_CARDS[pick])
    if pick == CONTRACTS:
        yield _contracts_menu(view.contracts > 1, is_last_turn(view))
        return DrawContracts()
    return (yield from _claim(view, lane_picked(view.board, pick)))


def is_last_turn(view: View) -> bool:
    """Once the last round has begun, each player has just one turn."""
    return view.turns_left is not None


@cached_per_language(64)
def _contracts_menu(two_left: bool, last_turn: bool) -> Menu:
    duty = (
        tr("You draw two contracts, and must keep at least one.")
        if two_left
        else tr("You draw the last contract, and must keep it.")
    )
    risk = _LAST_TURN_RISK() if last_turn else tr("An unfinished contract costs its points.")
    return _confirm(f"{duty} {risk}", tr("Draw contracts"), "📜")


def lane_picked(board: Board, key: str) -> Lane:
    return board.lanes[int(key[1:])]


def card_key(card: int | None) -> str:
    return DECK if card is None else NAMES[card]


_CARDS = {card_key(card): card for card in (*CARDS, None)}


def lane_key(lane: Lane) -> str:
    return f"r{lane.number}"


def payment_key(payment: Payment) -> str:
    return f"{NAMES[payment.colour]}{payment.wilds}"


def lane_option(board: Board, lane: Lane) -> Option:
    detail = f"{terms.count_of(lane.length, lane.colour)} · {terms.points(POINTS[lane.length])}"
    if lane.merchandise:
        detail = " · 📦 ".join([detail, tr("merchandise")])
    names = naming.of_lane(board, lane)
    return Option(lane_key(lane), board.between(lane), EMOJI[lane.colour], detail, names=names, topic="route")


@cached_per_language(64)
def _route_list(board: Board) -> tuple[list[int], list[Option]]:
    """By lane, its place in the list, which twins of one colour share, and its option."""
    names = [(board.between(lane), lane.colour) for lane in board.lanes]
    in_order = sorted(names)
    return [in_order.index(name) for name in names], [lane_option(board, lane) for lane in board.lanes]


def _route_options(view: View) -> tuple[Option, ...]:
    if not (lanes := view.claimant.claimable()):
        return ()
    ranks, options = _route_list(view.board)
    alike = {ranks[lane.number]: options[lane.number] for lane in reversed(lanes)}
    return tuple([alike[rank] for rank in sorted(alike)])


@cached_per_language(2048)
def _turn_menu(second_card: bool, last_turn: bool, lanes: bool, contracts: bool, *cards: int | None) -> Menu:
    """With its list of routes still empty."""
    row, piles = tuple([_card_option(card) for card in cards if card is not None]), []
    if None in cards:
        piles.append(_card_option(None))
    if contracts and not second_card:
        piles.append(Option(CONTRACTS, tr("Draw contracts"), "📜"))
    groups = Group(row), Group(tuple(piles)), Group((), tr("Claim a route…"))
    question = _question(second_card, last_turn, bool(cards), lanes)
    legend = tr("Routes that you can claim glow.") if lanes else ""
    return Menu(question, groups, other_topics=_TOPICS, legend=legend)


@cached_per_language(64)
def _card_option(card: int | None) -> Option:
    if card is None:
        return Option(DECK, tr("Draw from deck"), "🎴", names=naming.OF_DECK, topic="card")
    label = tr("Wild (ends turn)") if card == WILD else terms.colour_label(card)
    return Option(card_key(card), label, EMOJI[card], names=naming.of_card(card), topic="card")


@cached_per_language(64)
def _question(second_card: bool, last_turn: bool, cards: bool, lanes: bool) -> str:
    if second_card:
        ask = tr("**Take your second card.**")
        return " ".join([ask, tr("It ends your last turn.")]) if last_turn else ask
    routes = tr("Claim a route from the list.") if lanes else tr("You cannot claim a route with this hand.")
    if last_turn:
        warning = (
            tr("Cards score nothing now, and new contracts can no longer be built.")
            if cards
            else tr("New contracts can no longer be built.")
        )
        return " ".join([tr("**Your last turn.**"), routes, warning])
    if cards and lanes:
        return tr("**Your turn.** Take two cards, or claim a route.")
    return " ".join([tr("**Your turn.** Take two cards.") if cards else tr("**Your turn.**"), routes])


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


@cached_per_language(4096)
def _claim_question(board: Board, number: int, merchandise: bool, left: int, starts_last_round: bool) -> str:
    lane = board.lanes[number]
    ask = _CLAIM_MERCHANDISE if lane.merchandise and merchandise else _CLAIM
    colour, points = terms.colour_with_symbol(lane.colour), terms.points(POINTS[lane.length])
    outcome = (_STARTS_LAST_ROUND if starts_last_round else _LEAVES)(carts=terms.carts(left))
    return f"{ask(route=board.between(lane), length=lane.length, colour=colour, points=points)} {outcome}"


@cached_per_language(4096)
def _payment_groups(length: int, *ways: Payment) -> tuple[dict[str, Payment], tuple[Group, Group]]:
    options = [_payment_option(payment, length, not place) for place, payment in enumerate(ways)]
    title = tr("Pay another way…") if len(options) > 1 + _MOST_PAYMENT_BUTTONS else None
    groups = Group(tuple(options[:1])), Group(tuple(options[1:]), title)
    return {option.key: payment for option, payment in zip(options, ways, strict=True)}, groups


@cached_per_language(1024)
def _payment_option(payment: Payment, length: int, suggested: bool) -> Option:
    label = tr("Pay {cards}", cards=terms.payment_in_words(payment, length))
    names = naming.of_payment(payment, length, cheapest=suggested)
    return Option(payment_key(payment), label, EMOJI[payment.colour], suggested=suggested, names=names)


@cached_per_language(4096)
def _keep_menu(board: Board, offer: tuple[int, ...], last_turn: bool) -> Menu:
    *singles, both = naming.of_offer(board, offer)
    options = [
        Option(letter, tr("Keep {letter}", letter=letter), names=names, letter=letter)
        for letter, names in zip(OFFER_LETTERS, singles, strict=True)
    ]
    group = Group((*options, Option(BOTH, tr("Keep both"), names=both)))
    return Menu(_KEEP_ON_LAST_TURN() if last_turn else _KEEP(), (group,), topic="contracts")
