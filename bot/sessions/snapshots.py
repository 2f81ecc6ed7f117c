"""A game's states, actions, events and plans as stored bytes."""

from functools import lru_cache
from typing import Any

import msgspec

from bot.catalog import GAMES

FORMAT = 1

# A state's edition is the one thing in it that is not plain data. It is stored apart.
encode = msgspec.json.Encoder(enc_hook=lambda edition: None).encode


@lru_cache(maxsize=32)
class Codec:
    """Reads what was stored by games of one edition."""

    def __init__(self, game: str, packed_edition: bytes) -> None:
        rules = GAMES[game].rules
        state, action, event, plan = rules.stored_types()
        self.edition: Any = rules.open_edition(packed_edition)
        self.state = msgspec.json.Decoder(state, dec_hook=lambda kind, stored: self.edition).decode
        self.action = msgspec.json.Decoder(action).decode
        self.plan = msgspec.json.Decoder(plan).decode
        self.events = msgspec.json.Decoder(list[event]).decode  # type: ignore[valid-type]
