"""What a move of Administration does for its player."""

from collections.abc import Iterator

from bot.games.tramways.model.actions import Administer
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.rules.administration import all_ways
from bot.games.tramways.rules.previews import outcome
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.games.tramways.text.reasons.prospects import affordable, best_trip, trip_in_words
from bot.i18n import ntr, tr
from bot.i18n.formats import either, figure


def of_playing(view: View, action: Administer) -> Iterator[str]:
    after, card = outcome(view, action), view.cards[action.card]
    old, new, goes_on = view.actor.tally, after.tally, view.round < ROUNDS
    gains = []
    if new.workers > old.workers:
        gains.append(
            tr(
                "It takes your workers from {old} to {new}, and building rails takes one each time.",
                old=old.workers,
                new=new.workers,
            )
        )
    if new.stress < old.stress:
        gains.append(
            ntr(
                "It lowers your stress from {old} to {new}, which saves {count} point.",
                "It lowers your stress from {old} to {new}, which saves {count} points.",
                old.stress - new.stress,
                old=old.stress,
                new=new.stress,
            )
        )
    if new.cash > old.cash:
        gains.append(tr("It takes your cash from ${old} to ${new}.", old=old.cash, new=new.cash))
    if after.position.points(after.seat)[2] > view.position.points(after.seat)[2]:
        gains.append(tr("Each full $10 scores a point, and this completes one."))
    for square in action.squares:
        gains.append(tr("It puts a new passenger on {place}.", place=terms.square_name(after.town, square)))
        gains += trip_in_words(after, best_trip(after, start=square)) if goes_on else ()
    if goes_on and len(view.me.hand) <= view.position.hand_limit(after.seat):
        face = {"card": terms.card_title(card), "icons": terms.card_face(card)}
        if view.round < ROUNDS - 1:
            gains.append(
                tr("You draw one more card for the next round, in place of {card} ({icons}).", **face)
            )
        else:
            gains.append(
                tr("You choose one more card for your last hand, in place of {card} ({icons}).", **face)
            )
    yield from gains or [tr("It takes {card} out of your hand.", card=terms.card_title(card))]


def of_finishing(view: View) -> Iterator[str]:
    actor, cards = view.actor, terms.card_titles(view.cards, view.me.hand)
    if view.round < ROUNDS:
        yield tr("It keeps {cards} in your hand for the next round.", cards=cards)
        if actions := affordable(actor):
            yield tr("As the town stands, that hand can pay for {actions}.", actions=either(actions))
        return
    score, ways = view.position.score(actor.seat), all_ways(actor, view.players[actor.seat].discarded)
    if all(after.score(actor.seat) <= score for _, after in ways):
        yield tr("Playing one of your cards would not raise your score of {score}.", score=figure(score))
    else:
        yield tr("It ends your game with a score of {score}.", score=figure(score))
