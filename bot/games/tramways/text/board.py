"""What the picture shows, in words."""

from collections.abc import Iterable, Sequence

from bot.games.tramways.model.town import COLUMNS, LAKE, MOUNTAIN
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import card_line
from bot.i18n.formats import listed


def table_in_words(view: View) -> list[str]:
    tops = [book.top for book in view.books if book.top is not None]
    shelves = (("Cards on offer", view.showing), ("Development cards on top", (*tops, *view.development_row)))
    return [
        line
        for title, cards in shelves
        if cards
        for line in (f"**{title}**", *(f"- {card_line(view.cards[card])}" for card in cards))
    ]


def map_in_words(view: View, names: Sequence[str]) -> list[str]:
    town = view.position.town

    def squares(numbers: Iterable[int]) -> str:
        return ", ".join(map(town.coordinate, numbers)) or "none"

    def building(square: int) -> str:
        standing = town.buildings[square]
        notes = ["passenger"] * standing.passenger + ["upgraded"] * standing.upgraded
        return town.name(square) + (f" ({listed(notes)})" if notes else "")

    def property_of(owner: int | None) -> list[str]:
        buildings = [building(at) for at, each in sorted(town.buildings.items()) if each.owner == owner]
        parcels = [
            f"{p.label} at {town.coordinate(at)}"
            for at, p in sorted(town.parcels.items())
            if p.owner == owner
        ]
        return [
            f"- {title}: {'; '.join(items)}."
            for title, items in (("Buildings", buildings), ("Parcels", parcels))
            if items
        ]

    lines = [
        f"**The town** has columns q to {COLUMNS[town.width - 1]}, west to east, "
        f"and rows 1 to {town.height}, north to south.",
        f"- Mountains: {squares(at for at, ground in enumerate(town.terrain) if ground == MOUNTAIN)}.",
        f"- Lakes: {squares(at for at, ground in enumerate(town.terrain) if ground == LAKE)}.",
        *property_of(None),
    ]
    for seat, name in enumerate(names):
        lines += [name, *property_of(seat)]
        for link in (link for link in town.links if link.owner == seat):
            kind = "Upgraded link" if link.upgraded else "Link" if town.is_complete(link) else "Open link"
            lines.append(
                f"- {kind} from {town.name(link.path[0])} over {squares(link.tiles)} "
                f"to {town.name(link.path[-1])}."
            )
    return lines
