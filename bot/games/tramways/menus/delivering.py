"""Moving a passenger: one of the best trips or link by link, then the destination's offer."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Choice, Overlay, ask, lines, place_choice, set_key
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.model.actions import Deliver
from bot.games.tramways.model.cards import COMMERCE, INDUSTRY, LEISURE, RESIDENCE, TYPE_EMOJI
from bot.games.tramways.model.position import Position
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.effects import COMMERCE_CASH, leisure_price
from bot.games.tramways.rules.events import squares_of
from bot.games.tramways.rules.legality import destinations, passengers
from bot.games.tramways.rules.trips import Trip
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import change_in_words, gain_in_words
from bot.i18n.formats import counted, signed

_MOST_TRIPS = 12
_NO_EFFECT = {
    INDUSTRY: "You are at your limit of workers, so Industry gives you none.",
    RESIDENCE: "Your stress is on the first space, so the Residence does not lower it.",
}


class _Outcome(NamedTuple):
    trip: Trip
    after: Position
    points: int


def deliver(view: View) -> Composer[Deliver]:
    town, best = view.position.town, _outcomes(view)[:_MOST_TRIPS]
    choices: list[Choice[Trip | None]] = [
        Choice(
            trip,
            _ends(view, trip),
            _trip_detail(view, outcome),
            TYPE_EMOJI.get(town.icon(trip.stops[-1])),
            trip.square,
            key=f"t{trip.square}x{set_key(trip.links)}",
            names=naming.of_trip(town, trip),
        )
        for outcome in best
        for trip in [outcome.trip]
    ]
    by_hand: list[Choice[Trip | None]] = [Choice(None, "Go link by link", names=naming.LINK_BY_LINK)]
    overlay = Overlay(squares=tuple(outcome.trip.stops[-1] for outcome in best))
    question = lines(
        "**Which trip?** Letters mark passengers, and gold their stops. Those that score most come first.",
        "-# The figures count the suggested payment, the cash at Commerce, and nothing bought at Leisure.",
    )
    trip = (yield from ask("trip", question, choices, overlay, by_hand)) or (yield from _link_by_link(view))

    action = Deliver(trip.square, trip.links)
    overlay, icon = Overlay(squares=squares_of(town, action)), town.icon(trip.stops[-1])
    if icon == COMMERCE and view.development_left:
        rewards = [
            Choice(False, f"Take ${COMMERCE_CASH}", names=naming.CASH_REWARD),
            Choice(True, "Take a Development card", names=naming.CARD_REWARD),
        ]
        action = replace(
            action, development=(yield from ask("reward", "**What do you take there?**", rewards, overlay))
        )
    elif icon == LEISURE and len(amounts := _happiness(view, action)) > 1:
        action = replace(
            action, happiness=(yield from ask("reward", "**Buy happiness there?**", amounts, overlay))
        )
    what = f"**Carry a passenger: {_ends(view, trip)}.**"
    return (yield from pay(view, action, what, overlay, partial(_notes, view, icon)))


def _outcomes(view: View) -> list[_Outcome]:
    """A trip for each start and end, carried out with the recommended payment. The most points first."""
    actor, now = view.actor, view.position.score(view.me.seat)
    paid: dict[str, Position] = {}  # by destination icon, on which alone the payment depends
    outcomes = []
    for trip in trips.best_trips(actor.town, actor.seat, destinations(actor)):
        action, icon = Deliver(trip.square, trip.links), actor.town.icon(trip.stops[-1])
        if icon not in paid:
            payment = actor.payer.recommendations(need := actor.need(action))[0]
            paid[icon] = view.position.with_tally(actor.seat, actor.payer.charged(need, payment))
        after = actor.effect(action, paid[icon])
        outcomes.append(_Outcome(trip, after, after.score(actor.seat) - now))

    def merit(outcome: _Outcome) -> tuple[int, int, int]:
        tally = outcome.after.tallies[actor.seat]
        return outcome.points, tally.workers, tally.cash

    return sorted(outcomes, key=merit, reverse=True)


def _ends(view: View, trip: Trip) -> str:
    return f"{view.position.town.name(trip.square)} to {view.position.town.name(trip.stops[-1])}"


def _trip_detail(view: View, outcome: _Outcome) -> str:
    """The trip's whole change, and any choice that its destination leaves."""
    trip, after, points = outcome
    actor, icon = view.actor, view.position.town.icon(trip.stops[-1])
    pairs = [(old, after.tallies[seat]) for seat, old in enumerate(view.position.tallies)]
    mine = change_in_words(*pairs.pop(actor.seat))
    theirs = gain_in_words(
        hp=sum(new.hp - old.hp for old, new in pairs), cash=sum(new.cash - old.cash for old, new in pairs)
    )
    may_buy = icon == LEISURE and actor.payer.can_pay(
        actor.need(Deliver(trip.square, trip.links, happiness=1))
    )
    terms = (
        f"Score {signed(points)}",
        f"You {mine}" if mine else "",
        f"Rivals {theirs}" if theirs else "",
        f"a card can replace ${COMMERCE_CASH}" if icon == COMMERCE and view.development_left else "",
        "you may buy HP" if may_buy else "",
    )
    return " · ".join(filter(None, terms))


def _notes(view: View, icon: str, action: Deliver) -> str:
    """The fares that are really paid, and what the destination does not do."""
    actor, seat = view.actor, view.me.seat
    paid = actor.payer.charged(actor.need(action), action.payment)
    arrived = actor.arrival(action, view.position.with_tally(seat, paid)).tallies[seat]
    fares = list(actor.fares(action, arrived.cash))
    earned = sum(fare for link, fare in fares if link.owner == seat)
    spent = sum(fare for link, fare in fares if link.owner != seat)
    unpaid = sum(actor.town.links[number].fare for number in action.links) - earned - spent
    in_vain = arrived.workers == paid.workers if icon == INDUSTRY else arrived.step == paid.step
    return lines(
        f"Your links earn you ${earned} in fares." if earned else "",
        f"You pay rivals ${spent} in fares." if spent else "",
        f"⚠️ Your cash runs out on the way, so ${unpaid} in fares is never paid." if unpaid else "",
        _NO_EFFECT.get(icon, "") if in_vain else "",
        "You then take a Development card." if action.development else "",
    )


def _happiness(view: View, action: Deliver) -> list[Choice[int]]:
    amounts = [Choice(0, "Buy nothing", names=naming.of_happiness(0))]
    while view.actor.payer.can_pay(view.actor.need(replace(action, happiness=len(amounts)))):
        hp = len(amounts)
        amounts.append(Choice(hp, f"{hp} HP for ${leisure_price(hp)}", names=naming.of_happiness(hp)))
    return amounts


def _link_by_link(view: View) -> Composer[Trip]:
    town, icons = view.position.town, destinations(view.actor)
    waiting = [place_choice(square, town, square) for square in passengers(view.actor)]
    trip = trips.set_out(town, (yield from ask("passenger", "**Which passenger?**", waiting)))
    while steps := [step for step in trips.onward(town, trip) if trips.can_arrive(town, step, icons)]:
        choices = []
        for step in steps:
            link = town.links[step.links[-1]]
            whose = "Your link" if link.owner == view.me.seat else "A rival's link"
            detail = f"{whose} · {counted(len(link.tiles), 'tile')} · fare ${link.fare}"
            choices.append(
                Choice(
                    step, f"To {town.name(step.stops[-1])}", detail, None, link.tiles[len(link.tiles) // 2]
                )
            )
        here = town.name(trip.stops[-1])
        may_stop = trips.may_end(town, trip) and town.icon(trip.stops[-1]) in icons
        overlay = Overlay(squares=squares_of(town, Deliver(trip.square, trip.links)))
        stop = [Choice(trip, f"Get off at {here}", key="x")] * may_stop
        question = lines(
            f"**Which link from {here}?**",
            "-# Fares are paid in order. After one that you cannot pay in full, no link pays anything.",
        )
        if (step := (yield from ask("link", question, choices, overlay, stop))) is trip:
            break
        trip = step
    return trip
