"""What a claim does for its player."""

from collections.abc import Iterator

from bot.games.amsterdam.model.actions import Claim
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import WILD
from bot.games.amsterdam.rules.claims import POINTS
from bot.games.amsterdam.rules.engine import LAST_ROUND_CARTS
from bot.games.amsterdam.rules.network import networks
from bot.games.amsterdam.rules.outlook import Outlook
from bot.games.amsterdam.rules.scoring import merchandise_bonuses
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.games.amsterdam.text.reasons.contracts import contracts_in_words, spaces
from bot.i18n import ntr, tr


def merits(view: View, now: Outlook, claim: Claim) -> Iterator[str]:
    board, after = view.board, now.after(claim)
    lane = board.lanes[claim.lane]
    if finished := [contract for contract in after.done if contract not in now.done]:
        yield tr("It finishes {contracts}.", contracts=contracts_in_words(board, finished))
    if view.turns_left is None:
        yield from _progress(view, now, after, lane)
    scoring = tr(
        "It scores {points} for {carts}.",
        points=terms.points(POINTS[lane.length]),
        carts=terms.carts(lane.length),
    )
    yield from _with_merchandise(view, scoring) if lane.merchandise and view.merchandise else [scoring]
    if starts_last_round(view, after) and len(after.done) == len(after.contracts):
        yield tr("It starts the last round with all your contracts done, and leaves each rival one turn.")
    if _parts_a_rival(view, after, lane):
        yield tr("It takes a route that would have joined two parts of a rival's network.")
    if view.me.hand[WILD] and not claim.payment.wilds and view.turns_left is None:
        yield ntr("You keep your wild.", "You keep your {count} wilds.", view.me.hand[WILD])


def starts_last_round(view: View, after: Outlook) -> bool:
    return view.turns_left is None and after.claimant.carts <= LAST_ROUND_CARTS


def is_contested(view: View, lane: Lane) -> bool:
    return any(rival.carts >= lane.length for rival in view.rivals)


def _progress(view: View, now: Outlook, after: Outlook, lane: Lane) -> Iterator[str]:
    """For the dearest contract that it brings nearer, and the one that losing the lane would hurt most."""
    board, lost = now.board, now.having_lost(lane)
    for contract, short in after.in_reach.items():
        if short < now.in_reach[contract]:
            yield tr(
                "It brings {contract} from {before} to {after} short.",
                contract=terms.contract_in_words(board, contract),
                before=now.in_reach[contract],
                after=spaces(short),
            )
            break
    if not is_contested(view, lane):
        return
    if cut := [contract for contract in now.in_reach if contract not in lost.in_reach]:
        name = board.between(board.contracts[cut[0]])
        yield tr("If a rival took this route, you could not finish {contract}.", contract=name)
    elif detours := [
        (lost.in_reach[c] - short, c) for c, short in now.in_reach.items() if lost.in_reach[c] > short
    ]:
        detour, contract = max(detours)
        yield ntr(
            "If a rival took this route, {contract} would need {count} more space.",
            "If a rival took this route, {contract} would need {count} more spaces.",
            detour,
            contract=board.between(board.contracts[contract]),
        )


def _with_merchandise(view: View, scoring: str) -> Iterator[str]:
    """A card that lifts no bonus counts for less than the route's points."""
    seat, held = view.me.seat, [player.merchandise for player in view.players]
    table = view.board.merchandise_bonus(len(held))
    before = merchandise_bonuses(held, table)[seat]
    held[seat] += 1
    after, mine = merchandise_bonuses(held, table)[seat], held.pop(seat)
    if view.merchandise == 1:
        yield tr("It takes the last merchandise card.")
    if after > before:
        yield tr(
            "As things stand, its merchandise card lifts your bonus from {before} to {after}.",
            before=before,
            after=terms.points(after),
        )
    yield scoring
    if after <= before:
        yield tr(
            "You then have {mine}, against your best rival's {theirs}.",
            mine=terms.merchandise(mine),
            theirs=max(held),
        )


def _parts_a_rival(view: View, after: Outlook, lane: Lane) -> bool:
    if lane.twin is not None and after.claimant.owners[lane.twin] is None and len(view.players) > 2:
        return False  # its twin is still open
    for rival in set(range(len(view.players))) - {view.me.seat}:
        joined = networks(view.board, view.owners, rival)
        start, end = joined[lane.start], joined[lane.end]
        if start != end and min(joined.count(start), joined.count(end)) > 1:
            return view.players[rival].carts >= lane.length
    return False
