"""What the actions open to a seat are worth, in points of its final margin, in every phase."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.games.tramways.model.actions import (
    Action,
    Administer,
    Construct,
    Deliver,
    FillHand,
    Income,
    MainAction,
    OpenBook,
    Pass,
    Take,
)
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.rules.administration import administered, all_ways
from bot.games.tramways.rules.effects import INCOME
from bot.games.tramways.rules.payments import cards_in
from bot.games.tramways.rules.views import View
from bot.opponents.tramways.expert.auction import Auction
from bot.opponents.tramways.expert.leftovers import bits, cards_of
from bot.opponents.tramways.expert.outlook import ACTIONS, Outlook
from bot.opponents.tramways.expert.purses import Purses
from bot.opponents.tramways.expert.search import Effort, Plan, Search
from bot.opponents.tramways.expert.stages import Stage, development_worth
from bot.opponents.tramways.expert.taking import Taking

_SHORTLIST, _LARGEST_POOL = 5, 18  # cards: to take, and to fill the last hand from


def weigh(view: View, effort: Effort, played: Action | None = None) -> dict[Action, float]:
    """The actions that may be best, and `played`, which is any legal one. Only differences count."""
    if view.phase is Phase.LAST_HAND:
        return _last_hands(view, effort, played)
    search = Search(Outlook(view))
    if view.developing or view.phase in (Phase.KEEP, Phase.DRAFT, Phase.CARDS):
        return _cards(Taking(search, effort), played)
    if view.phase is Phase.AUCTION:
        return Auction(Taking(search, effort)).weigh(played)
    if view.phase in ACTION_PHASES:
        return _actions(search, effort, played)
    return _administration(search, played)


def _actions(search: Search, effort: Effort, played: Action | None) -> dict[Action, float]:
    view = search.outlook.view
    plans = search.plans(
        search.root, view.me.hand, view.actor.tally, view.actions_left, effort, rested=view.took_income
    )
    best = plans[0].first
    if played is None or played == best:
        return {best: plans[0].worth}
    # Each is followed up alike, so that neither gains by having had more of the search.
    return {action: followed_up(search, effort, action).worth for action in (best, played)}


def followed_up(search: Search, effort: Effort, action: Action) -> Plan:
    """The best plan that begins with any legal action."""
    outlook, view = search.outlook, search.outlook.view
    hand, left, gained = list(view.me.hand), view.actions_left - 1, 0.0
    position, stage = (
        view.position.giving(outlook.seat, cash=INCOME * isinstance(action, Income)),
        search.root,
    )
    if isinstance(action, MainAction):
        position = view.actor.resolve(action)
        stage = Stage(outlook, position)
        hand = [card for card in hand if card not in cards_in(action.payment)]
        if isinstance(action, Construct):
            hand, gained = [*hand, action.tile], outlook.deck.owning(action.tile)
        elif isinstance(action, Deliver) and action.development:
            gained = development_worth(outlook, left)
    tally, rested = position.tallies[outlook.seat], isinstance(action, Income)
    plan = search.plans(stage, hand, tally, left, effort, rested=rested)[0]
    return plan._replace(worth=plan.worth + gained, actions=(action, *plan.actions))


def _cards(taking: Taking, played: Action | None) -> dict[Action, float]:
    view = taking.view
    offered = (
        view.showing if view.phase in (Phase.DRAFT, Phase.CARDS) else view.me.offer or view.development_row
    )
    actions: list[Action] = []
    if offered:
        actions += [
            taking.best_way(card)
            for card in sorted(offered, key=lambda card: -taking.roughly(card))[:_SHORTLIST]
        ]
        actions += [Take(None)] if view.developing and view.development_deck and not view.me.offer else []
    else:
        actions += [OpenBook(number) for number, book in enumerate(view.books) if book.cards]
    return {
        action: taking.worth(action)
        for action in _with(actions, played)
        if isinstance(action, Take | OpenBook)
    }


def _administration(search: Search, played: Action | None) -> dict[Action, float]:
    outlook, view, leftovers = search.outlook, search.outlook.view, search.purses.leftovers
    hand, discarded, stop = bits(view.me.hand), view.players[outlook.seat].discarded, search.root.passenger[1]
    stops = sorted(
        view.position.town.empty_buildings(), key=lambda at: (at != stop, outlook.denied.get(at, 0))
    )
    ways = [
        replace(way, squares=tuple(stops[: len(way.squares)])) for way, _ in all_ways(view.actor, discarded)
    ]
    at_first = search.root.worth() + outlook.counters(view.actor.tally)
    done = at_first + sum(map(leftovers.keeping, view.me.hand))
    worths: dict[Action, float] = {Pass(): done + 1e-6}  # a card is not played for nothing
    for action in _with(ways, played):
        if isinstance(action, Administer):
            after = administered(view.actor, action, discarded)
            stage, tally = Stage(outlook, after, search.root.network), after.tallies[outlook.seat]
            rest = leftovers.best(
                hand ^ 1 << action.card,
                tally.workers,
                tally.step,
                stage.passenger[0],
                discarded or not action.slots,
            )
            worths[action] = stage.worth() + tally.hp + rest.worth + outlook.cash(tally.cash + rest.cash)
            # The same plays come to the same in any order, so advice begins with the one that gains most.
            gain = stage.worth() + outlook.counters(tally) - at_first
            worths[action] += 1e-9 * (gain + bool(action.slots))
    return worths


def _last_hands(view: View, effort: Effort, played: Action | None) -> dict[Action, float]:
    """Plan the last round with every card, playing no more than there is room for. Then try those hands."""
    outlook, hand, room = Outlook(replace(view, round=ROUNDS)), view.me.hand, view.me.room
    pool = sorted(view.pool, key=lambda card: -outlook.deck.held(card, ROUNDS - 1))[:_LARGEST_POOL]
    search, tally = (
        Search(outlook, pool, room),
        view.actor.tally.stressed(2 * (view.order[-1] == outlook.seat)),
    )
    hands: dict[Action, None] = {}
    for plan in search.plans(search.root, (*hand, *pool), tally, ACTIONS, effort):
        left = plan.purses[0]
        rest = search.purses.leftovers.best(
            left.hand, left.workers, left.step, 0, room=search.purses.room_left(left.hand)
        )
        spare = cards_of(left.hand & ~rest.played)
        hands[FillHand(tuple(sorted(sorted(pool, key=lambda card: card in spare)[:room])))] = None
        if len(hands) == effort.purses // 2:
            break
    search.purses = Purses(outlook)
    return {
        action: search.plans(search.root, (*hand, *action.cards), tally, ACTIONS, effort)[0].worth
        for action in _with(hands, played)
        if isinstance(action, FillHand)
    }


def _with(actions: Iterable[Action], played: Action | None) -> list[Action]:
    return list(dict.fromkeys(actions if played is None else (*actions, played)))
