"""A finished game as a file, with all that is needed to check that it was dealt and scored fairly."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from bot.catalog import GAMES
from bot.games.refusal import Refused
from bot.games.shuffle import SEED_BYTES, shuffled
from bot.games.variants import Chosen
from bot.i18n import tr
from bot.sessions.model.log import Entry, Kind
from bot.sessions.model.results import last_place, places
from bot.sessions.model.snapshots import Codec
from bot.sessions.model.table import Status, Table
from bot.sessions.play.replay import play_again, standing_moves
from bot.sessions.store.schema_2 import upgraded_events
from bot.sessions.text import display_name


class Move(Struct, forbid_unknown_fields=True):
    seat: int
    action: Raw
    events: Raw


class Player(Struct, forbid_unknown_fields=True):
    name: str
    joined: int
    score: int | None
    won: bool
    left: bool = False  # and so ranks last


class Export(Struct, forbid_unknown_fields=True):
    format: Literal[1, 2]
    game: str
    seed_hash: str
    seed: str
    players: list[Player]
    variants: Chosen
    ended_early: bool
    moves: list[Move]
    edition: Raw


def seed_hash(seed: bytes) -> str:
    return sha256(seed).hexdigest()


def export(table: Table, entries: Sequence[Entry]) -> bytes:
    if table.status is not Status.FINISHED:
        raise Refused(tr("Only a finished game can be exported: the file gives away every card."))
    last = last_place(len(table.seats))
    file = Export(
        format=2,
        game=table.key,
        seed_hash=seed_hash(table.seed),
        seed=table.seed.hex(),
        players=[
            Player(display_name(s.member), s.joined, s.score, s.won, s.place == last) for s in table.seats
        ],
        variants=table.chosen,
        ended_early=any(entry.kind is Kind.SCORED for entry in entries),
        moves=[
            Move(m.seat or 0, Raw(m.action or b""), Raw(m.events or b"")) for m in standing_moves(entries)
        ],
        edition=Raw(table.edition),
    )
    return msgspec.json.format(msgspec.json.encode(file), indent=1)


def verify(content: bytes) -> Export:
    """Deal from the seed and play every move again. This is for the command line, which speaks English."""
    try:
        file = msgspec.json.decode(content.decode("utf-8-sig"), type=Export)
        game, seed, seats = GAMES[file.game], bytes.fromhex(file.seed), len(file.players)
        codec = Codec(file.game, bytes(file.edition))
        if len(seed) != SEED_BYTES or seats not in game.rules.SEATS:
            raise ValueError("the seed or the number of players is wrong")
        state = game.rules.setup(codec.edition, seats, seed, file.variants)
    except (ValueError, LookupError, msgspec.DecodeError) as error:
        raise Refused(f"That is not an exported game: {error}") from error
    if seed_hash(seed) != file.seed_hash.lower():
        raise Refused("The seed does not fit the hash.")
    if [player.joined for player in file.players] != shuffled(range(seats), seed, "seats"):
        raise Refused("The order of the seats is not the one that the seed gives.")

    for number, move in enumerate(file.moves, 1):
        try:
            events = bytes(move.events) if file.format > 1 else upgraded_events(bytes(move.events))
            play_again(game, state, move.seat, codec.action(move.action), codec.events(events))
        except (Refused, LookupError, msgspec.DecodeError) as error:
            raise Refused(f"Move {number}, by seat {move.seat + 1}, does not fit. {error}") from error
    if file.ended_early:
        game.rules.conclude(state)
    if (result := game.rules.result(state)) is None:
        raise Refused(f"The game is not over after move {len(file.moves)}, which is the last.")
    ranked = places(result, [player.left for player in file.players])
    for seat, player in enumerate(file.players):
        if (player.score, player.won) != (result.scores[seat], ranked[seat] == 1):
            raise Refused(f"The score of seat {seat + 1} does not fit: the moves give {result.scores[seat]}.")
    return file
