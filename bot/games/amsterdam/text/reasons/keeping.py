"""What keeping contracts, and giving one back, does for their player. A count names all that it assumes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.outlook import Outlook, is_lost
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.games.amsterdam.text.reasons.contracts import spaces
from bot.i18n import Template, tr

_LOSES_FEWER = Template(
    "You can finish neither contract on offer, so it keeps only {contract}, "
    "which loses fewer points than {other}."
)
_LOSES_AS_MANY = Template(
    "You can finish neither contract on offer, so it keeps only {contract}, which loses no more than {other}."
)
_RISKS_FEWER = Template("You cannot finish {contract}, but failing {other} would lose more points.")


class _Pair(NamedTuple):
    """A contract beside another, in spaces."""

    other: str
    together: int
    apart: int
    added: int  # to those of the other alone


def merits(view: View, now: Outlook, kept: Sequence[int]) -> Iterator[str]:
    """A contract in reach reads the same whether or not the other is kept, so a review can leave it out."""
    board, held = view.board, list(now.in_reach)
    returned = next((each for each in view.me.offer if each not in kept), None)
    pursued = []
    for contract in (each for each in view.me.offer if each in kept):
        name = terms.contract_in_words(board, contract)
        if is_lost(view, now, contract):
            yield _kept_at_a_loss(view, now, contract, returned)
        elif short := now.short(contract):
            pursued.append(contract)
            carts = terms.carts(now.claimant.carts)
            yield _kept_beside(now, contract, held) or tr(
                "{contract} needs {short} of your {carts}.", contract=name, short=short, carts=carts
            )
        else:
            yield tr("Your routes already finish {contract}.", contract=name)
    if pursued[1:] and (both := _kept_beside(now, pursued[1], pursued[:1])):
        yield both
    if returned is not None and not is_lost(view, now, returned):
        yield from _given_back(view, now, returned, pursued)
    elif returned is not None and not is_lost(view, now, kept[0]):
        name = terms.contract_in_words(board, returned)
        yield tr("It gives back {contract}, which you could not finish.", contract=name)


def why_keep_any(view: View, now: Outlook, kept: Sequence[int]) -> Iterator[str]:
    """For a hint to keep one that the carts are too few for beside a contract held."""
    if len(kept) == 1 and not is_lost(view, now, kept[0]) and _too_long(now, kept[0], list(now.in_reach)):
        yield tr("You must keep at least one of the two on offer.")


def _pairs(now: Outlook, contract: int, others: Sequence[int]) -> Iterator[_Pair]:
    for other in others:
        together, alone = now.short_of_both(contract, other), now.short(other) or 0
        name = now.board.between(now.board.contracts[other])
        yield _Pair(name, together, alone + (now.short(contract) or 0), together - alone)


def _too_long(now: Outlook, contract: int, others: Sequence[int]) -> _Pair | None:
    return next((pair for pair in _pairs(now, contract, others) if pair.together > now.claimant.carts), None)


def _kept_beside(now: Outlook, contract: int, others: Sequence[int]) -> str | None:
    name = terms.contract_in_words(now.board, contract)
    if pair := _too_long(now, contract, others):
        return tr(
            "Your {carts} are enough for {contract} or {other}, but both would need {needed}.",
            contract=name,
            other=pair.other,
            carts=terms.carts(now.claimant.carts),
            needed=pair.together,
        )
    sharing = (pair for pair in _pairs(now, contract, others) if pair.together < pair.apart)
    if (pair := min(sharing, key=lambda each: each.added, default=None)) is None:
        return None
    if not pair.added:
        return tr("A shortest way for {other} finishes {contract} too.", contract=name, other=pair.other)
    return tr(
        "{contract} can share routes with {other}: the two then need {spaces} instead of {apart}.",
        contract=name,
        other=pair.other,
        spaces=spaces(pair.together),
        apart=pair.apart,
    )


def _kept_at_a_loss(view: View, now: Outlook, contract: int, returned: int | None) -> str:
    board, name = view.board, terms.contract_in_words(view.board, contract)
    if returned is not None and now.short(returned) != 0:
        other, both_lost = terms.contract_in_words(board, returned), is_lost(view, now, returned)
        saved = board.contracts[returned].points - board.contracts[contract].points
        if saved > 0:
            return (_LOSES_FEWER if both_lost else _RISKS_FEWER)(contract=name, other=other)
        if saved == 0 and both_lost:
            return _LOSES_AS_MANY(contract=name, other=other)
    return tr("You cannot finish {contract}, and so lose its points.", contract=name)


def _given_back(view: View, now: Outlook, contract: int, pursued: Sequence[int]) -> Iterator[str]:
    if not (short := now.short(contract)):
        return
    name, carts = terms.contract_in_words(view.board, contract), now.claimant.carts
    if pair := _too_long(now, contract, list(now.in_reach)):
        yield tr(
            "It gives back {contract}: that and {other} together need {carts}, and you have {left}.",
            contract=name,
            other=pair.other,
            carts=terms.carts(pair.together),
            left=carts,
        )
    else:
        yield tr(
            "It gives back {contract}, which on its own needs {spaces}, and loses its points if unfinished.",
            contract=name,
            spaces=spaces(short),
        )
        if pair := _too_long(now, contract, pursued):
            yield tr(
                "The two on offer together need {carts}, and you have {left}.",
                carts=terms.carts(pair.together),
                left=carts,
            )
    yield from _obstacles(view, now, contract, pursued)


def _obstacles(view: View, now: Outlook, contract: int, pursued: Sequence[int]) -> Iterator[str]:
    """Why one that there are carts for could still fail."""
    fewest = min(rival.carts for rival in view.rivals)
    if fewest - max(lane.length for lane in view.board.lanes) <= LAST_ROUND_CARTS:
        yield tr(
            "A rival has only {carts} left, and the last round starts at {last} or fewer.",
            carts=terms.carts(fewest),
            last=LAST_ROUND_CARTS,
        )
    if not _can_start(now, contract) and all(_can_start(now, kept) for kept in pursued):
        name = view.board.between(view.board.contracts[contract])
        yield tr("You cannot yet pay for any route on a shortest way for {contract}.", contract=name)


def _can_start(now: Outlook, contract: int) -> bool:
    return not all(map(now.cards_short, Outlook(now.claimant, [contract]).wanted))
