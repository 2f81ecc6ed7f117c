"""The first idea that is not yet learnt and can be tried now, or else a sound move for practice."""

from collections.abc import Collection, Iterable, Iterator
from random import Random

from msgspec.structs import replace

from bot.games.tramways.model.actions import (
    Action,
    Administer,
    Bid,
    Build,
    Construct,
    Deliver,
    Income,
    MainAction,
    Pass,
    Take,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.cards import CALM, WORKER
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.rules.administration import all_ways
from bot.games.tramways.rules.effects import Actor
from bot.games.tramways.rules.legality import obstacle
from bot.games.tramways.rules.payments import cards_in
from bot.games.tramways.rules.plans import highest_against
from bot.games.tramways.rules.safe_move import safe_move
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import card_title
from bot.i18n import Template, tr
from bot.lessons.teaching import Idea, Suggestion
from bot.lessons.tramways import ideas
from bot.opponents.tramways import normal
from bot.opponents.tramways.candidates import main_actions

_MOST_ROUNDS = 3
_HIGHEST_BID = 2
_LINKS_WEIGHED = 8
_PRACTICE: dict[type[Action], Template] = {
    Build: Template("Another link scores 3 more points, and opens new trips."),
    Deliver: Template("A passenger is waiting, and you hold the icons for the trip."),
    Construct: Template("Another building brings a passenger, a card and 1 HP."),
    UpgradeLink: Template("Upgrading a link earns 3 HP."),
    UpgradeBuilding: Template("A building that you constructed can be upgraded once, for 3 HP."),
    Income: Template("You can take $2 instead of an action, which saves your cards for Administration."),
    Pass: Template("You need not use every action. Cards that you save can serve in Administration."),
}


def is_over(view: View, learnt: Collection[str]) -> bool:
    between_rounds = view.phase is Phase.AUCTION and not any(player.bid for player in view.players)
    return view.round > _MOST_ROUNDS or (between_rounds and all(idea.key in learnt for idea in ideas.ALL))


def suggest(view: View, learnt: Collection[str]) -> Suggestion[Action]:
    to_teach = [idea for idea in ideas.ALL if idea.key not in learnt]
    if view.developing:
        return _develop(view, to_teach)
    if view.phase is Phase.AUCTION:
        return _bid(view, to_teach)
    if view.phase in ACTION_PHASES:
        return _act(view, to_teach)
    if view.phase is Phase.ADMINISTRATION:
        return _administer(view, to_teach)
    if ideas.AUCTION_CARD in to_teach:
        return Suggestion(safe_move(view), ideas.AUCTION_CARD)
    return Suggestion(safe_move(view), why=tr("You must take a card, even a poor one."))


def _develop(view: View, to_teach: list[Idea]) -> Suggestion[Action]:
    action = safe_move(view)
    if (idea := ideas.ICONS if isinstance(action, Take) else ideas.GOAL) in to_teach:
        return Suggestion(action, idea)
    return Suggestion(action, why=tr("The card that you take can be used at once."))


def _bid(view: View, to_teach: list[Idea]) -> Suggestion[Action]:
    leading = [amount for amount in view.open_bids() if highest_against(view) < amount <= _HIGHEST_BID]
    if ideas.BID in to_teach and leading:
        bid = Bid(leading[0])
        payment = view.actor.payer.recommendations(view.actor.need(bid))[0]
        return Suggestion(replace(bid, payment=payment), ideas.BID, tr("A small bid is often enough."))
    if ideas.PASS in to_teach:
        return Suggestion(Pass(), ideas.PASS)
    return Suggestion(Pass(), why=tr("Bid only if going first is worth the cash and the stress."))


def _act(view: View, to_teach: list[Idea]) -> Suggestion[Action]:
    weighed = normal.evaluated(view, main_actions(view.actor, development_left=False))
    best_first = [action for _, action in sorted(weighed, key=lambda way: -way[0])]
    for idea, action in _examples(view, best_first, to_teach):
        if idea in to_teach:
            return Suggestion(_paid(view, action), idea)
    chosen = normal.choose(view, Random(0))
    why = _PRACTICE[type(chosen)]()
    return Suggestion(_paid(view, chosen) if isinstance(chosen, MainAction) else chosen, why=why)


def _examples(
    view: View, actions: list[MainAction], to_teach: list[Idea]
) -> Iterator[tuple[Idea, MainAction]]:
    """A link comes first, since the other ideas are told in terms of it."""
    links = [action for action in actions if isinstance(action, Build)][:_LINKS_WEIGHED]
    if links and ideas.LINK in to_teach:
        yield ideas.LINK, next((link for link in links if _opens_a_trip(view, link)), links[0])
    trips = [action for action in actions if isinstance(action, Deliver)]
    yield from ((ideas.DELIVERY, trip) for trip in trips)
    yield from ((ideas.STRESS, trip) for trip in trips if _calms(view, trip))
    yield from ((ideas.CONSTRUCT, action) for action in actions if isinstance(action, Construct))
    yield from ((ideas.UPGRADE, action) for action in actions if isinstance(action, UpgradeLink))


def _paid(view: View, action: MainAction) -> MainAction:
    """As its menu first offers it."""
    return replace(action, payment=view.actor.payer.recommendations(view.actor.need(action))[0])


def _opens_a_trip(view: View, link: Build) -> bool:
    paid = _paid(view, link)
    hand = tuple(card for card in view.me.hand if card not in cards_in(paid.payment))
    return obstacle(Actor(view.edition, view.actor.resolve(paid), view.me.seat, hand), Deliver) is None


def _calms(view: View, trip: Deliver) -> bool:
    return view.actor.resolve(_paid(view, trip)).tallies[view.me.seat].step < view.actor.tally.step


def _administer(view: View, to_teach: list[Idea]) -> Suggestion[Action]:
    tally, seat = view.actor.tally, view.me.seat
    ways = all_ways(view.actor, view.players[seat].discarded)
    results = {way: after.tallies[seat] for way, after in ways if len(way.slots) == 1}
    hiring = _using(view, WORKER, (way for way, after in results.items() if after.step <= tally.step))
    calming = _using(view, CALM, (way for way, after in results.items() if after.step < tally.step))
    if hiring and ideas.WORKERS in to_teach:
        card = card_title(view.cards[hiring.card])
        return Suggestion(hiring, ideas.WORKERS, tr("**{card}** has a worker icon.", card=card))
    if calming and ideas.STRESS in to_teach:
        return Suggestion(calming, ideas.STRESS, tr("Your stress is {stress} now.", stress=tally.stress))
    if hiring:
        return Suggestion(hiring, why=tr("Get a worker back, to build rails with next round."))
    if calming:
        return Suggestion(calming, why=tr("You hold a card that lowers your stress."))
    if idea := next((idea for idea in (ideas.WORKERS, ideas.NEW_HAND) if idea in to_teach), None):
        return Suggestion(Pass(), idea)
    return Suggestion(Pass(), why=tr("Keep your other cards for the next round."))


def _using(view: View, icon: str, ways: Iterable[Administer]) -> Administer | None:
    fitting = [way for way in ways if view.cards[way.card].icons[way.slots[0]] == icon]
    return min(fitting, key=lambda way: view.cards[way.card].worth, default=None)
