"""What a seat can work out from its view: which lanes its contracts need, and which cards those need."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush
from math import inf
from operator import add

from msgspec.structs import replace

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, Keep
from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import GREY, WILD
from bot.games.amsterdam.rules.claims import Claimant
from bot.games.amsterdam.rules.guessing import unseen_cards
from bot.games.amsterdam.rules.network import cheapest_way
from bot.games.amsterdam.rules.views import View


class Outlook:
    def __init__(self, claimant: Claimant, contracts: Sequence[int]) -> None:
        self.claimant, self.contracts, self.board = claimant, contracts, claimant.board
        self._spaces = claimant.spaces_to_claim()

    def after(self, action: Action) -> "Outlook":
        """But for a card or a contract that the seat cannot see yet."""
        claimant, contracts = self.claimant, self.contracts
        match action:
            case Claim(number, payment):
                lane = self.board.lanes[number]
                claimant = replace(claimant.having_claimed(lane), hand=claimant.hand_after(lane, payment))
            case DrawCard(int(card)):
                claimant = replace(
                    claimant, hand=[n + (kind == card) for kind, n in enumerate(claimant.hand)]
                )
            case Keep(kept):
                contracts = (*contracts, *kept)
        return Outlook(claimant, contracts)

    def having_lost(self, lane: Lane) -> "Outlook":
        """If a rival claimed the lane."""
        claimant, owners = self.claimant, list(self.claimant.owners)
        owners[lane.number] = (claimant.seat + 1) % claimant.seats
        return Outlook(replace(claimant, owners=owners), self.contracts)

    def short(self, contract: int) -> int | None:
        """The spaces still to claim, or None if it is cut off."""
        way = cheapest_way(self.board, self.board.contracts[contract], self._spaces)
        return None if way is None else sum(self._spaces[lane] or 0 for lane in way)

    def short_of_both(self, contract: int, other: int) -> int:
        """The fewest spaces that finish two contracts, of which neither is cut off.

        Their ways stay apart, or meet once and part once.
        """
        (start, end), others = self._from_ends(contract), self._from_ends(other)
        totals = [min(map(add, start, end)) + min(map(add, *others))]
        for near, far in (others, others[::-1]):
            met = self._distances(dict(enumerate(map(add, start, near))))
            totals += map(sum, zip(met, end, far, strict=True))
        return int(min(totals))

    @cached_property
    def done(self) -> list[int]:
        return [contract for contract in self.contracts if self.short(contract) == 0]

    @cached_property
    def in_reach(self) -> dict[int, int]:
        """The unfinished contracts that there are carts for, the dearest first, with their spaces."""
        dearest = sorted(self.contracts, key=lambda contract: -self.board.contracts[contract].points)
        return {c: short for c in dearest if (short := self.short(c)) and short <= self.claimant.carts}

    @cached_property
    def open_lanes(self) -> list[Lane]:
        return [x for x in self.board.lanes if self._spaces[x.number] and x.length <= self.claimant.carts]

    @cached_property
    def wanted(self) -> dict[Lane, int]:
        """Each lane on a shortest way for a contract in reach, with the dearest such contract."""
        wanted: dict[Lane, int] = {}
        for number, short in self.in_reach.items():
            out, back = self._from_ends(number)
            for x in self.open_lanes:
                if min(out[x.start] + back[x.end], out[x.end] + back[x.start]) + x.length == short:
                    wanted.setdefault(x, number)
        return wanted

    def of_colour_short(self, lane: Lane) -> int:
        """The cards that the hand lacks for the lane if it spends no wild."""
        hand = self.claimant.hand
        return max(0, lane.length - (max(hand[:WILD]) if lane.colour == GREY else hand[lane.colour]))

    def cards_short(self, lane: Lane) -> int:
        return max(0, self.of_colour_short(lane) - self.claimant.hand[WILD])

    def _from_ends(self, number: int) -> tuple[list[float], list[float]]:
        contract = self.board.contracts[number]
        return self._distances({contract.start: 0}), self._distances({contract.end: 0})

    def _distances(self, starts: Mapping[int, float]) -> list[float]:
        """By location, the fewest spaces from any of these, each with the spaces already spent."""
        distances = [inf] * len(self.board.places)
        frontier = sorted((spent, place) for place, spent in starts.items())
        while frontier:
            distance, place = heappop(frontier)
            if distance < distances[place]:
                distances[place] = distance
                for lane, neighbour in self.board.exits[place]:
                    if (step := self._spaces[lane]) is not None:
                        heappush(frontier, (distance + step, neighbour))
        return distances


def outlook_of(view: View) -> Outlook:
    return Outlook(view.claimant, view.me.contracts)


def is_lost(view: View, now: Outlook, contract: int) -> bool:
    short = now.short(contract)
    return short is None or short > (now.claimant.carts if view.turns_left is None else 0)


def is_sure_loss(view: View, action: Action) -> bool:
    """Whether it keeps a contract that cannot be finished, when another choice scores at least as much."""
    if not isinstance(action, Keep):
        return False
    now = outlook_of(view)

    def at_worst(contract: int) -> tuple[int, bool]:
        points = view.board.contracts[contract].points
        return points if now.short(contract) == 0 else -points, not is_lost(view, now, contract)

    lost = [contract for contract in action.contracts if is_lost(view, now, contract)]
    return bool(lost) and (len(action.contracts) > 1 or at_worst(lost[0]) < max(map(at_worst, view.me.offer)))


def blind_cards(view: View) -> Sequence[int]:
    """Those that a blind draw could be."""
    return unseen_cards(view) if view.deck else view.discarded
