"""What the picture shows, in words."""

from collections.abc import Sequence

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.model.cards import NAMES
from bot.games.amsterdam.rules.claims import is_closed
from bot.games.amsterdam.rules.views import View
from bot.i18n.formats import counted, either, listed


def table_in_words(view: View) -> list[str]:
    row = listed([NAMES[card] for card in view.row if card is not None]) or "nothing"
    return [
        f"**Face up**: {row}.",
        f"Left: {view.deck} in the deck, {counted(view.discards, 'discard')}, "
        f"{counted(view.contracts, 'contract')} and {view.merchandise} merchandise.",
    ]


def map_in_words(view: View, names: Sequence[str]) -> list[str]:
    """Each place with its free routes, so that a way can be traced from place to place."""
    board = view.board
    lines = []
    for seat, name in enumerate(names):
        held = [board.between(lane) for lane in board.lanes if view.owners[lane.number] == seat]
        lines.append(f"{name} holds {listed(held) or 'no route'}.")
    lines.append("**Free routes**, with their spaces and colours:")
    for place in sorted(range(len(board.places)), key=board.places.__getitem__):
        ways: dict[int, list[Lane]] = {}
        for number, neighbour in board.exits[place]:
            lane = board.lanes[number]
            if view.owners[number] is None and not is_closed(lane, view.owners, len(names)):
                ways.setdefault(neighbour, []).append(lane)
        routes = [
            f"{board.places[to]}, {lanes[0].length} {either([NAMES[lane.colour] for lane in lanes])}"
            + ", merchandise" * lanes[0].merchandise
            for to, lanes in ways.items()
        ]
        lines.append(f"**{board.places[place]}** to {'; '.join(routes) or 'nowhere'}.")
    return lines
