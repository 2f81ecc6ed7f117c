"""What the picture shows, in words."""

from collections.abc import Iterable, Iterator, Sequence

from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.town import LAKE, MOUNTAIN, PLAIN, SITE, Link, Town
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import card_line, coordinates, square_name
from bot.i18n import Template, tr
from bot.i18n.formats import listed, with_semicolons

_AFTER_LIST = "\n"  # without an empty line, what follows a list joins its last item


def table_in_words(view: View) -> list[str]:
    tops = [book.top for book in view.books if book.top is not None]
    lines, developments = list[str](), (*tops, *view.development_row)
    is_taken_now = view.phase in (Phase.DRAFT, Phase.AUCTION, Phase.CARDS)
    showing = tr("Cards on offer") if is_taken_now else tr("Next auction")
    for title, cards in (showing, view.showing), (tr("Development cards on top"), developments):
        if cards:
            lines += [
                f"{_AFTER_LIST if lines else ''}**{title}**",
                *(f"- {card_line(view.cards[card])}" for card in cards),
            ]
    return lines


def map_in_words(view: View, names: Sequence[str]) -> list[str]:
    town = view.position.town
    mountains, lakes = ([at for at, each in enumerate(town.terrain) if each == g] for g in (MOUNTAIN, LAKE))
    outside = [at for at, each in enumerate(town.terrain) if each not in (PLAIN, MOUNTAIN, LAKE, SITE)]
    lines = [
        tr(
            "**The town** has rows 1 to {row}, north to south. From west to east, row 1 is {squares}.",
            row=town.height,
            squares=_squares(town, range(town.width)),
        ),
        *(["- " + tr("Outside the town: {squares}.", squares=_squares(town, outside))] if outside else []),
        "- " + tr("Mountains: {squares}.", squares=_squares(town, mountains)),
        "- " + tr("Lakes: {squares}.", squares=_squares(town, lakes)),
        *_property(town, None),
    ]
    for seat, name in enumerate(names):
        lines += [
            _AFTER_LIST + name,
            *_property(town, seat),
            *(_link(town, x) for x in town.links if x.owner == seat),
        ]
    return lines


def _squares(town: Town, squares: Iterable[int]) -> str:
    # Translators: follows "Mountains:" and "Lakes:".
    return coordinates(town, squares) or tr("none")


def _property(town: Town, owner: int | None) -> Iterator[str]:
    if buildings := [_building(town, at) for at, b in sorted(town.buildings.items()) if b.owner == owner]:
        yield "- " + tr("Buildings: {buildings}.", buildings=with_semicolons(buildings))
    if parcels := [at for at, parcel in sorted(town.parcels.items()) if parcel.owner == owner]:
        each = (tr("{label} at {square}", label=town.icon(at), square=town.coordinate(at)) for at in parcels)
        yield "- " + tr("Parcels: {parcels}.", parcels=with_semicolons(each))


def _building(town: Town, square: int) -> str:
    building, name = town.buildings[square], square_name(town, square)
    notes = [tr("passenger") if building.passenger else "", tr("upgraded") if building.upgraded else ""]
    return f"{name} ({listed([note for note in notes if note])})" if any(notes) else name


def _link(town: Town, link: Link) -> str:
    line = Template("Open link from {start} over {squares} to {end}.")
    if link.upgraded:
        line = Template("Upgraded link from {start} over {squares} to {end}.")
    elif town.is_complete(link):
        line = Template("Link from {start} over {squares} to {end}.")
    start, end = (square_name(town, square) for square in link.ends)
    return "- " + line(start=start, squares=_squares(town, link.tiles), end=end)
