"""Where one action falls short of another."""

from collections.abc import Iterator

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, DrawContracts
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.outlook import Outlook
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.games.amsterdam.text.reasons.cards import helps_a_contract
from bot.games.amsterdam.text.reasons.claims import is_contested, starts_last_round
from bot.games.amsterdam.text.reasons.contracts import contracts_in_words
from bot.i18n import ntr, tr

_SHORT = 2  # spaces, up to which a route scores only a point a cart


def faults(view: View, now: Outlook, other: Action, better: Action) -> Iterator[str]:
    """Only those of the other one that the better one does not have."""
    match other, better:
        case Claim() as claim, _:
            yield from _of_claim(view, now, claim, better)
        case DrawContracts(), Claim() | DrawCard():
            if view.turns_left is not None:
                yield tr("Your move makes you keep a contract when you can build no more.")
            elif unfinished := len(now.contracts) - len(now.done):
                yield tr(
                    "Your move adds a contract, with {contracts} unfinished and {carts} left.",
                    contracts=terms.contracts(unfinished),
                    carts=terms.carts(now.claimant.carts),
                )
            else:
                carts = terms.carts(now.claimant.carts)
                yield tr("Your move makes you keep a new contract, with {carts} left for it.", carts=carts)
        case DrawCard(card), _ if other != better:
            yield from _of_card(view, now, card, better)


def _of_card(view: View, now: Outlook, card: int | None, better: Action) -> Iterator[str]:
    face_up = better.face_up if isinstance(better, DrawCard) else None
    is_shared = face_up is not None and _helps_no_contract(now, face_up)
    if view.turns_left is not None:
        if isinstance(better, Claim):
            yield tr("Your move spends your last turn on cards, which score nothing.")
    elif card == WILD and isinstance(better, DrawCard):
        yield tr("Your move ends your turn with only one card.")
    elif card is not None and _helps_no_contract(now, card) and not is_shared:
        colour = terms.colour_name(card)
        yield tr("No route on your contracts' shortest ways needs your move's {colour}.", colour=colour)
    elif isinstance(better, Claim) and is_contested(view, view.board.lanes[better.lane]):
        route = view.board.between(view.board.lanes[better.lane])
        yield tr("Your move leaves {route} open to your rivals for another turn.", route=route)
    elif card is None and isinstance(better, DrawCard):
        yield tr("Your move leaves the colour to chance.")


def _helps_no_contract(now: Outlook, card: int) -> bool:
    return bool(now.wanted) and not helps_a_contract(now, card)


def _brings_none_nearer(now: Outlook, after: Outlook) -> bool:
    return bool(now.in_reach) and all(after.short(c) == short for c, short in now.in_reach.items())


def _of_claim(view: View, now: Outlook, other: Claim, better: Action) -> Iterator[str]:
    board, theirs, mine = view.board, now.after(other), now.after(better)
    lane, goes_on = board.lanes[other.lane], view.turns_left is None
    if goes_on and (lost := [c for c in mine.in_reach if c not in (*theirs.in_reach, *theirs.done)]):
        contracts = contracts_in_words(board, lost)
        yield tr("Your move leaves too few carts for {contracts}.", contracts=contracts)
    elif starts_last_round(view, theirs) and not starts_last_round(view, mine):
        if unfinished := [contract for contract in theirs.contracts if contract not in theirs.done]:
            contracts = contracts_in_words(board, unfinished)
            yield tr("Your move starts the last round with {contracts} unfinished.", contracts=contracts)
        else:
            yield tr("Your move starts the last round, which leaves you only one more turn.")
    claim = better if isinstance(better, Claim) else None
    if claim is None or board.lanes[claim.lane].route != lane.route:
        if _brings_none_nearer(now, theirs) and not (claim and _brings_none_nearer(now, mine)):
            yield tr("Your move's route brings no contract nearer.")
        if claim and board.lanes[claim.lane].length > lane.length:
            yield tr("Your move's route scores only {points}.", points=terms.points(POINTS[lane.length]))
    if not goes_on:
        return
    if not claim and lane.length <= _SHORT and not lane.merchandise and theirs.done == now.done:
        yield tr(
            "Your move spends a whole turn, and {spent} of your {carts}, on {points}.",
            spent=lane.length,
            carts=terms.carts(now.claimant.carts),
            points=terms.points(POINTS[lane.length]),
        )
    if (wilds := mine.claimant.hand[WILD] - theirs.claimant.hand[WILD]) > 0:
        yield ntr(
            "Your move leaves you {count} wild fewer.",
            "Your move leaves you {count} wilds fewer.",
            wilds,
        )
    for wanted in (each for each in theirs.wanted if each in mine.wanted):
        if theirs.cards_short(wanted) > max(now.cards_short(wanted), mine.cards_short(wanted)):
            yield tr(
                "Your move spends cards that you need for {route}, on a shortest way for {contract}.",
                route=terms.route_name(board, wanted),
                contract=board.between(board.contracts[theirs.wanted[wanted]]),
            )
            return
    if claim and claim.payment.colour != other.payment.colour != WILD:
        cards = terms.count_of(view.me.hand[other.payment.colour], other.payment.colour)
        yield tr("Your move pays from your {cards}, which the better one keeps.", cards=cards)
