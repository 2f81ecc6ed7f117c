"""Reading a box as someone saved it, and saying all that is wrong with it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from bot.games.files.names import check_name
from bot.games.files.problems import Problems
from bot.games.files.values import checked
from bot.games.refusal import Illegal
from bot.games.tramways.content.boards import Boards, read_boards
from bot.games.tramways.content.box_format import FORMAT, LETTERS, MOST_CARDS, SIDES
from bot.games.tramways.content.decks import Decks
from bot.games.tramways.model.cards import TYPES
from bot.games.tramways.model.edition import RULINGS, Box, Edition
from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.variants import HARD_FACES, MIXED_FACES
from bot.games.tramways.rules.layout import lay_out
from bot.games.tramways.rules.phases.setup import BOOK, PARCELS, SEATS, tiles_in_supply
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import listed

Entry = dict[str, Any]

# How the boards lie, for the expert map and then for two to five players. A town has up to 15 columns.
_THREE_ACROSS = (
    ("###",),
    ("##", "##"),
    ("##", "##", "##"),
    ("###", "###", "## "),
    (" ##", "###", "###", "## "),
)
_WIDEST_THREE_ACROSS = 5  # larger boards lie in a column
_MOST_ROWS = 30
_MOST_PARCELS_EACH, _AUCTION_CARDS_EACH = 9, ROUNDS - 1
_FEW_BOARDS = Template(
    "The box has too few boards: {players} players need {boards} with different letters, and it has {count}."
)
_FEW_PARCELS = Template(
    "The boards have too few parcels: {players} players need {least} on {boards} boards, "
    "which have at most {count}."
)
_MANY_PARCELS = Template(
    "The boards have too many parcels: {players} players take up to {most} on {boards} boards, "
    "which have at least {count}."
)
_TOO_LARGE = Template("Boards of {side} squares a side make too large a town for {players} players.")
_NO_TOWN = {
    (): Template(
        "No {boards} boards of different letters have every type of building "
        "and {least} to {most} parcels, as {players} players need."
    ),
    (HARD_FACES,): Template(
        "On their `hard` faces, no {boards} boards have every type of building "
        "and {least} to {most} parcels, as {players} players need."
    ),
    (MIXED_FACES,): Template(
        "With half of them on their `hard` faces, no {boards} boards have every type of building "
        "and {least} to {most} parcels, as {players} players need."
    ),
}
_FEW_CARDS = {
    "auction": Template(
        "The box has too few Auction cards for {players} players: {count}, and they need {needed}."
    ),
    "development": Template(
        "The box has too few Development cards for {players} players: {count}, and they need {needed}."
    ),
    "building": Template(
        "The box has too few Building cards of type `{kind}` for {players} players: {count}, "
        "and they need {needed}."
    ),
}


def check_box(document: Entry) -> Box:
    """The box, with each square and icon in its one spelling, under today's rulings."""
    problems = Problems(
        heading=lambda count: ntr("The box has {count} problem:", "The box has {count} problems:", count)
    )
    draft = checked(_with_rows(document), FORMAT, problems)

    def entries(key: str) -> list[tuple[str, Entry]]:
        return [
            (FORMAT.entry_name(key, n, entry), entry) for n, entry in enumerate(draft[key] or (), 1) if entry
        ]

    unread = {key for key in ("boards", *MOST_CARDS) if draft[key] is None or None in draft[key]}
    if draft["name"]:
        check_name(draft["name"], FORMAT.whole(), problems)
    boards = read_boards(entries("boards"), problems)
    if "boards" in unread:
        boards.unsure.update(LETTERS)
    decks = Decks(boards, problems)
    box = Box(
        name=draft["name"],
        players=draft.get("players") or SEATS[-1],
        boards=boards.boards,
        shapes=_THREE_ACROSS if boards.side <= _WIDEST_THREE_ACROSS else (),
        rulings=RULINGS,
        **{deck: decks.read(deck, entries(deck)) for deck in MOST_CARDS},
    )
    if "parcel" not in unread:
        _check_parcel_cards(box, boards, problems, all_read="parcel" not in decks.faulty)
    if draft.get("players", 0) is not None:
        _check_tables(box, boards, unread | decks.faulty, problems)
    problems.refuse_if_any()
    return box


def _with_rows(document: Entry) -> Entry:
    """A face may be one text of several lines."""

    def rows(value: object) -> object:
        several = isinstance(value, str) and "\n" in value.strip()
        return [line for line in str(value).splitlines() if line.strip()] if several else value

    return {
        key: [{k: rows(v) for k, v in each.items()} if isinstance(each, dict) else each for each in value]
        if FORMAT.key(key) == "boards" and isinstance(value, list)
        else value
        for key, value in document.items()
    }


def _check_parcel_cards(box: Box, boards: Boards, problems: Problems, *, all_read: bool) -> None:
    cards = Counter(card.icons[0] for card in box.parcel if card.icons)
    if repeated := [label for label, count in cards.items() if count > 1]:
        problem = tr("There is more than one Parcel card for {labels}.", labels=listed(repeated))
        problems.add(problem, tr("Keep one, even where several boards share the label."))
    lacking = sorted(label for label in boards.labels - cards.keys() if label[0] not in boards.unsure)
    if all_read and lacking:
        problem = tr("There is no Parcel card for {labels}.", labels=listed(lacking))
        problems.add(problem, tr("Add one to `parcel` for each, with the label among its icons."))


def _check_tables(box: Box, boards: Boards, unread: set[str], problems: Problems) -> None:
    """Each shortage is reported once, for the smallest table that meets it."""
    told = {("boards", "")} if boards.unsure >= set(LETTERS) else set()
    for seats in range(SEATS[0], box.players + 1):
        shortages = dict(_card_shortages(box, seats))
        if ("boards", "") not in told and (shortage := _board_shortage(box, boards, seats)):
            shortages["boards", ""] = shortage
        hint = tr("For smaller tables only, set `players = {most}` at the top.", most=seats - 1)
        for (key, kind), shortage in shortages.items():
            if key not in unread and (key, kind) not in told:
                problems.add(shortage, *([hint] if seats > SEATS[0] else []))
        told |= shortages.keys()


def _parcels_by_letter(box: Box) -> list[list[int]]:
    """For each letter, how many each of its boards has."""
    counts: dict[str, list[int]] = {}
    for board in box.boards:
        counts.setdefault(board.letter, []).append(sum(map(str.isdigit, "".join(board.normal))))
    return list(counts.values())


def _fewest_parcels(box: Box, seats: int) -> int:
    return sum(sorted(map(min, _parcels_by_letter(box)))[: 2 * seats])


def _board_shortage(box: Box, boards: Boards, seats: int) -> str | None:
    parcels, wanted = _parcels_by_letter(box), 2 * seats
    needs = {"players": seats, "boards": wanted, "least": PARCELS * seats, "most": _MOST_PARCELS_EACH * seats}
    if len(parcels) < wanted:
        return _FEW_BOARDS(count=len(parcels), **needs)
    if boards.unsure or boards.side not in SIDES:
        return None
    if boards.side * seats > _MOST_ROWS:
        return _TOO_LARGE(side=boards.side, **needs)
    if (count := sum(sorted(map(max, parcels))[-wanted:])) < needs["least"]:
        return _FEW_PARCELS(count=count, **needs)
    if (count := _fewest_parcels(box, seats)) > needs["most"]:
        return _MANY_PARCELS(count=count, **needs)
    for variants in _NO_TOWN if all(board.hard for board in box.boards) else [()]:
        try:
            lay_out(Edition(box), seats, b"", variants)
        except Illegal:
            return _NO_TOWN[variants](**needs)
    return None


def _card_shortages(box: Box, seats: int) -> Iterator[tuple[tuple[str, str], str]]:
    """By deck and type. Parcel cards that are not dealt go to auction, but an expert map may leave none."""
    spare = max(0, _fewest_parcels(box, seats) - PARCELS * seats) if seats > SEATS[0] else 0
    types = Counter(card.icons[0] for card in box.building if card.icons)
    for deck, kind, count, needed in (
        (
            "auction",
            "",
            sum(card.players <= seats for card in box.auction),
            _AUCTION_CARDS_EACH * seats - spare,
        ),
        ("development", "", len(box.development), BOOK * seats),
        *(("building", kind, types[kind], tiles_in_supply(kind, seats)) for kind in TYPES),
    ):
        if count < needed:
            yield (deck, kind), _FEW_CARDS[deck](kind=kind, players=seats, count=count, needed=needed)
