"""What the picture shows, in words."""

from collections.abc import Sequence

from bot.games.amsterdam.model.board import Lane
from bot.games.amsterdam.rules.claims import is_closed
from bot.games.amsterdam.rules.views import View
from bot.games.amsterdam.text import terms
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import either, listed, with_semicolons

_WAYS = Template("**{place}** to {routes}.")
_NO_WAY = Template("**{place}** to nowhere.")


def table_in_words(view: View) -> list[str]:
    row = listed([terms.colour_name(card) for card in view.row if card is not None])
    return [
        tr("**Face up**: {cards}.", cards=row) if row else tr("**Face up**: nothing."),
        tr(
            "Left: {deck} in the deck, {discards}, {contracts} and {merchandise}.",
            deck=view.deck,
            discards=ntr("{count} discard", "{count} discards", view.discards),
            contracts=terms.contracts(view.contracts),
            merchandise=terms.merchandise(view.merchandise),
        ),
    ]


def map_in_words(view: View, names: Sequence[str]) -> list[str]:
    """Each place with its free routes, so that a way can be traced from place to place."""
    board = view.board
    lines = []
    for seat, name in enumerate(names):
        held = listed([board.between(lane) for lane in board.lanes if view.owners[lane.number] == seat])
        lines.append(
            tr("{name} holds {routes}.", name=name, routes=held)
            if held
            else tr("{name} holds no route.", name=name)
        )
    lines.append(tr("**Free routes**, with their spaces and colours:"))
    for place in sorted(range(len(board.places)), key=board.places.__getitem__):
        ways: dict[int, list[Lane]] = {}
        for number, neighbour in board.exits[place]:
            lane = board.lanes[number]
            if view.owners[number] is None and not is_closed(lane, view.owners, len(names)):
                ways.setdefault(neighbour, []).append(lane)
        routes = with_semicolons(_way(board.places[to], lanes) for to, lanes in ways.items())
        lines.append((_WAYS if ways else _NO_WAY)(place=board.places[place], routes=routes))
    return lines


def _way(place: str, lanes: Sequence[Lane]) -> str:
    colours = either([terms.colour_name(lane.colour) for lane in lanes])
    # Translators: a route's length, and one colour or two, such as "red or blue".
    spaces = tr("{count} {colour}", count=lanes[0].length, colour=colours)
    return ", ".join([place, spaces, tr("merchandise")] if lanes[0].merchandise else [place, spaces])
