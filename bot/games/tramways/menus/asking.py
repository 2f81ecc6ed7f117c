"""What all the menus share: how a choice is put, and what the picture shows meanwhile."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from string import ascii_uppercase
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.games.menus import CONFIRM, Composer, Group, Menu, Option, not_on_offer
from bot.games.reader.names import Name
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.districts import District, can_show, districts
from bot.games.tramways.model.actions import Payment
from bot.games.tramways.model.town import Town
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import TYPE_EMOJI, card_face, card_title, parcel_title, square_name
from bot.i18n import ntr, tr
from bot.i18n.formats import shortened

T = TypeVar("T")
Other = TypeVar("Other")

YES = "y"
_MOST_BUTTONS, _LONGEST_BUTTON = 4, 34
_LONGEST_DETAIL = 100


class Overlay(Struct, frozen=True):
    """What the picture shows of a move in the making."""

    squares: tuple[int, ...] = ()  # outlined; the first and the last are the ends of the move
    rails: tuple[tuple[int, ...], ...] = ()  # paths of tiles not yet laid
    letters: tuple[tuple[int, str], ...] = ()  # squares that match the options
    cards: tuple[tuple[int, str], ...] = ()  # cards that match the options
    played: Payment | None = None  # shows the hand, with these icons marked
    zoom: bool = False
    districts: tuple[District, ...] = ()  # named on the whole town, to choose from
    in_words: str = ""  # the way that it shows, where the question does not give it


class Choice(Struct, Generic[T], frozen=True):
    value: T
    label: str
    detail: str | None = None
    emoji: str | None = None
    square: int | None = None  # where its letter goes on the map
    card: int | None = None  # or the card that bears its letter
    key: str | None = None  # needed where others' moves can change the list
    letter: str | None = None  # where it is not that of its place in the list
    names: tuple[Name, ...] = ()


def letter(index: int) -> str:
    more, last = divmod(index, len(ascii_uppercase))
    return (letter(more - 1) if more else "") + ascii_uppercase[last]


def set_key(numbers: Iterable[int]) -> str:
    """A short name for a set of small numbers."""
    return f"{sum(1 << number for number in numbers):x}"


def place_choice(
    value: T, town: Town, square: int, detail: str | None = None, *, merged: bool = False
) -> Choice[T]:
    """`merged` is whether it stands for the square's whole location."""
    name = parcel_title(town.icon(square)) if square in town.parcels else square_name(town, square)
    emoji = TYPE_EMOJI.get(town.icon(square), "🪧")
    names = naming.of_location(town, square) if merged else naming.of_square(town, square)
    return Choice(value, name, detail, emoji, square, key=f"s{square}", names=names)


def card_choice(value: T, view: View, card: int, label: str = "", names: tuple[Name, ...] = ()) -> Choice[T]:
    face = view.cards[card]
    emoji, names = TYPE_EMOJI.get(next(iter(face.icons), "")), names or naming.of_card(face)
    return Choice(
        value, label or card_title(face), card_face(face), emoji, card=card, key=f"c{card}", names=names
    )


def ask(
    topic: str,
    question: str,
    choices: Sequence[Choice[T]],
    overlay: Overlay = Overlay(),  # noqa: B008
    others: Sequence[Choice[Other]] = (),
    at_once: int = 1,
    unlisted: Callable[[], Sequence[Choice[T]]] | None = None,
) -> Composer[T | Other]:
    """`choices` are lettered as in the picture, and listed unless few and short. `others` are buttons.

    `unlisted` gives the rest of a long list, each with a key, which can only be typed.
    """
    lettered = [(choice, choice.letter or letter(index)) for index, choice in enumerate(choices)]
    options = tuple(_option(choice, mark) for choice, mark in lettered)
    buttons = tuple(
        Option(c.key or f"o{n}", c.label, c.emoji, names=c.names, value=c.value) for n, c in enumerate(others)
    )
    is_wordy = any(option.detail or len(option.label) > _LONGEST_BUTTON for option in options)
    as_list = len(options) > _MOST_BUTTONS or at_once > 1 or is_wordy
    overlay = replace(
        overlay,
        letters=tuple((c.square, mark) for c, mark in lettered if c.square is not None),
        cards=tuple((c.card, mark) for c, mark in lettered if c.card is not None),
    )
    groups = (Group(options, tr("Choose…") if as_list else None, at_once), Group(buttons))
    more = (lambda text: [_option(choice, "") for choice in unlisted()]) if unlisted else None
    pick = yield Menu(question, groups, overlay, topic, unlisted=more, in_words=overlay.in_words)
    values: list[T | Other] = [*(c.value for c in choices), *(c.value for c in others)]
    if pick in (keys := [option.key for option in (*options, *buttons)]):
        return values[keys.index(pick)]
    if unlisted and (choice := next((choice for choice in unlisted() if choice.key == pick), None)):
        return choice.value
    raise not_on_offer()


def ask_place(town: Town, topic: str, question: str, choices: Sequence[Choice[T]]) -> Composer[T]:
    """As `ask`, but first for the district, if one picture cannot show all the places close up.

    Districts come in the order of their first choices. A place's key or name answers at once.
    """
    if can_show(town, [choice.square or 0 for choice in choices]):
        return (yield from ask(topic, question, choices))
    parts = {f"d{number}": district for number, district in enumerate(districts(town))}
    part_of = {square: key for key, district in parts.items() for square in district.window.squares(town)}
    within: dict[str, list[Choice[T]]] = {}
    for index, choice in enumerate(choices):
        keyed = replace(choice, key=choice.key or letter(index))
        within.setdefault(part_of[choice.square or 0], []).append(keyed)
    # Letters run on from one district to the next, so that a typed one means one place.
    marks = map(letter, count())
    within = {key: [replace(c, letter=next(marks)) for c in found] for key, found in within.items()}
    places = {choice.key: choice for found in within.values() for choice in found}

    options = tuple(_district_option(town, key, parts[key], found) for key, found in within.items())
    cards = tuple((choice.card, "") for choice in choices if choice.card is not None)
    pick = yield Menu(
        lines(question, tr("Choose a district first.")),
        (Group(options, tr("Choose a district…")),),
        Overlay(districts=tuple(parts[key] for key in within), cards=cards),
        topic,
        shortcuts=tuple(_option(choice, choice.letter or "") for choice in places.values()),
    )
    if pick in places:
        return places[pick].value
    return (yield from ask(topic, question, within[pick]))


def _district_option(town: Town, key: str, district: District, found: Sequence[Choice[T]]) -> Option:
    first, *_, last = map(town.coordinate, district.window.squares(town))
    places = ntr("{count} place", "{count} places", len(found))
    label = tr(
        "{district}, {first} to {last} ({places})",
        district=district.name(),
        first=first,
        last=last,
        places=places,
    )
    detail = shortened(", ".join(choice.label for choice in found), _LONGEST_DETAIL)
    return Option(key, label, detail=detail, topic="district")


def _option(choice: Choice[T], mark: str) -> Option:
    shown = "" if choice.square is None and choice.card is None else mark
    label = f"{shown} · {choice.label}" if shown else choice.label
    key = choice.key or mark
    return Option(
        key, label, choice.emoji, choice.detail, names=choice.names, letter=shown, value=choice.value
    )


def confirm(question: str, label: str, overlay: Overlay | None = None) -> Menu:
    return Menu(question, (Group((Option(YES, label, suggested=True),)),), overlay, CONFIRM)


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
