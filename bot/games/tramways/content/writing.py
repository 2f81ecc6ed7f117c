"""A box as a file for someone to edit."""

import json
from collections.abc import Iterator

import msgspec

from bot.games.tramways.content.box_format import MOST_CARDS
from bot.games.tramways.model.edition import Box

_INTRODUCTION = """\
# A Tramways box. These boards and cards are Tablehost's own: type yours over them.
# docs/boxes.md explains every key. To find mistakes, and to draw all that you have typed:
#   tablehost map check FILE --picture proof.png
"""
_ICONS = """\
# A card has up to 4 icons. Its strip is not listed.
#   rail1 rail2 rail3   rail symbols          R C I L    Residence, Commerce, Industry, Leisure
#   link                upgrade a link        A1         a parcel's label
#   construct           construct a building  $1 to $9   money
#   upgrade             upgrade a building    worker     a worker
#   passenger           add a passenger       calm       reduce stress
# It may have one `consequence`: "stress", "hp", or "$1" to "$9".
# Leave out `name` if the card has none, and it is numbered. `copies = 3` stands for three like cards.
"""
_DECKS = {
    "generic": "Every player starts with these.",
    "parcel": "One for each label on the boards, with that label as its first icon. They have no names.",
    "auction": "`players` is the smallest table that uses it, 2 if left out. A `void` card has no strip.",
    "development": "At least four for each player.",
    "building": "One for each building tile, with its type as the first icon.",
}
_BOARDS = """\
# Boards are square and of one size, 4 to 7 squares a side. Their letters are A to J, and of those that
# share one, a town has at most one. `hard` is the other face, with the same parcels: leave it out on
# every board to play without.
#   .  plain      ^  mountain      ~  lake      1 to 9  a parcel: 2 on board B is B2
#   R C I L  a square of a printed building"""


def written(box: Box) -> str:
    return "\n".join(_lines(box)) + "\n"


def _lines(box: Box) -> Iterator[str]:
    yield _INTRODUCTION
    yield f"name = {json.dumps(box.name)}"
    yield f"players = {box.players}  # the largest table that it serves\n"
    yield _ICONS
    for deck in MOST_CARDS:
        yield f"# {_DECKS[deck]}\n{deck} = ["
        for card in msgspec.to_builtins(getattr(box, deck)):
            keys = sorted(card, key=lambda key: key != "name")
            yield f"  {{ {', '.join(f'{key} = {json.dumps(card[key])}' for key in keys)} }},"
        yield "]\n"
    yield _BOARDS
    for board in box.boards:
        yield f'\n[[boards]]\nletter = "{board.letter}"'
        for face, rows in (("normal", board.normal), ("hard", board.hard)):
            yield from (f"{face} = [", *(f'  "{row}",' for row in rows), "]")
