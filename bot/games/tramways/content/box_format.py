"""A box as it is written in a file, with its limits."""

from typing import Annotated

from msgspec import Meta, Struct

from bot.games.files.values import FileFormat
from bot.i18n import Template

LETTERS = "ABCDEFGHIJ"  # later ones name the columns of the town
SIDES = range(4, 8)  # of a board, in squares
MOST_PARCELS, MOST_BUILDINGS = 5, 8  # squares of one face
MOST_ICONS = 4
# Counting copies. The proof sheet of the largest box fills one message.
MOST_CARDS = {"generic": 4, "parcel": 50, "auction": 60, "development": 30, "building": 40}

CardName = Annotated[str, Meta(min_length=1, max_length=20)]
Words = Annotated[str, Meta(min_length=1, max_length=80)]
Icons = Annotated[tuple[Words, ...], Meta(max_length=20)]
Face = Annotated[tuple[Words, ...], Meta(max_length=30)]
Players = Annotated[int, Meta(ge=2, le=5)]


class BoardEntry(Struct):
    letter: Words
    normal: Face
    hard: Face = ()


class ParcelEntry(Struct):
    icons: Icons
    consequence: Words | None = None


class CardEntry(ParcelEntry):
    name: CardName | None = None
    label: CardName | None = None
    copies: Annotated[int, Meta(ge=1, le=10)] = 1


class AuctionEntry(CardEntry):
    icons: Icons = ()
    players: Players = 2
    void: bool = False


class BoxFile(Struct, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=32)]
    players: Players = 5
    boards: Annotated[tuple[BoardEntry, ...], Meta(min_length=1, max_length=16)]
    generic: Annotated[tuple[CardEntry, ...], Meta(min_length=1, max_length=MOST_CARDS["generic"])]
    parcel: Annotated[tuple[ParcelEntry, ...], Meta(max_length=MOST_CARDS["parcel"])]
    auction: Annotated[tuple[AuctionEntry, ...], Meta(max_length=MOST_CARDS["auction"])]
    development: Annotated[tuple[CardEntry, ...], Meta(max_length=MOST_CARDS["development"])]
    building: Annotated[tuple[CardEntry, ...], Meta(max_length=MOST_CARDS["building"])]


FORMAT = FileFormat(
    "tramways",
    BoxFile,
    spellings={
        "board": "boards",
        "icon": "icons",
        "consequences": "consequence",
        "count": "copies",
        **{f"{deck}{ending}": deck for deck in MOST_CARDS for ending in ("s", "cards")},
    },
    entries={
        "boards": Template("Board {number}"),
        "generic": Template("Generic card {number}"),
        "parcel": Template("Parcel card {number}"),
        "auction": Template("Auction card {number}"),
        "development": Template("Development card {number}"),
        "building": Template("Building card {number}"),
    },
    naming_keys=("name", "letter"),
    whole=Template("The box"),
)
