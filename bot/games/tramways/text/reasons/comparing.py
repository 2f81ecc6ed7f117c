"""What one action leaves its player that another does not."""

from collections.abc import Iterator

from bot.games.tramways.model.actions import Action, Bid, Deliver, FillHand, Pass, Take
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.rules.effects import Actor
from bot.games.tramways.rules.previews import lapsing, outcome, placing
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.games.tramways.text.reasons.prospects import affordable
from bot.i18n import ntr, tr
from bot.i18n.formats import either, listed, signed


def advantages(view: View, action: Action, other: Action) -> Iterator[str]:
    mine, theirs = outcome(view, action), outcome(view, other)
    yield from _counters(view, mine, theirs)
    if isinstance(action, Bid) and isinstance(other, Bid):
        place, worse = placing(view, action).place, placing(view, other).place
        if place < worse:
            yield tr(
                "If nobody bids again, the other move puts you only {ordinal}.",
                ordinal=terms.ORDINALS[worse](),
            )
    is_acting = view.phase in ACTION_PHASES and not view.developing
    if is_acting:
        (lost, is_sure), (lost_anyway, _) = lapsing(view, other), lapsing(view, action)
        for start in (place for place in lost if is_sure and place not in lost_anyway):
            yield tr("The other move loses your open link from {start}.", start=terms.place_name(start))
    # What a card that is taken opens up is among its own reasons.
    spends = not isinstance(other, Take) or other.discard is not None
    acts_again = view.phase in (Phase.AUCTION, Phase.CARDS, Phase.LAST_HAND) or (
        is_acting and view.actions_left > 1
    )
    if spends and acts_again and (actions := affordable(mine, but_not_by=theirs)):
        yield tr("After the other move, your cards cannot pay for {actions}.", actions=either(actions))
    if isinstance(action, Deliver) and isinstance(other, Deliver) and action.square != other.square:
        yield tr(
            "It leaves the passenger at {place} for later.", place=terms.square_name(mine.town, other.square)
        )
    if isinstance(action, Take | FillHand):
        yield from _cards_taken(view, mine, theirs)
    elif view.round < ROUNDS or view.phase is not Phase.ADMINISTRATION:
        kept = [card for card in view.me.hand if card in mine.payer.hand and card not in theirs.payer.hand]
        if kept and not isinstance(action, Pass):
            yield tr(
                "It keeps {cards}, which the other move spends.", cards=terms.card_titles(view.cards, kept)
            )


def _counters(view: View, mine: Actor, theirs: Actor) -> Iterator[str]:
    seat, now = view.me.seat, view.position
    gain, other_gain = (actor.position.score(seat) - now.score(seat) for actor in (mine, theirs))
    if gain > other_gain:
        yield tr(
            "Your score changes by {mine} at once, against {theirs} for the other move.",
            mine=signed(gain),
            theirs=signed(other_gain),
        )
    if mine.tally.stress < theirs.tally.stress:
        yield tr(
            "It leaves your stress at {mine}, against {theirs} for the other move.",
            mine=mine.tally.stress,
            theirs=theirs.tally.stress,
        )
    given, other_given = (sum(t.hp for t in each.position.tallies) - each.tally.hp for each in (mine, theirs))
    if other_given > given:
        yield tr("The other move gives your rivals {hp} more HP.", hp=other_given - given)
    can_build = view.round < ROUNDS or (view.phase in ACTION_PHASES and view.actions_left > 1)
    if mine.tally.workers > theirs.tally.workers and can_build:
        yield ntr(
            "It leaves you {count} worker, against {theirs} for the other move.",
            "It leaves you {count} workers, against {theirs} for the other move.",
            mine.tally.workers,
            theirs=theirs.tally.workers,
        )
    if mine.tally.cash > theirs.tally.cash:
        yield tr(
            "It leaves you ${mine}, against ${theirs} for the other move.",
            mine=mine.tally.cash,
            theirs=theirs.tally.cash,
        )


def _cards_taken(view: View, mine: Actor, theirs: Actor) -> Iterator[str]:
    only_mine = [card for card in mine.payer.hand if card not in theirs.payer.hand]
    only_theirs = [card for card in theirs.payer.hand if card not in mine.payer.hand]
    for card in (view.cards[number] for number in only_theirs if number not in view.me.hand):
        if card.void:
            yield tr("The other move takes {card}, a Void, which has no strip.", card=terms.card_title(card))
        elif card.consequence:
            yield tr(
                "The other move takes {card}, which costs {consequence} each time it is played.",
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
