"""Moving a passenger: one of the best trips or link by link, then the destination's offer."""

from msgspec.structs import replace

from bot.games.language import counted
from bot.games.menus import Composer
from bot.games.tramways import trips
from bot.games.tramways.actions import Deliver
from bot.games.tramways.cards import COMMERCE, INDUSTRY, LEISURE, RESIDENCE, TYPE_EMOJI
from bot.games.tramways.deeds import COMMERCE_CASH, leisure_price
from bot.games.tramways.menus.asking import Choice, Sketch, ask, place_choice
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.offers import destinations, passengers
from bot.games.tramways.reports import squares_of
from bot.games.tramways.trips import Trip
from bot.games.tramways.views import View

_MOST_TRIPS = 12
_EFFECTS = {
    COMMERCE: "stress, and $5 or a card",
    INDUSTRY: "stress, and a worker",
    RESIDENCE: "less stress",
    LEISURE: "you may buy HP",
}


def deliver(view: View) -> Composer[Deliver]:
    town = view.position.town
    best = trips.best_trips(town, view.me.seat, destinations(view.actor))[:_MOST_TRIPS]
    choices: list[Choice[Trip | None]] = [
        Choice(
            trip,
            _ends(view, trip),
            _terms(view, trip),
            TYPE_EMOJI.get(town.icon(trip.stops[-1])),
            trip.square,
        )
        for trip in best
    ]
    by_hand: list[Choice[Trip | None]] = [Choice(None, "Go link by link")]
    sketch = Sketch(squares=tuple(trip.stops[-1] for trip in best))
    question = "**Which trip?** Letters mark passengers, and gold their stops. The best come first."
    trip = (yield from ask("trip", question, choices, sketch, by_hand)) or (yield from _link_by_link(view))

    deed = Deliver(trip.square, trip.links)
    sketch, icon = Sketch(squares=squares_of(town, deed)), town.icon(trip.stops[-1])
    if icon == COMMERCE and view.development_left:
        rewards = [Choice(False, f"Take ${COMMERCE_CASH}"), Choice(True, "Take a Development card")]
        deed = replace(
            deed, development=(yield from ask("reward", "**What do you take there?**", rewards, sketch))
        )
    elif icon == LEISURE and len(amounts := _happiness(view, deed)) > 1:
        deed = replace(
            deed, happiness=(yield from ask("reward", "**Buy happiness there?**", amounts, sketch))
        )
    card = " You then choose your Development card." * deed.development
    what = f"**Carry a passenger: {_ends(view, trip)}.**\n{_terms(view, trip)}.{card}"
    return (yield from pay(view, deed, what, sketch))


def _ends(view: View, trip: Trip) -> str:
    return f"{view.position.town.name(trip.square)} to {view.position.town.name(trip.stops[-1])}"


def _terms(view: View, trip: Trip) -> str:
    """The trip's HP, fares and effect."""
    town = view.position.town
    links = [town.links[number] for number in trip.links]
    mine, theirs = (
        [link.fare for link in links if (link.owner == view.me.seat) == own] for own in (True, False)
    )
    terms = [f"You +{len(mine)} HP, +${sum(mine)}"] if mine else []
    terms += [f"Rivals +{len(theirs)} HP, and you pay ${sum(theirs)}"] if theirs else []
    return " · ".join([*terms, _EFFECTS.get(town.icon(trip.stops[-1]), "no effect")])


def _happiness(view: View, deed: Deliver) -> list[Choice[int]]:
    amounts = [Choice(0, "Buy nothing")]
    while view.actor.purse.can_pay(view.actor.need(replace(deed, happiness=len(amounts)))):
        amounts.append(Choice(len(amounts), f"{len(amounts)} HP for ${leisure_price(len(amounts))}"))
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
        sketch = Sketch(squares=squares_of(town, Deliver(trip.square, trip.links)))
        stop = [Choice(trip, f"Get off at {here}", key="x")] * may_stop
        if (step := (yield from ask("link", f"**Which link from {here}?**", choices, sketch, stop))) is trip:
            break
        trip = step
    return trip
