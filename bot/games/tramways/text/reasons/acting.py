"""What a move of the action phase does for its player."""

from collections.abc import Iterator

from bot.games.tramways.model.actions import (
    Build,
    Construct,
    Deliver,
    Income,
    MainAction,
    Pass,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.cards import COMMERCE
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.position import LINK_POINTS
from bot.games.tramways.rules import legality, trips
from bot.games.tramways.rules.effects import COMMERCE_CASH, CONSTRUCT_HP, UPGRADE_HP, Actor, leisure_price
from bot.games.tramways.rules.previews import outcome
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.games.tramways.text.reasons.prospects import (
    acts_later,
    affordable,
    best_trip,
    joined_at,
    own_links,
    trip_in_words,
    worker_kept,
)
from bot.i18n import ntr, tr
from bot.i18n.formats import either


def merits(view: View, action: MainAction | Income | Pass) -> Iterator[str]:
    now, after = view.actor, outcome(view, action)
    match action:
        case Build():
            yield from _build(view, action, after)
        case Deliver():
            yield from _deliver(view, action, after)
        case UpgradeLink(number):
            yield tr("Upgrading earns {hp} HP.", hp=UPGRADE_HP)
            if acts_later(view) and legality.is_travelled(now.town, old := now.town.links[number]):
                yield tr(
                    "Its fare rises from ${old} to ${new}.", old=old.fare, new=after.town.links[number].fare
                )
        case UpgradeBuilding(square):
            yield tr("Upgrading earns {hp} HP.", hp=UPGRADE_HP)
            if acts_later(view) and not now.town.buildings[square].passenger:
                yield tr("It puts a new passenger on {place}.", place=terms.square_name(now.town, square))
                yield from trip_in_words(after, best_trip(after, start=square))
        case Construct():
            yield from _construct(view, action, after)
        case Income():
            yield tr(
                "It takes your cash from ${old} to ${new}, and spends no card.",
                old=now.tally.cash,
                new=after.tally.cash,
            )
            if after.position.score(now.seat) > now.position.score(now.seat):
                yield tr("Each full $10 scores a point, and this completes one.")
        case Pass():
            yield tr(
                "It keeps {cards} for Administration.", cards=terms.card_titles(view.cards, view.me.hand)
            )
    if view.actions_left > 1 and (left := affordable(after)):
        yield tr("Your cards can then pay for {actions}.", actions=either(left))
    yield from worker_kept(view, after)
    if isinstance(action, MainAction) and after.tally.step == now.tally.step:
        yield tr("Your stress stays at {stress}.", stress=now.tally.stress)


def _build(view: View, action: Build, after: Actor) -> Iterator[str]:
    before, town = view.position.town, after.town
    link, start = town.links[-1], view.actor.builder.starts[action.path[:2]]
    if town.is_complete(link):
        yield tr("It completes a link, which scores {points} points at the end.", points=LINK_POINTS)
        if acts_later(view):
            yield from trip_in_words(after, best_trip(after, over=len(town.links) - 1))
            if legality.is_travelled(town, link):
                yield tr("At $1 a tile, its fare is ${fare} for each trip over it.", fare=link.fare)
            if joined := joined_at(before, town, after.seat):
                yield tr("It joins your other links at {place}.", place=terms.square_name(town, joined[0]))
    else:
        yield tr(
            "It takes your open link from {start} as far as {square}.",
            start=terms.square_name(town, link.path[0]),
            square=town.coordinate(link.tiles[-1]),
        )
    if start.link is not None and not before.links[start.link].worked and view.round < ROUNDS:
        yield tr("Without work this round, that link would be removed.")


def _deliver(view: View, action: Deliver, after: Actor) -> Iterator[str]:
    now, town, seat = view.actor, view.position.town, view.me.seat
    paid = now.payer.charged(now.need(action), action.payment)
    arrived = now.arrival(action, now.position.with_tally(seat, paid)).tallies[seat]
    if mine := own_links(town, seat, action.links):
        yield ntr(
            "The passenger rides {count} link of yours, for {count} HP and ${fares} in fares.",
            "The passenger rides {count} links of yours, for {count} HP and ${fares} in fares.",
            mine,
            fares=sum(fare for link, fare in now.fares(action, arrived.cash) if link.owner == seat),
        )
    if action.happiness:
        yield tr("You buy {hp} HP for ${price}.", hp=action.happiness, price=leisure_price(action.happiness))
    if action.development:
        yield tr("Commerce gives you a Development card, which you can use at once.")
    elif town.icon(trips.destination(town, action.square, action.links)) == COMMERCE:
        yield tr("Commerce pays you ${cash}.", cash=COMMERCE_CASH)
    if arrived.workers > paid.workers and view.round < ROUNDS:
        yield tr("Industry gives you a worker, for more rails.")
    if after.tally.step < now.tally.step:
        yield tr(
            "The Residence lowers your stress from {old} to {new}.",
            old=now.tally.stress,
            new=after.tally.stress,
        )
    if mine == len(action.links):
        yield tr("No rival earns anything from the trip.")
    else:
        place = terms.square_name(town, action.square)
        yield tr("It takes a passenger from {place} before a rival can.", place=place)


def _construct(view: View, action: Construct, after: Actor) -> Iterator[str]:
    card, seat = view.cards[action.tile], after.seat
    yield tr(
        "It earns {hp} HP, and you take the {card} card ({icons}).",
        hp=CONSTRUCT_HP,
        card=terms.card_title(card),
        icons=terms.card_face(card),
    )
    if acts_later(view):
        yield from trip_in_words(after, best_trip(after, start=action.square))
    if view.round < ROUNDS and (limit := after.position.hand_limit(seat)) > view.position.hand_limit(seat):
        yield tr("Your hand limit rises to {limit}.", limit=limit)
    if view.actions_left > 1 and legality.payable(after, [UpgradeBuilding(action.square)]):
        yield tr("You then hold the cards to upgrade it, for {hp} more HP.", hp=UPGRADE_HP)
