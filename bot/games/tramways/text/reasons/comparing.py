"""What one action leaves its player that another does not."""

from collections.abc import Iterator

from bot.games.tramways.model.actions import Action, Bid, Build, Deliver, FillHand, Pass, Take
from bot.games.tramways.model.cards import WORKER
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.effects import Actor
from bot.games.tramways.rules.previews import lapsing, outcome, placing
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.games.tramways.text.reasons.prospects import acts_later, affordable, joined_at
from bot.i18n import ntr, tr
from bot.i18n.formats import either, listed, signed


def advantages(view: View, action: Action, other: Action) -> Iterator[str]:
    mine, theirs = outcome(view, action), outcome(view, other)
    is_acting = view.phase in ACTION_PHASES and not view.developing
    if is_acting and view.round < ROUNDS and _can_build_again(view, mine) > _can_build_again(view, theirs):
        yield tr("Your move leaves you no worker for rails, and no card in hand that gives one.")
    if is_acting and acts_later(view):
        yield from _network(view, mine, theirs, action, other)
    yield from _counters(view, mine, theirs)
    if isinstance(action, Bid) and isinstance(other, Bid):
        place, worse = placing(view, action).place, placing(view, other).place
        if place < worse:
            yield tr(
                "If nobody bids again, your move puts you only {ordinal}.",
                ordinal=terms.ORDINALS[worse](),
            )
    if is_acting:
        (lost, is_sure), (lost_anyway, _) = lapsing(view, other), lapsing(view, action)
        for start in (place for place in lost if is_sure and place not in lost_anyway):
            yield tr("Your move loses your open link from {start}.", start=terms.place_name(start))
    # What a card that is taken opens up is among its own reasons.
    spends = not isinstance(other, Take) or other.discard is not None
    acts_again = view.phase in (Phase.AUCTION, Phase.CARDS, Phase.LAST_HAND) or (
        is_acting and view.actions_left > 1
    )
    if spends and acts_again and (actions := affordable(mine, but_not_by=theirs, besides=type(other))):
        yield tr("Unlike your move, it leaves you ready for {actions}.", actions=either(actions))
    if (
        isinstance(action, Deliver)
        and isinstance(other, Deliver)
        and action.square != other.square
        and acts_later(view)
    ):
        yield tr(
            "It leaves the passenger at {place} for later.", place=terms.square_name(mine.town, other.square)
        )
    if isinstance(action, Take | FillHand):
        yield from _cards_taken(view, mine, theirs)


def savings(view: View, action: Action, other: Action) -> Iterator[str]:
    """Nearly any two moves differ so, and it is seldom why one is better."""
    mine, theirs = outcome(view, action), outcome(view, other)
    if mine.tally.cash > theirs.tally.cash:
        yield tr(
            "It leaves you ${mine}, against ${theirs} for your move.",
            mine=mine.tally.cash,
            theirs=theirs.tally.cash,
        )
    is_last = view.round == ROUNDS and view.phase is Phase.ADMINISTRATION
    kept = [card for card in view.me.hand if card in mine.payer.hand and card not in theirs.payer.hand]
    if kept and not is_last and not isinstance(action, Take | FillHand | Pass):
        yield tr("It keeps {cards}, which your move spends.", cards=terms.card_titles(view.cards, kept))


def _network(view: View, mine: Actor, theirs: Actor, action: Action, other: Action) -> Iterator[str]:
    """Most of a score is made by trips over several of one's own links."""
    seat, now = view.me.seat, view.position.town
    if _most_ridden(mine) > (most := _most_ridden(theirs)) and not isinstance(other, Deliver):
        yield (
            tr("After your move, a trip on your own links alone earns at most {hp} HP.", hp=most)
            if most
            else tr("After your move, no passenger can make a trip on your own links alone.")
        )
    if isinstance(other, Build) and theirs.town.is_complete(link := theirs.town.links[-1]):
        is_shared = isinstance(action, Build) and not joined_at(now, mine.town, seat)
        if now.links_of(seat, complete=True) and not joined_at(now, theirs.town, seat) and not is_shared:
            yield tr("Your move's link meets none of your others.")
        if isinstance(action, Build) and mine.town.links[-1].fare > link.fare:
            yield tr("Your move's link has a fare of only ${fare}.", fare=link.fare)


def _most_ridden(actor: Actor) -> int:
    """The most links that a waiting passenger can ride, all of them the player's own."""
    town = actor.town
    tried = [trips.set_out(town, square) for square in trips.waiting(town)]
    for trip in tried:
        tried += (step for step in trips.onward(town, trip) if town.links[step.links[-1]].owner == actor.seat)
    return max((len(trip.links) for trip in tried if trips.may_end(town, trip)), default=0)


def _can_build_again(view: View, actor: Actor) -> bool:
    return bool(actor.tally.workers) or any(WORKER in view.cards[card].icons for card in actor.payer.hand)


def _counters(view: View, mine: Actor, theirs: Actor) -> Iterator[str]:
    seat, now = view.me.seat, view.position
    gain, other_gain = (actor.position.score(seat) - now.score(seat) for actor in (mine, theirs))
    if gain > other_gain:
        yield tr(
            "Your score changes by {mine} at once, against {theirs} for your move.",
            mine=signed(gain),
            theirs=signed(other_gain),
        )
    if mine.tally.stress < theirs.tally.stress:
        yield tr(
            "It leaves your stress at {mine}, against {theirs} for your move.",
            mine=mine.tally.stress,
            theirs=theirs.tally.stress,
        )
    given, other_given = (sum(t.hp for t in each.position.tallies) - each.tally.hp for each in (mine, theirs))
    if other_given > given:
        yield tr("Your move gives your rivals {hp} more HP.", hp=other_given - given)
    if mine.tally.workers > theirs.tally.workers and acts_later(view):
        yield ntr(
            "It leaves you {count} worker, against {theirs} for your move.",
            "It leaves you {count} workers, against {theirs} for your move.",
            mine.tally.workers,
            theirs=theirs.tally.workers,
        )


def _cards_taken(view: View, mine: Actor, theirs: Actor) -> Iterator[str]:
    only_mine = [card for card in mine.payer.hand if card not in theirs.payer.hand]
    only_theirs = [card for card in theirs.payer.hand if card not in mine.payer.hand]
    for card in (view.cards[number] for number in only_theirs if number not in view.me.hand):
        if card.void:
            yield tr("Your move takes {card}, a Void, which has no strip.", card=terms.card_title(card))
        elif card.consequence:
            yield tr(
                "Your move takes {card}, which costs {consequence} each time it is played.",
                card=terms.card_title(card),
                consequence=terms.consequence_name(card),
            )
    their_icons = {icon for card in only_theirs for icon in view.cards[card].icons}
    icons = dict.fromkeys(
        icon for card in only_mine for icon in view.cards[card].icons if icon not in their_icons
    )
    if icons and only_theirs:
        yield tr(
            "You hold {mine} in place of {theirs}, and so gain these icons: {icons}.",
            mine=terms.card_titles(view.cards, only_mine),
            theirs=terms.card_titles(view.cards, only_theirs),
            icons=listed([terms.icon_name(icon) for icon in icons]),
        )
