"""Moving a passenger: one of the best trips or link by link, then the destination's offer."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Choice, Overlay, ask, ask_place, lines, place_choice, set_key
from bot.games.tramways.menus.districts import can_show
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.model.actions import Deliver
from bot.games.tramways.model.cards import COMMERCE, INDUSTRY, LEISURE, RESIDENCE
from bot.games.tramways.model.position import Position
from bot.games.tramways.model.town import Town
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.effects import COMMERCE_CASH, leisure_price
from bot.games.tramways.rules.events import squares_of
from bot.games.tramways.rules.legality import destinations, passengers
from bot.games.tramways.rules.trips import Trip
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.i18n import Template, tr
from bot.i18n.formats import listed, signed

_MOST_TRIPS = 12
_NO_EFFECT = {
    INDUSTRY: Template("You are at your limit of workers, so Industry gives you none."),
    RESIDENCE: Template("Your stress is on the first space, so the Residence does not lower it."),
}


class _Outcome(NamedTuple):
    trip: Trip
    after: Position
    points: int


def deliver(view: View) -> Composer[Deliver]:
    town, icons = view.position.town, destinations(view.actor)
    found = _outcomes(view, trips.best_trips(town, view.me.seat, icons))
    best = found[:_MOST_TRIPS]
    while not can_show(town, [outcome.trip.square for outcome in best]):
        best.pop()

    def unlisted() -> list[Choice[Trip]]:
        """The search for the best routes is bounded, so it can miss a far destination."""
        joined = {(trip.square, trip.stops[-1]) for trip, _, _ in found}
        far = [t for t in trips.shortest_trips(town, icons) if (t.square, t.stops[-1]) not in joined]
        return [_choice(view, outcome) for outcome in (*found[len(best) :], *_outcomes(view, far))]

    choices = [_choice(view, outcome) for outcome in best]
    by_hand = [Choice(None, tr("Go link by link"), names=naming.LINK_BY_LINK)]
    overlay = Overlay(squares=tuple(outcome.trip.stops[-1] for outcome in best))
    question = lines(
        tr("**Which trip?** Those that score most come first."),
        "-# "
        + tr("The figures count the suggested payment, the cash at Commerce, and nothing bought at Leisure."),
    )
    chosen = yield from ask("trip", question, choices, overlay, by_hand, unlisted=unlisted)
    trip = chosen or (yield from _link_by_link(view))

    action = Deliver(trip.square, trip.links)
    overlay, icon = _along(town, trip), town.icon(trip.stops[-1])
    if icon == COMMERCE and view.development_left:
        rewards = [
            Choice(False, tr("Take ${cash}", cash=COMMERCE_CASH), names=naming.CASH_REWARD),
            Choice(True, tr("Take a Development card"), names=naming.CARD_REWARD),
        ]
        development = yield from ask("reward", tr("**What do you take there?**"), rewards, overlay)
        action = replace(action, development=development)
    elif icon == LEISURE and len(amounts := _happiness(view, action)) > 1:
        happiness = yield from ask("reward", tr("**Buy happiness there?**"), amounts, overlay)
        action = replace(action, happiness=happiness)
    what = tr("**Carry a passenger: {start} to {end}.**", **_ends(town, trip))
    return (yield from pay(view, action, what, overlay, partial(_notes, view, icon)))


def _along(town: Town, trip: Trip) -> Overlay:
    squares = squares_of(town, Deliver(trip.square, trip.links))
    stops = [terms.square_name(town, stop) for stop in trip.stops[1:-1]]
    way = tr("The passenger goes by way of {places}.", places=listed(stops)) if stops else ""
    return Overlay(squares=(*squares, trip.stops[-1] if trip.links else trip.square), in_words=way)


def _outcomes(view: View, candidates: list[Trip]) -> list[_Outcome]:
    """Each trip, carried out with the recommended payment. The most points first."""
    actor, now = view.actor, view.position.score(view.me.seat)
    paid: dict[str, Position] = {}  # by destination icon, on which alone the payment depends
    outcomes = []
    for trip in candidates:
        action, icon = Deliver(trip.square, trip.links), actor.town.icon(trip.stops[-1])
        if icon not in paid:
            payment = actor.payer.recommendations(need := actor.need(action))[0]
            paid[icon] = view.position.with_tally(actor.seat, actor.payer.charged(need, payment))
        after = actor.delivered(action, paid[icon])
        outcomes.append(_Outcome(trip, after, after.score(actor.seat) - now))

    def merit(outcome: _Outcome) -> tuple[int, int, int]:
        tally = outcome.after.tallies[actor.seat]
        return outcome.points, tally.workers, tally.cash

    return sorted(outcomes, key=merit, reverse=True)


def _ends(town: Town, trip: Trip) -> dict[str, str]:
    return {"start": terms.square_name(town, trip.square), "end": terms.square_name(town, trip.stops[-1])}


def _choice(view: View, outcome: _Outcome) -> Choice[Trip]:
    town, trip = view.position.town, outcome.trip
    label, emoji = (
        tr("{start} to {end}", **_ends(town, trip)),
        terms.TYPE_EMOJI.get(town.icon(trip.stops[-1])),
    )
    key, names = f"t{trip.square}x{set_key(trip.links)}", naming.of_trip(town, trip)
    return Choice(trip, label, _trip_detail(view, outcome), emoji, trip.square, key=key, names=names)


def _trip_detail(view: View, outcome: _Outcome) -> str:
    """The trip's whole change, and any choice that its destination leaves."""
    trip, after, points = outcome
    actor, icon = view.actor, view.position.town.icon(trip.stops[-1])
    pairs = [(old, after.tallies[seat]) for seat, old in enumerate(view.position.tallies)]
    mine = terms.change_in_words(*pairs.pop(actor.seat))
    theirs = terms.gain_in_words(
        hp=sum(new.hp - old.hp for old, new in pairs), cash=sum(new.cash - old.cash for old, new in pairs)
    )
    one_hp = Deliver(trip.square, trip.links, happiness=1)
    offers_card = icon == COMMERCE and view.development_left
    return terms.dotted(
        tr("Score {points}", points=signed(points)),
        # Translators: a label for what a trip gives the reader, such as +2 HP.
        tr("You {change}", change=mine) if mine else "",
        tr("Rivals {change}", change=theirs) if theirs else "",
        tr("a card can replace ${cash}", cash=COMMERCE_CASH) if offers_card else "",
        tr("you may buy HP") if icon == LEISURE and actor.payer.can_pay(actor.need(one_hp)) else "",
    )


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
    shortfall = tr("Your cash runs out on the way, so ${fares} in fares is never paid.", fares=unpaid)
    price = leisure_price(action.happiness)
    return lines(
        tr("You buy {hp} HP for ${price}.", hp=action.happiness, price=price) if action.happiness else "",
        tr("Your links earn you ${fares} in fares.", fares=earned) if earned else "",
        tr("You pay rivals ${fares} in fares.", fares=spent) if spent else "",
        f"⚠️ {shortfall}" if unpaid else "",
        _NO_EFFECT[icon]() if icon in _NO_EFFECT and in_vain else "",
        tr("You then take a Development card.") if action.development else "",
    )


def _happiness(view: View, action: Deliver) -> list[Choice[int]]:
    most = 0
    while view.actor.payer.can_pay(view.actor.need(replace(action, happiness=most + 1))):
        most += 1
    labels = [tr("{hp} HP for ${price}", hp=hp, price=leisure_price(hp)) for hp in range(1, most + 1)]
    return [
        Choice(hp, x, names=naming.of_happiness(hp, most))
        for hp, x in enumerate([tr("Buy nothing"), *labels])
    ]


def _link_by_link(view: View) -> Composer[Trip]:
    town, icons = view.position.town, destinations(view.actor)
    waiting = [place_choice(square, town, square) for square in passengers(view.actor)]
    trip = trips.set_out(town, (yield from ask_place(town, "passenger", tr("**Which passenger?**"), waiting)))
    while steps := [step for step in trips.onward(town, trip) if trips.can_arrive(town, step, icons)]:
        choices = []
        for step in steps:
            link = town.links[step.links[-1]]
            whose = tr("Your link") if link.owner == view.me.seat else tr("A rival's link")
            detail = terms.dotted(whose, tr("fare ${fare}", fare=link.fare), terms.link_tiles(town, link))
            label = tr("To {place}", place=terms.square_name(town, step.stops[-1]))
            first_tile = link.tiles[0 if town.location[link.path[0]] == trip.stops[-1] else -1]
            choices.append(Choice(step, label, detail, None, first_tile))
        here = terms.square_name(town, trip.stops[-1])
        may_stop = trips.may_end(town, trip) and town.icon(trip.stops[-1]) in icons
        overlay = _along(town, trip)
        stop = [Choice(trip, tr("Get off at {place}", place=here), key="x")] if may_stop else []
        question = lines(
            tr("**Which link from {place}?**", place=here),
            "-# "
            + tr("Fares are paid in order. After one that you cannot pay in full, no link pays anything."),
        )
        if (step := (yield from ask("link", question, choices, overlay, stop))) is trip:
            break
        trip = step
    return trip
