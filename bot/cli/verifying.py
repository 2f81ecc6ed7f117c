"""Checking an exported game, which anyone may have written."""

import json
from hashlib import sha256
from typing import NamedTuple

import msgspec
from msgspec import Raw

from bot.catalog import GAMES, Game, State
from bot.games.files.syntax import MAX_BYTES
from bot.games.refusal import Refused
from bot.games.shuffle import SEED_BYTES, shuffled
from bot.games.variants import Chosen, all_known
from bot.sessions.model.hashes import SEED_MARK, canonical, game_hash, seed_hash
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.results import places
from bot.sessions.model.snapshots import Codec, codec_of
from bot.sessions.play.replay import play_again
from bot.sessions.records.exports import Export
from bot.sessions.store.schema_2 import upgraded_events

LARGEST_EXPORT = 16 * 1024 * 1024  # the bot can send only 10 MiB
_LONGEST_REASON = 200


class Verified(NamedTuple):
    file: Export  # with its edition and its events as this release stores them
    seed_only: bool  # its hash covers neither its edition nor its variants
    shipped: bool  # its edition is one that comes with Tablehost


def verify(content: bytes) -> Verified:
    """Deal from the seed and play every move again."""
    if len(content) > LARGEST_EXPORT:
        raise Refused(f"That is not an exported game: it is over {LARGEST_EXPORT >> 20} MB.")
    try:
        file = msgspec.json.decode(content.decode(json.detect_encoding(content)), type=Export)
        if file.game not in GAMES:
            raise ValueError(f"there is no game {file.game!r}")
        game, seed, seats = GAMES[file.game], bytes.fromhex(file.seed), len(file.players)
        if len(seed) != SEED_BYTES or seats not in game.rules.SEATS:
            raise ValueError("the seed or the number of players is wrong")
        _require_known(game, file.variants, seats)
        edition = canonical(_compact(file.edition))
        seed_only = _hashes_seed_only(file, seed, edition)
        shipped = _is_shipped(game, edition)
        codec = codec_of(file.game, edition)
        state = game.setup(codec.edition, seats, seed, file.variants)
    except DAMAGE as error:
        raise Refused(f"That is not an exported game: {_reason(error)}") from error
    if [player.joined for player in file.players] != shuffled(range(seats), seed, "seats"):
        raise Refused("The order of the seats is not the one that the seed gives.")
    _play(game, state, codec, file)
    file.edition = Raw(edition)
    return Verified(file, seed_only, shipped)


def _hashes_seed_only(file: Export, seed: bytes, edition: bytes) -> bool:
    claimed = file.seed_hash.lower()
    if claimed == game_hash(seed, file.game, edition, file.variants):
        return False
    if claimed != seed_hash(seed):
        raise Refused("The seed, the map or the variants were altered: the file does not fit the hash.")
    if seed.startswith(SEED_MARK):
        raise Refused(
            "The file was altered: it has a hash of the seed alone, which its game never published."
        )
    return True


def _require_known(game: Game, chosen: Chosen, seats: int) -> None:
    if not (
        len(chosen.seats) in (0, seats)
        and all_known(chosen.table, game.rules.VARIANTS, per_seat=False)
        and all(all_known(keys, game.rules.VARIANTS, per_seat=True) for keys in chosen.seats)
    ):
        raise ValueError("its variants are not the game's")


def _is_shipped(game: Game, edition: bytes) -> bool:
    """Any other must be one that could have been played on."""
    if sha256(edition).hexdigest() in game.maps.earlier:
        return True
    try:
        packed = game.maps.repack(edition)
    except Refused as error:
        raise Refused(f"The file's map is not one that could have been played on. {error}") from error
    return packed in map(game.maps.pack, game.maps.shipped().values())


def _play(game: Game, state: State, codec: Codec, file: Export) -> None:
    for number, move in enumerate(file.moves, 1):
        try:
            events = _compact(move.events) if file.format > 1 else upgraded_events(_compact(move.events))
            play_again(game, state, move.seat, codec.action(_compact(move.action)), codec.events(events))
            move.events = Raw(events)
        except (Refused, *DAMAGE) as error:
            raise Refused(
                f"Move {number}, by seat {move.seat + 1}, does not fit. {_reason(error)}"
            ) from error
    if file.ended_early and game.rules.result(state) is None:
        game.rules.conclude(state)
    if (result := game.rules.result(state)) is None:
        raise Refused(f"The game is not over after move {len(file.moves)}, which is the last.")
    ranked = places(result, [player.left for player in file.players])
    for seat, player in enumerate(file.players):
        if (player.score, player.won) != (result.scores[seat], ranked[seat] == 1):
            raise Refused(f"The score of seat {seat + 1} does not fit: the moves give {result.scores[seat]}.")


def _compact(part: Raw) -> bytes:
    """Measured before it is decoded, which can take many times its size."""
    if len(compact := msgspec.json.format(bytes(part), indent=-1)) > MAX_BYTES:
        raise ValueError(f"a part of it is over {MAX_BYTES // 1024} KB")
    return compact


def _reason(error: Exception) -> str:
    """It may quote the file, which must not steer the terminal."""
    if isinstance(error, RecursionError):
        return "it is nested far more deeply than any game needs"
    return "".join(letter if letter.isprintable() else "?" for letter in str(error)[:_LONGEST_REASON])
