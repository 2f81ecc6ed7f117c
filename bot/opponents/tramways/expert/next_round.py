"""A plan followed by one of the next round. That shows how much of a slip could still be made good."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.games.tramways.model.actions import Construct
from bot.games.tramways.model.phases import ROUNDS, Phase
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.rules.views import View
from bot.opponents.tramways.expert.leftovers import cards_of
from bot.opponents.tramways.expert.outlook import ACTIONS, Outlook
from bot.opponents.tramways.expert.search import Effort, Plan, Search


class Ending:
    """How things stand once a plan's Administration is over. Its HP are left out."""

    def __init__(self, search: Search, plan: Plan) -> None:
        self.outlook, self.plan, purse = search.outlook, plan, plan.purses[0]
        leftovers, (worth, stop), position = (
            search.purses.leftovers,
            plan.stage.passenger,
            plan.stage.position,
        )
        rest = leftovers.best(purse.hand, purse.workers, purse.step, worth)
        adds = worth > 0 and rest.played & leftovers.passengers
        self.position = position.with_passenger(stop) if adds and stop is not None else position
        self.tally = Tally(max(0, purse.cash + rest.cash), 0, rest.workers, rest.step, leftovers.hard)
        self.kept = cards_of(purse.hand & ~rest.played)
        self.gained = [action.tile for action in plan.actions if isinstance(action, Construct)]

    def worth(self, shuffle: Sequence[float], effort: Effort) -> float:
        """The plan's, with a plan of the next round in place of what the weights expect of that."""
        outlook, deck = self.outlook, self.outlook.deck
        expected = (
            outlook.town(outlook.town_terms(self.position.town, self.plan.stage.network))
            + outlook.counters(self.tally)
            + sum(map(deck.keeping, self.kept))
            + sum(deck.owning(card) - deck.owning(card, after=outlook.round + 1) for card in self.gained)
        )
        search, plan = planned(self.next_view(shuffle), outlook.to_lead, effort)
        return self.plan.worth - expected + plan.worth - search.outlook.unweighted(search.root.position)

    def next_view(self, shuffle: Sequence[float]) -> View:
        """As the next round's actions begin, but for its Auction card. `shuffle` ranks every card."""
        view, seat, position = self.outlook.view, self.outlook.seat, self.position
        for square in position.town.empty_buildings():
            if position.town.icon(square) == view.types[view.round - 1]:
                position = position.with_passenger(square)

        def shuffled(cards: Iterable[int]) -> list[int]:
            return sorted(cards, key=shuffle.__getitem__)

        room = max(0, position.hand_limit(seat) - len(self.kept))
        drawn = 0 if view.round == ROUNDS - 1 else room  # the last hand is chosen
        pile = shuffled(view.me.draw)
        discards = shuffled({*view.me.hand, *view.players[seat].discards, *self.gained} - set(self.kept))
        if drawn > len(pile):
            pile, discards = pile + discards, []
        players = list(view.players)
        players[seat] = replace(players[seat], discards=tuple(discards))
        return replace(
            view,
            round=view.round + 1,
            phase=Phase.FIRST_PASS,
            position=position.with_tally(seat, self.tally),
            players=tuple(players),
            order=(seat, *self.outlook.rivals),
            secrets=replace(view.me, hand=(*self.kept, *pile[:drawn]), draw=tuple(pile[drawn:]), room=room),
        )


def planned(view: View, steps: int, effort: Effort) -> tuple[Search, Plan]:
    """The best plan for a view from `next_view`, after these steps of stress for leading."""
    pool = view.pool if view.round == ROUNDS else []
    search = Search(Outlook(view), pool, view.me.room if pool else 0)
    tally = view.actor.tally.stressed(steps)
    return search, search.plans(search.root, (*view.me.hand, *pool), tally, ACTIONS, effort)[0]
