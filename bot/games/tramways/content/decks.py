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
from bot.games.tramways.model.edition import Box, Edition
from bot.games.tramways.model.numbered import NumberedCard, numbered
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
_GAIN = re.compile(r"(?:\+.*hp|(?:lose|[-−–]).*stress)", re.IGNORECASE)  # which no Consequence is
_MONEY = re.compile(r"\$ ?(\d+)|(\d+) ?\$")
_PAYING = re.compile(r"^(?:pay|lose|[-−–]) ?", re.IGNORECASE)
_LABEL = re.compile(r"[A-Z]\d+")
_ICON_HINT = Template(
    "Use `rail1` to `rail3`, `link`, `construct`, `upgrade`, `worker`, `passenger`, `calm`, `$1` to `$9`, "
    "`R`, `C`, `I`, `L` or a parcel's label, with a comma after each."
)


class Decks:
    """Reads one deck after another. A None in an entry has been reported, and is passed over."""

    def __init__(self, boards: Boards, problems: Problems) -> None:
        self.labels, self.unsure, self.problems = boards.labels, boards.unsure, problems
        self.named: list[tuple[str, Card]] = []  # each with its entry
        self.faulty: set[str] = set()  # the decks whose cards may not all have been counted

    def read(self, deck: str, entries: Sequence[tuple[str, dict[str, Any]]]) -> tuple[Card, ...]:
        read: list[Card] = []
        for entry, card in entries:
            typed = [
                part.strip() for item in card.get("icons") or () for part in re.split("[,;+]", item or "")
            ]
            typed = list(filter(None, typed))
            if typed and not card.get("name"):  # nothing else would help to find it
                entry = f"{entry} ({quoted(', '.join(typed), 40)})"
            if (icons := self.icons(deck, entry, typed, card)) is None:
                self.faulty.add(deck)
                icons = ()
            if None in (card.get("copies", 1), card.get("players", 2)):
                self.faulty.add(deck)
            face = Card(
                icons,
                name=card.get("name") or "",
                label=card.get("label") or "",
                consequence=self.consequence(entry, card.get("consequence") or "none"),
                void=bool(card.get("void")),
                players=card.get("players") or 2,
            )
            for name in filter(None, (face.name, face.label)):
                check_name(name, entry, self.problems)
            self.named += [(entry, face)] if face.name or face.label else []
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

    def check_names_differ(self, box: Box) -> None:
        """Players choose cards by name or label, so cards of one name must play alike."""
        given = [card.name for card in Edition(numbered(box)).cards if isinstance(card, NumberedCard)]
        given += [word + label for label in self.labels for word in ("", "Parcel ")]
        faces: dict[str, object] = dict.fromkeys(map(folded, given))

        def is_taken(name: str, card: Card) -> bool:
            face = sorted(card.icons), card.consequence, card.void
            return bool(name) and faces.setdefault(folded(name), face) != face

        for entry in (entry for entry, card in self.named if is_taken(card.name, card)):
            problem = tr("{entry} has the name of a different card.", entry=entry)
            self.problems.add(problem, tr("Give it another `name`, or leave that out."))
        for entry in (entry for entry, card in self.named if is_taken(card.label, card)):
            self.problems.add(tr("{entry} has a `label` that stands for a different card.", entry=entry))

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
        elif key == "void":
            hint = tr("It is no icon: give an Auction card `void = true`.")
        elif (label := re.sub("[IL]$", "1", label)) in self.labels:
            hint = tr("Did you mean {name}?", name=quoted(label))
        elif meant := self.problems.nearest(key, _misspelt_as(typed)):
            hint = tr("Did you mean {name}?", name=quoted(_ICONS[meant]))
        else:
            hint = _ICON_HINT()
        self.problems.add(tr("{entry} has an unknown icon, {icon}.", entry=entry, icon=quoted(typed)), hint)
        return None

    def consequence(self, entry: str, typed: str) -> str | None:
        cost = _PAYING.sub("", typed)
        if fee := _money(cost):
            return fee
        if folded(cost) not in _CONSEQUENCES or _GAIN.match(typed):
            problem = tr("{entry} has an unknown Consequence, {name}.", entry=entry, name=quoted(typed))
            self.problems.add(problem, tr("A card has one at most: `stress`, `hp`, or `$1` to `$9`."))
        return _CONSEQUENCES.get(folded(cost))


def _misspelt_as(typed: str) -> list[str]:
    """What it may be a slip for. Not `rail1` for `rail4`, nor one icon for two that lack their comma."""
    if all(folded(word) in _ICONS for word in typed.split()):
        return []
    return [each for each in _ICONS if each != "rail" and re.findall(r"\d", each) == re.findall(r"\d", typed)]


def _money(typed: str) -> str | None:
    amount = _MONEY.fullmatch(typed)
    return icon if amount and (icon := f"${amount[1] or amount[2]}") in cards.MONEY else None
