"""A box as a file for someone to edit."""

import json
from importlib.resources import files

import msgspec

from bot.games.tramways.content.box_format import MOST_CARDS
from bot.games.tramways.model.cards import Card
from bot.games.tramways.model.edition import Board, Box

_TEMPLATE = files(__package__) / "data" / "template.txt"


def written(box: Box) -> str:
    decks = {deck: "\n".join(map(_card, getattr(box, deck))) for deck in MOST_CARDS}
    boards = "\n\n".join(map(_board, box.boards))
    return _TEMPLATE.read_text("utf-8").format(name=box.name, players=box.players, boards=boards, **decks)


def _card(card: Card) -> str:
    keys = sorted(msgspec.to_builtins(card).items(), key=lambda item: item[0] != "name")
    return f"  {{ {', '.join(f'{key} = {json.dumps(value)}' for key, value in keys)} }},"


def _board(board: Board) -> str:
    lines = ["[[boards]]", f'letter = "{board.letter}"']
    for face, rows in (("normal", board.normal), ("hard", board.hard)):
        lines += [f"{face} = [", *(f'  "{row}",' for row in rows), "]"]
    return "\n".join(lines)
