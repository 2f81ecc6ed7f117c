"""What drawing or keeping contracts does for their player."""

from collections.abc import Iterator, Sequence

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.outlook import Outlook, is_lost
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import listed

_NEAR = 3  # spaces
_LOSES_FEWER = Template("You can finish neither of the two, and {contract} loses fewer points than {other}.")
_LOSES_AS_MANY = Template("You can finish neither of the two, and {contract} loses no more than {other}.")
_RISKS_FEWER = Template("You cannot finish {contract}, but failing {other} would lose more points.")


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
    pursued = list(now.in_reach)
    returned = next((each for each in view.me.offer if each not in kept), None)
    for contract in (each for each in view.me.offer if each in kept):
        if is_lost(view, now, contract):
            yield _kept_at_a_loss(view, now, contract, returned)
        elif short := now.short(contract):
            yield _kept(now, contract, short, pursued)
            pursued.append(contract)  # only now, so that two which share routes say so once
        else:
            name = terms.contract_in_words(view.board, contract)
            yield tr("Your routes already finish {contract}.", contract=name)
    if returned is None:
        return
    name = terms.contract_in_words(view.board, returned)
    if is_lost(view, now, returned):
        if not is_lost(view, now, kept[0]):
            yield tr("You give back {contract}, which you could not finish.", contract=name)
    elif short := now.short(returned):
        yield ntr(
            "You give back {contract}, which would take {count} more space, or cost its points.",
            "You give back {contract}, which would take {count} more spaces, or cost its points.",
            short,
            contract=name,
        )
        yield from _obstacles(view, now, returned, pursued)


def _kept(now: Outlook, contract: int, short: int, pursued: Sequence[int]) -> str:
    board, carts = now.board, now.claimant.carts
    name = terms.contract_in_words(board, contract)
    together = {other: now.short_of_both(contract, other) for other in pursued}
    extra = {other: both - (now.short(other) or 0) for other, both in together.items() if both <= carts}
    if min(extra.values(), default=short) == short:
        return tr(
            "{contract} needs {short} of your {carts}.", contract=name, short=short, carts=terms.carts(carts)
        )
    shared = min(extra, key=extra.__getitem__)
    other = board.between(board.contracts[shared])
    if not extra[shared]:
        return tr("A shortest way for {other} finishes {contract} too.", contract=name, other=other)
    return tr(
        "{contract} can share routes with {other}: together they need {needed} of your {carts}.",
        contract=name,
        other=other,
        needed=together[shared],
        carts=terms.carts(carts),
    )


def _kept_at_a_loss(view: View, now: Outlook, contract: int, returned: int | None) -> str:
    board, name = view.board, terms.contract_in_words(view.board, contract)
    if len(view.me.offer) == 1:
        return tr("You cannot finish {contract}, but must keep at least one contract.", contract=name)
    if returned is not None and now.short(returned) != 0:
        other = terms.contract_in_words(board, returned)
        saved = board.contracts[returned].points - board.contracts[contract].points
        if saved > 0:
            return (_LOSES_FEWER if is_lost(view, now, returned) else _RISKS_FEWER)(
                contract=name, other=other
            )
        if saved == 0 and is_lost(view, now, returned):
            return _LOSES_AS_MANY(contract=name, other=other)
    return tr("You cannot finish {contract}, and so lose its points.", contract=name)


def _obstacles(view: View, now: Outlook, contract: int, pursued: Sequence[int]) -> Iterator[str]:
    """Why one that there are carts for could still fail."""
    board, carts = view.board, now.claimant.carts
    name = board.between(board.contracts[contract])
    for other in pursued:
        if (needed := now.short_of_both(contract, other)) > carts:
            yield tr(
                "{contract} and {other} together need {carts}, and you have only {left}.",
                contract=name,
                other=board.between(board.contracts[other]),
                carts=terms.carts(needed),
                left=carts,
            )
            break
    fewest = min(player.carts for seat, player in enumerate(view.players) if seat != view.me.seat)
    if fewest - max(lane.length for lane in board.lanes) <= LAST_ROUND_CARTS:
        yield tr(
            "A rival has only {carts} left, and the last round starts at {last} or fewer.",
            carts=terms.carts(fewest),
            last=LAST_ROUND_CARTS,
        )
    if all(map(now.cards_short, Outlook(now.claimant, [contract]).wanted)):
        yield tr("You cannot yet pay for any route on a shortest way for {contract}.", contract=name)
