"""The hash that a game's first post shows, so that what it was dealt from cannot be changed unnoticed."""

import json
from hashlib import sha256

import msgspec

from bot.catalog import Game
from bot.games.variants import Chosen
from bot.sessions.model.table import Table

# Every new seed begins so. No shuffle survives a change of seed, so no new game can pass for an older one.
SEED_MARK = b"TH2:seed"


def published_hash(table: Table) -> str:
    if table.seed_only:
        return seed_hash(table.seed)
    table.require_sound()
    return game_hash(table.seed, table.key, table.edition, table.chosen)


def was_shipped(game: Game, edition: bytes) -> bool:
    """By an earlier release."""
    return sha256(canonical(edition)).hexdigest() in game.maps.earlier


def seed_hash(seed: bytes) -> str:
    """What games of the first release published."""
    return sha256(seed).hexdigest()


def game_hash(seed: bytes, game: str, edition: bytes, variants: Chosen) -> str:
    setting = canonical(msgspec.json.encode([game, msgspec.Raw(edition), variants]))
    return sha256(seed + setting).hexdigest()


def canonical(content: bytes) -> bytes:
    """The same bytes for the same JSON, however it is indented, ordered or escaped, and for 1.0 as for 1."""
    value = json.loads(content, parse_float=lambda text: int(n) if (n := float(text)).is_integer() else n)
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()
