"""Reading a box's cards."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from bot.games.files.names import check_name
from bot.games.files.problems import Problems, quoted
from bot.games.reader.spelling import folded
from bot.games.tramways.content.boards import Boards
from bot.games.tramways.content.box_format import MOST_CARDS, MOST_ICONS
from bot.games.tramways.model import cards
from bot.games.tramways.model.cards import Card
from bot.i18n import Template, tr
from bot.i18n.formats import listed

_OTHER_SPELLINGS = {
    cards.RESIDENCE: ("residence", "residential"),
    cards.COMMERCE: ("commerce", "commercial"),
    cards.INDUSTRY: ("industry", "industrial"),
    cards.LEISURE: ("leisure",),
    cards.UPGRADE_LINK: ("upgrade link", "upgrade a link"),
    cards.UPGRADE_BUILDING: ("upgrade building", "upgrade a building"),
    cards.CONSTRUCT: ("construct building", "construct a building"),
    cards.WORKER: ("rail worker",),
    cards.PASSENGER: ("add passenger", "add a passenger"),
    cards.CALM: ("reduce stress",),
    **{icon: (f"rails {n}", f"{n} rail", f"{n} rails") for icon, n in cards.RAILS.items()},
}
_ICONS = {folded(name): icon for icon, names in _OTHER_SPELLINGS.items() for name in (icon, *names)}
_ICONS["rail"] = "rail1"
_CONSEQUENCES = {"stress": "stress", "1stress": "stress", "hp": "hp", "1hp": "hp", "none": None}
_MONEY = re.compile(r"\$ ?(\d+)|(\d+) ?\$")
_PAYING = re.compile(r"^(?:pay|lose|[-−–]) ?", re.IGNORECASE)
_LABEL = re.compile(r"[A-Z]\d+")
_ICON_HINT = Template(
    "Use `rail1` to `rail3`, `link`, `construct`, `upgrade`, `worker`, `passenger`, `calm`, `$1` to `$9`, "
    "`R`, `C`, `I`, `L` or a parcel's label."
)


class Decks:
    """Reads one deck after another. A None in an entry has been reported, and is passed over."""

    def __init__(self, boards: Boards, problems: Problems) -> None:
        self.labels, self.unsure, self.problems = boards.labels, boards.unsure, problems
        self.named: dict[str, Card] = {}  # by folded name
        self.faulty: set[str] = set()  # the decks whose cards may not all have been counted

    def read(self, deck: str, entries: Sequence[tuple[str, dict[str, Any]]]) -> tuple[Card, ...]:
        read: list[Card] = []
        for number, (entry, card) in enumerate(entries, 1):
            typed = [
                part.strip() for item in card.get("icons") or () for part in re.split("[,;]", item or "")
            ]
            typed = list(filter(None, typed))
            if typed and not card.get("name"):  # nothing else would help to find it
                entry = f"{entry} ({quoted(', '.join(typed), 40)})"
            if (icons := self.icons(deck, entry, typed, card)) is None:
                self.faulty.add(deck)
                icons = ()
            face = Card(
                icons,
                name="" if deck == "parcel" else card.get("name") or f"{deck.title()} {number}",
                label=card.get("label") or "",
                consequence=self.consequence(entry, card.get("consequence") or "none"),
                void=bool(card.get("void")),
                players=card.get("players") or 2,
            )
            self.check_names(entry, face)
            read += [face] * (card.get("copies") or 1)
        if len(read) > MOST_CARDS[deck]:
            problem = tr(
                "With its copies, `{deck}` has {count} cards, and the limit is {limit}.",
                deck=deck,
                count=len(read),
                limit=MOST_CARDS[deck],
            )
            self.problems.add(problem)
        return tuple(read)

    def check_names(self, entry: str, card: Card) -> None:
        for name in filter(None, (card.name, card.label)):
            check_name(name, entry, self.problems)
        if card.name and self.named.setdefault(folded(card.name), card).icons != card.icons:
            problem = tr("{entry} has the name of an earlier card, with other icons.", entry=entry)
            self.problems.add(problem, tr("Give it another `name`, or leave that out."))

    def icons(self, deck: str, entry: str, typed: list[str], card: dict[str, Any]) -> tuple[str, ...] | None:
        """A Parcel card's label comes first, and a Building card's type. None if it has no such icon."""
        if len(typed) > MOST_ICONS:
            problem = tr(
                "{entry} has {count} icons, and the limit is {limit}.",
                entry=entry,
                count=len(typed),
                limit=MOST_ICONS,
            )
            self.problems.add(problem, tr("The strip and the Consequence are not listed among them."))
        icons = [self.icon(entry, name) for name in typed]
        known = [icon for icon in icons if icon]
        own: Collection[str]
        if deck == "parcel":
            own, lacking = (
                self.labels,
                Template("{entry} has no parcel's label among its `icons`, such as `A1`."),
            )
        elif deck == "building":
            own, lacking = (
                cards.TYPES,
                Template("{entry} has no type among its `icons`: `R`, `C`, `I` or `L`."),
            )
        else:
            return tuple(known)
        if first := next((icon for icon in known if icon in own), None):
            known.remove(first)
            return first, *known
        if None not in icons and card["icons"] is not None and None not in card["icons"]:
            self.problems.add(lacking(entry=entry))
        return None

    def icon(self, entry: str, typed: str) -> str | None:
        key = folded(typed)
        if icon := _money(typed) or ("$" not in typed and _ICONS.get(key)):
            return icon
        if _LABEL.fullmatch(label := key.upper()):
            if label in self.labels:
                return label
            if label[0] not in self.unsure:
                others = sorted(other for other in self.labels if other[0] == label[0])
                hint = tr("That letter has {labels}.", labels=listed(others)) if others else ""
                problem = tr(
                    "{entry} names a parcel that no board has, {label}.", entry=entry, label=quoted(typed)
                )
                self.problems.add(problem, hint or tr("No board with that letter has a parcel."))
            return None
        if key == cards.STRIP:
            hint = tr("Leave it out: every card has a strip, unless it is `void`.")
        elif not key.isdecimal() and (meant := self.problems.nearest(key, _ICONS)):
            hint = tr("Did you mean {name}?", name=quoted(_ICONS[meant]))
        else:
            hint = _ICON_HINT()
        self.problems.add(tr("{entry} has an unknown icon, {icon}.", entry=entry, icon=quoted(typed)), hint)
        return None

    def consequence(self, entry: str, typed: str) -> str | None:
        cost = _PAYING.sub("", typed)
        if fee := _money(cost):
            return fee
        if folded(cost) not in _CONSEQUENCES:
            problem = tr("{entry} has an unknown Consequence, {name}.", entry=entry, name=quoted(typed))
            self.problems.add(problem, tr("A card has one at most: `stress`, `hp`, or `$1` to `$9`."))
        return _CONSEQUENCES.get(folded(cost))


def _money(typed: str) -> str | None:
    amount = _MONEY.fullmatch(typed)
    return icon if amount and (icon := f"${amount[1] or amount[2]}") in cards.MONEY else None
