"""What places, cards, payments and amounts may be called in a command."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.games.reader.bilingual import lexicon_for
from bot.games.reader.names import Counts, Items, Journey, Name, Steps, Term, Words, called, terms_of
from bot.games.reader.own_words import own_words
from bot.games.reader.tokens import tokens
from bot.games.tramways.model import cards as icons
from bot.games.tramways.model.actions import Payment
from bot.games.tramways.model.cards import Card
from bot.games.tramways.model.town import Link, Town
from bot.games.tramways.rules.effects import COMMERCE_CASH, leisure_price
from bot.games.tramways.rules.payments import Need, cards_in
from bot.games.tramways.rules.trips import Trip
from bot.games.tramways.rules.views import View
from bot.games.tramways.text import terms
from bot.i18n import cached_per_language, tr

Names = tuple[Name, ...]

_CASH = ("cash", "money")
_MOST_ICONS = 4  # on a card
_MOST_HAPPINESS = 20  # that anyone could buy at once
_PARCEL = ("parcel",)
_ICONS = {
    icons.RESIDENCE: ("Residence",),
    icons.COMMERCE: ("Commerce",),
    icons.INDUSTRY: ("Industry",),
    icons.LEISURE: ("Leisure",),
    icons.CALM: ("reduce stress", "calm", "stress"),
    icons.PASSENGER: ("add passenger", "passenger"),
    icons.UPGRADE_LINK: ("upgrade link", "link"),
    icons.UPGRADE_BUILDING: ("upgrade building", "upgrade"),
    **{icon: (icon, *_CASH) for icon in icons.MONEY},
    **{icon: (f"{n} rails" if n > 1 else "1 rail", "rail", "rails") for icon, n in icons.RAILS.items()},
}
_PLURALS = {icons.WORKER: ("workers",), icons.PASSENGER: ("passengers",)}

BUILDING_TYPES = tuple(_ICONS[kind][0] for kind in icons.TYPES)
AMOUNTS = tuple(f"{sign}{amount}" for amount in range(101) for sign in ("", "$"))
BLIND = (Words(optional=(("blind", "one blind"), ("deck",))),)
CHOSEN_FOR_ME = called("choose for me", "choose the rest for me", "for me")
PASSING = called("pass")
FINISH = called("finish", "done", "pass")
SQUARE_BY_SQUARE = called("go square by square", "square by square")
LINK_BY_LINK = called("go link by link", "link by link")
ICON_BY_ICON = called("choose the icons myself", "choose the icons", "choose", "icons", "myself")
RECOMMENDED = called("confirm", "yes", "suggested", "recommended")
CASH_REWARD = (Words(optional=((f"${COMMERCE_CASH}", str(COMMERCE_CASH)), _CASH)),)
CARD_REWARD = (Words(optional=(("development",), ("card",))),)

# What another language gives its own words for, beside the names that it shows.
WORDS = (
    *(_ICONS[icon][0] for icon in (*icons.TYPES, icons.CALM, icons.PASSENGER)),
    *(_ICONS[icon][0] for icon in (icons.UPGRADE_LINK, icons.UPGRADE_BUILDING)),
    *(icons.WORKER, icons.CONSTRUCT, icons.STRIP, "rail", _CASH[0], _PARCEL[0]),
    *(
        terms_of(names[0])[0][0]
        for names in (BLIND, CHOSEN_FOR_ME, FINISH, PASSING, RECOMMENDED, CARD_REWARD)
    ),
    *(terms_of(names[0])[0][0] for names in (SQUARE_BY_SQUARE, LINK_BY_LINK, ICON_BY_ICON)),
    *("deck", "book", "extend", "redirect", "nothing", "HP", "discard"),
)


def shown_names(view: View) -> Mapping[str, Sequence[str]]:
    """What the reader is shown, by its English spelling."""
    return _shown_names(view.cards)


@cached_per_language(64)
def _shown_names(cards: tuple[Card, ...]) -> Mapping[str, Sequence[str]]:
    shown: dict[str, Sequence[str]] = {
        **{_icon(icon)[0]: (terms.icon_name(icon),) for icon in (*terms.ICON_NAMES, *icons.RAILS)},
        **{f"{hp} HP": (tr("{hp} HP", hp=hp),) for hp in range(_MOST_HAPPINESS + 1)},
    }
    for card in cards:
        if (title := terms.card_title(card)) != (name := _title(card)[0]):
            parts = [part.typed for part in tokens(title) if len(part.key) > 2 and part.key.isalpha()]
            shown[name] = title, *(part for part in parts if card.name and not own_words().is_small(part))
    return shown


def of_square(town: Town, square: int) -> Names:
    return (Words(optional=_place(town, square)),)


def of_location(town: Town, square: int) -> Names:
    return (Words(optional=_location(town, square)),)


def of_open_end(town: Town, square: int, *, extends: bool) -> Names:
    return (Words(optional=(("extend" if extends else "redirect",), *_place(town, square))),)


def has_twin(town: Town, link: Link) -> bool:
    """Whether another link joins the same two locations."""

    def locations(each: Link) -> set[int | None]:
        return set(map(town.location.get, each.ends))

    return sum(locations(other) == locations(link) for other in town.links) > 1


def of_link(town: Town, link: Link) -> Names:
    """Either way round. Where several links join two locations, only their own squares tell them apart."""
    name = _place if has_twin(town, link) else _location
    start, end = (name(town, at) for at in link.ends)
    return Journey(start, end), Journey(end, start)


def of_trip(town: Town, trip: Trip) -> Names:
    start, *stops, end = (_location(town, stop) for stop in trip.stops)
    return (Journey(start, end, tuple(stops)),)


def of_card(card: Card) -> Names:
    title = Words((_title(card),))
    return (title,) if card.name else (title, Words(optional=(_PARCEL, (card.icons[0],))))


def of_building_card(card: Card) -> Names:
    return (Words(optional=(_icon(card.icons[0]), _title(card))),)


def of_book(number: int, top: Card) -> Names:
    return (Words(optional=((f"book {number}", str(number)), _title(top))),)


def of_bid(amount: int) -> Names:
    return called(f"${amount}", str(amount))


def of_happiness(amount: int, most: int) -> Names:
    """A bare 3 may be 3 HP, or the price of 2. If both are on offer it names both, and the reader asks."""
    if not amount:
        return called("nothing", "none", "no", "0", "0 HP")
    price = leisure_price(amount)
    bought = f"{amount} HP", f"{amount} happiness", str(amount)
    return (Words(optional=(bought, (f"${price}", str(price)) if price <= most else (f"${price}",))),)


def of_use(used: Sequence[str], gain: int) -> Names:
    """The order of icons can change the stress, so one that is typed comes before any other.

    Money alone goes by its sum too, and last by `gain`, which is what a Consequence leaves of that.
    """
    if not used:
        return called("discard")
    counts = tuple(((*_icon(icon), *_PLURALS.get(icon, ())), count) for icon, count in Counter(used).items())
    names: list[Name] = [Steps(tuple(map(_icon, used))), Counts(counts, assumes=1)]
    if set(used) <= icons.MONEY.keys():
        amounts = (sum(map(icons.MONEY.__getitem__, used)), len(used)), (gain, _MOST_ICONS + len(used))
        names += [Words(((f"${n}", str(n)),), assumes=assumes) for n, assumes in amounts if n > 0]
    return tuple(names)


def of_payment(
    cards: Sequence[Card], payment: Payment, need: Need, rank: int = 0, *, is_only: bool = False
) -> Names:
    """Every card that it spends must be named, unless there is no other way to pay.

    `rank` is how many payments with the same cards are meant before this one.
    """
    used = {
        card: [cards[card].slots[use.slot] for use in payment if use.card == card]
        for card in cards_in(payment)
    }
    items = tuple((_title(cards[card]), tuple(map(_icon, its))) for card, its in used.items())
    money = [icon for its in used.values() for icon in its if icon in icons.MONEY]
    names: list[Name] = [Items(items, assumes=rank)] if items else []
    if (cash := need.money - sum(map(icons.MONEY.__getitem__, money))) > 0:
        amount = (f"${cash}",)
        names += [Items((*items, rest), assumes=rank) for rest in ((_CASH, (amount,)), (amount, (_CASH,)))]
    if money and len(money) == len(payment):
        names.append(Words(tuple((icon,) for icon in money)))
    if is_only:
        names.append(Words(optional=tuple(title for title, _ in items)))
    return tuple(names)


def in_hand(view: View) -> list[str]:
    """All that the player's cards, and the icons on them, may be called."""
    cards = [view.cards[card] for card in view.me.hand]
    return [word for card in cards for term in (_title(card), *map(_icon, card.slots)) for word in term]


def cards_mentioned(view: View, text: str) -> list[int]:
    """Those of the hand whose title is in the text; if there is none, those whose money icon is."""
    readings = lexicon_for(in_hand(view), shown_names(view)).readings(text)
    said = {spelling for phrases in readings for phrase in phrases for spelling in phrase.spellings}
    titled = [card for card in view.me.hand if said.intersection(_title(view.cards[card]))]
    return titled or [card for card in view.me.hand if said & icons.MONEY.keys() & {*view.cards[card].icons}]


def _icon(icon: str) -> Term:
    return _ICONS.get(icon, (icon,))


def _title(card: Card) -> Term:
    """A bare number names no card: 2 may be the second on offer, or $2, as well as Auction 2."""
    if not card.name:
        return f"Parcel {card.icons[0]}", card.icons[0]
    return card.name, *card.other_names, *(word for word in card.name.split() if not word.isdecimal())


def _place(town: Town, square: int) -> tuple[Term, ...]:
    """What stands there, and which one it is."""
    coordinate = town.coordinate(square)
    if square in town.buildings:
        return _icon(town.icon(square)), (coordinate,)
    if square in town.parcels:
        return _PARCEL, (town.icon(square), coordinate)
    return ((coordinate,),)


def _location(town: Town, square: int) -> tuple[Term, ...]:
    """As a place, but merged buildings go by any of their squares."""
    if square not in town.buildings:
        return _place(town, square)
    location = town.location[square]
    squares = [at for at in town.buildings if town.location[at] == location]
    return _place(town, square)[0], tuple(map(town.coordinate, squares))
