"""What drawing or keeping contracts does for their player."""

from collections.abc import Iterator, Sequence

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.rules.outlook import Outlook, is_lost
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.i18n import ntr, tr
from bot.i18n.formats import listed

_NEAR = 3  # spaces


def contracts_in_words(board: Board, numbers: Sequence[int]) -> str:
    return listed([terms.contract_in_words(board, number) for number in numbers])


def spaces(count: int) -> str:
    return ntr("{count} space", "{count} spaces", count)


def of_drawing(view: View, now: Outlook) -> Iterator[str]:
    carts = now.claimant.carts if view.turns_left is None else 0
    if view.turns_left is not None:
        yield tr(
            "It is a gamble: unless your routes already finish a contract that you draw, you lose points."
        )
    elif carts and len(now.done) == len(now.contracts):
        yield tr("All your contracts are done, and you have {carts} left for more.", carts=terms.carts(carts))
    elif carts > (needed := sum(now.in_reach.values())) > 0:
        yield tr(
            "The contracts that you can still finish need at most {needed} of your {carts}.",
            needed=needed,
            carts=terms.carts(carts),
        )
    others = [now.short(c) for c in range(len(view.board.contracts)) if c not in now.contracts]
    if done := others.count(0):
        yield tr(
            "Your routes already finish {done} of the {contracts} that you do not hold.",
            done=done,
            contracts=terms.contracts(len(others)),
        )
    if (reach := min(_NEAR, carts)) and (near := sum(0 < (short or 0) <= reach for short in others)):
        yield ntr(
            "{count} contract that you do not hold is at most {spaces} short.",
            "{count} contracts that you do not hold are at most {spaces} short.",
            near,
            spaces=spaces(reach),
        )
    yield (
        tr("You see two contracts, and need keep only one.")
        if view.contracts > 1
        else tr("It takes the last contract in the pile.")
    )


def of_keeping(view: View, now: Outlook, kept: Sequence[int]) -> Iterator[str]:
    offer = view.me.offer
    pursued = [each for each in kept if not is_lost(view, now, each)]
    for contract in (each for each in offer if each in kept):
        # Two that share routes say so once.
        others = [*now.in_reach, *(each for each in offer[: offer.index(contract)] if each in pursued)]
        yield _kept(view, now, contract, others)
    for contract in (each for each in offer if each not in kept):
        name = terms.contract_in_words(view.board, contract)
        if is_lost(view, now, contract):
            yield tr("You give back {contract}, which you could not finish.", contract=name)
        elif short := extra_spaces(now, contract, [*now.in_reach, *pursued])[0]:
            yield ntr(
                "You give back {contract}, which would take {count} more space, or cost its points.",
                "You give back {contract}, which would take {count} more spaces, or cost its points.",
                short,
                contract=name,
            )


def extra_spaces(now: Outlook, contract: int, others: Sequence[int]) -> tuple[int, int | None]:
    """The fewest that a contract in reach needs, and the other whose routes it then shares, if any."""
    return min(
        ((now.short(contract, other) or 0, other) for other in (None, *others)), key=lambda way: way[0]
    )


def _kept(view: View, now: Outlook, contract: int, others: Sequence[int]) -> str:
    board, name = view.board, terms.contract_in_words(view.board, contract)
    if is_lost(view, now, contract):
        for dearer in view.me.offer:
            if board.contracts[dearer].points > board.contracts[contract].points and now.short(dearer) != 0:
                return tr(
                    "You cannot finish {contract}, but it costs less than failing {other} would.",
                    contract=name,
                    other=terms.contract_in_words(board, dearer),
                )
        return tr("You cannot finish {contract}, but must keep at least one contract.", contract=name)
    if not now.short(contract):
        return tr("Your routes already finish {contract}.", contract=name)
    short, shared = extra_spaces(now, contract, others)
    if shared is None:
        carts = terms.carts(now.claimant.carts)
        return tr("{contract} needs {short} of your {carts}.", contract=name, short=short, carts=carts)
    other = board.between(board.contracts[shared])
    if not short:
        return tr("A shortest way for {other} finishes {contract} too.", contract=name, other=other)
    return ntr(
        "{contract} can share routes with {other}, and then needs only {count} more space.",
        "{contract} can share routes with {other}, and then needs only {count} more spaces.",
        short,
        contract=name,
        other=other,
    )
