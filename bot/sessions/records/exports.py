"""A finished game as a file, with all that is needed to check that it was dealt and scored fairly."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from bot.games.refusal import Refused
from bot.games.variants import Chosen
from bot.i18n import speaking, tr
from bot.sessions.model.hashes import published_hash
from bot.sessions.model.limits import Count
from bot.sessions.model.log import Entry, Kind
from bot.sessions.model.results import last_place
from bot.sessions.model.table import Status, Table
from bot.sessions.play.replay import chosen_by, standing_moves
from bot.sessions.text import display_name


class Move(Struct, omit_defaults=True, forbid_unknown_fields=True):
    seat: Count
    action: Raw
    events: Raw
    own: bool = True  # chosen by the seat's player, and not for them or by someone before them


class Player(Struct, forbid_unknown_fields=True):
    name: str
    joined: int
    score: int | None
    won: bool
    left: bool = False  # and so ranks last


class Export(Struct, forbid_unknown_fields=True):
    format: Literal[1, 2]
    game: str
    seed_hash: str  # the one that its first post showed
    seed: str
    players: list[Player]
    variants: Chosen
    ended_early: bool
    moves: list[Move]
    edition: Raw

    def moves_of(self, seat: int) -> list[int]:
        """The places of those that its player chose."""
        return [place for place, move in enumerate(self.moves) if move.seat == seat and move.own]


def export(table: Table, entries: Sequence[Entry]) -> bytes:
    return as_file(exported(table, entries))


def exported(table: Table, entries: Sequence[Entry]) -> Export:
    if table.status is not Status.FINISHED:
        raise Refused(tr("Only a finished game can be exported: the file gives away every card."))
    last = last_place(len(table.seats))
    with speaking(None):  # the file is the same whoever asks for it
        players = [
            Player(display_name(s.member), s.joined, s.score, s.won, s.place == last) for s in table.seats
        ]
    return Export(
        format=2,
        game=table.key,
        seed_hash=published_hash(table),
        seed=table.seed.hex(),
        players=players,
        variants=table.chosen,
        ended_early=any(entry.kind is Kind.SCORED for entry in entries),
        moves=[_move(table, move) for move in standing_moves(entries)],
        edition=Raw(table.edition),
    )


def _move(table: Table, move: Entry) -> Move:
    own = chosen_by(table, move, table.seats[seat := move.seat or 0].holder.user)
    return Move(seat, Raw(move.action or b""), Raw(move.events or b""), own)


def as_file(file: Export) -> bytes:
    return msgspec.json.format(msgspec.json.encode(file), indent=1)
