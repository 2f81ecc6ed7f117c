"""What a bid or a pass does for its player."""

from collections.abc import Iterator

from bot.games.tramways.model.actions import Bid, Pass
from bot.games.tramways.rules.payments import Need
from bot.games.tramways.rules.plans import highest_against
from bot.games.tramways.rules.previews import outcome, placing
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.games.tramways.text.reasons.prospects import best_trip
from bot.i18n import tr
from bot.i18n.formats import either


def of_bid(view: View, bid: Bid) -> Iterator[str]:
    place, passing = placing(view, bid).place, placing(view, Pass()).place
    ordinal = terms.ORDINALS[place]()
    if place == passing:
        yield tr("If nobody bids again, you go {ordinal}.", ordinal=ordinal)
        return
    yield tr(
        "If nobody bids again, you go {ordinal} instead of {worse}.",
        ordinal=ordinal,
        worse=terms.ORDINALS[passing](),
    )
    if bid.amount > highest_against(view) + 1:
        yield tr("To beat it, a rival must bid ${amount}, and no bid is refunded.", amount=bid.amount + 1)
    cards = [view.cards[card] for card in view.showing]
    voids = [terms.card_title(card) for card in cards if card.void]
    if place < len(cards) - len(voids) <= passing:
        yield tr("After a pass, you could be left with a Void: {cards}.", cards=either(voids))
    if cards and not place:
        yield tr("You would have first pick of {cards}.", cards=terms.card_titles(view.cards, view.showing))
    if not place and (trip := best_trip(view.actor)):
        start = terms.square_name(view.position.town, trip.square)
        yield tr("You would act before a rival can take the passenger at {place}.", place=start)
    if bid.amount == highest_against(view) + 1:
        yield tr("${amount} is the least that leads.", amount=bid.amount)
    if bid.payment and (cash := outcome(view, bid).tally.cash):
        yield tr("Paying with cards leaves you ${cash} in cash.", cash=cash)


def of_passing(view: View) -> Iterator[str]:
    highest, place = highest_against(view), placing(view, Pass()).place
    if lead := next((amount for amount in view.open_bids() if amount > highest), None):
        yield tr(
            "Passing costs nothing, while leading takes ${amount}, which is never refunded.", amount=lead
        )
    else:
        yield tr(
            "You cannot beat the bid of ${amount}, and a lower bid is paid all the same.", amount=highest
        )
    if lead:
        bid = Bid(lead, view.actor.payer.suggestions(Need(money=lead))[0])
        if cost := terms.change_in_words(outcome(view, bid).tally, placing(view, bid).tally):
            yield tr("You avoid the cost of going first: {change}.", change=cost)
    if not view.showing:
        yield tr("There is no Auction card to win in this round.")
    elif sum(not view.cards[card].void for card in view.showing) > place:
        yield tr(
            "Even going {ordinal}, you can take a card that is not a Void.", ordinal=terms.ORDINALS[place]()
        )
