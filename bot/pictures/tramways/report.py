"""A report on a box for whoever typed it in."""

from collections.abc import Iterator

from bot.games.refusal import Illegal
from bot.games.tramways.model import cards as icons
from bot.games.tramways.model.edition import Edition
from bot.games.tramways.model.town import LAKE, Town
from bot.games.tramways.model.variants import EXPERT_MAP, HARD_FACES, MIXED_FACES
from bot.games.tramways.rules.layout import lay_out
from bot.games.tramways.rules.phases.setup import SEATS
from bot.games.tramways.text.terms import icon_name
from bot.games.tramways.text.variants import VARIANTS
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import listed
from bot.pictures.reports import Doubt, lacking_letters, some
from bot.pictures.tramways.proof import face_town, proof_sheet
from rendering.scene import Scene

_MOST_NAMED = 8  # in one warning, so that the report fits one message
_NEEDED = (*icons.TYPES, icons.UPGRADE_LINK, icons.CONSTRUCT, icons.UPGRADE_BUILDING, icons.WORKER)


def box_report(edition: Edition) -> tuple[list[str], Scene]:
    """Lines that are safe as Markdown, and the proof sheet."""
    boards = edition.boards
    lines = [
        tr("Box: {name}", name=edition.name),
        ntr(
            "{count} board of {side} by {side} squares, with the letters {letters}.",
            "{count} boards of {side} by {side} squares, with the letters {letters}.",
            len(boards),
            side=len(boards[0].normal),
            letters=listed(sorted({board.letter for board in boards})),
        ),
        tr(
            "Cards: {generic} Generic, {parcel} Parcel, {auction} Auction ({void} Void), "
            "{development} Development and {building} Building.",
            generic=len(edition.generic),
            parcel=len(edition.parcel),
            auction=len(edition.auction),
            void=sum(card.void for card in edition.cards),
            development=len(edition.development),
            building=len(edition.building),
        ),
        tr("It serves up to {most} players.", most=edition.players),
    ]
    lines += [warning(cases=some(cases, _MOST_NAMED)) for warning, cases in _warnings(edition) if cases]
    return lines, proof_sheet(edition)


def _warnings(edition: Edition) -> Iterator[Doubt]:
    faces = [] if edition.boards[0].hard else [VARIANTS[key][0]() for key in (MIXED_FACES, HARD_FACES)]
    yield Template("Warning: it has no `hard` faces, so a lobby refuses these: {cases}."), faces
    yield (
        Template(
            "Warning: no three boards have 8 parcels and every type of building, so a lobby refuses: {cases}."
        ),
        _expert_maps_lacking(edition),
    )
    towns = [
        face_town(board, rows) for board in edition.boards for rows in (board.normal, board.hard) if rows
    ]
    shut_in = {town.icon(at) for town in towns for at in town.parcels if _is_shut_in(town, at)}
    yield Template("Warning: no rails can lead to a building from these parcels: {cases}."), sorted(shut_in)

    borne = {icon for card in edition.cards for icon in card.icons}
    lacking = [icon_name(icon) for icon in _NEEDED if icon not in borne]
    lacking += [tr("rails", "icon")] if borne.isdisjoint(icons.RAILS) else []
    yield Template("Warning: no card has an icon for: {cases}."), lacking
    yield lacking_letters(card.label or card.name for card in edition.cards)


def _expert_maps_lacking(edition: Edition) -> list[str]:
    lacking = []
    for faces in ((), (MIXED_FACES,), (HARD_FACES,)) if edition.boards[0].hard else ((),):
        try:
            lay_out(edition, SEATS[0], b"", (EXPERT_MAP, *faces))
        except Illegal:
            lacking.append(" + ".join(VARIANTS[key][0]() for key in (EXPERT_MAP, *faces)))
    return lacking


def _is_shut_in(town: Town, parcel: int) -> bool:
    """Rails that reach the board's edge may find a building on the next board."""
    reached = [parcel]
    for square in reached:
        beside = [at for _, at in town.neighbours[square]]
        if len(beside) < 4 or (square != parcel and not town.buildings.keys().isdisjoint(beside)):
            return False
        reached += [at for at in beside if town.terrain[at] != LAKE and at not in (*town.buildings, *reached)]
    return True
