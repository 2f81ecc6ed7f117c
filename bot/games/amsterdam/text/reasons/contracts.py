"""What drawing contracts does for their player."""

from collections.abc import Iterator, Sequence

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.rules.outlook import Outlook
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.i18n import ntr, tr
from bot.i18n.formats import listed

_NEAR = 3  # spaces


def contracts_in_words(board: Board, numbers: Sequence[int]) -> str:
    return listed([terms.contract_in_words(board, number) for number in numbers])


def spaces(count: int) -> str:
    return ntr("{count} space", "{count} spaces", count)


def merits(view: View, now: Outlook) -> Iterator[str]:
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
