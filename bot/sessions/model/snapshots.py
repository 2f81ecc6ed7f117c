"""A game's states, actions, events and plans as stored bytes."""

from collections.abc import Callable
from functools import cache, lru_cache

from msgspec import Raw
from msgspec.json import Decoder, Encoder

from bot.catalog import GAMES, Action, Event, Plan, State
from bot.games.interface import BaseEdition
from bot.games.refusal import Illegal
from bot.games.shuffle import SEED_BYTES
from bot.games.variants import Chosen

FORMAT = 1


def _without_edition(value: object) -> None:
    if not isinstance(value, BaseEdition):
        raise TypeError(f"a {type(value).__name__} cannot be stored")


encode = Encoder(enc_hook=_without_edition).encode


class Codec:
    """Reads what was stored by games of one edition."""

    def __init__(self, game: str, packed_edition: bytes) -> None:
        state, action, event, plan = GAMES[game].rules.STORED
        self.edition = GAMES[game].content.open_edition(packed_edition)
        self.state: Callable[[bytes], State] = Decoder(state, dec_hook=lambda *_: self.edition).decode
        self.action: Callable[[bytes | Raw], Action] = Decoder(action).decode
        self.plan: Callable[[bytes], Plan] = Decoder(plan).decode
        self.events: Callable[[bytes | Raw], list[Event]] = Decoder(list[event]).decode  # type: ignore[valid-type]


@cache
def default_edition(game: str) -> bytes:
    return GAMES[game].content.default_edition()


_defaults, _others = cache(Codec), lru_cache(32)(Codec)


def codec_of(game: str, packed_edition: bytes) -> Codec:
    """Caches go by the opened edition, so no server's own maps may push out the one that most games use."""
    if packed_edition == default_edition(game):
        return _defaults(game, default_edition(game))
    return _others(game, packed_edition)


def why_no_game(game: str, packed_edition: bytes, seats: int, variants: tuple[str, ...] = ()) -> str | None:
    illegal = _against_setup(game, packed_edition, seats, variants)
    return GAMES[game].text.why_no_setup(Illegal(illegal), seats) if illegal else None


def table_sizes(game: str, packed_edition: bytes) -> range:
    """Those that the edition serves."""
    seats = GAMES[game].rules.SEATS
    if packed_edition == default_edition(game):
        return seats
    return range(
        seats.start, next((n for n in seats[1:] if _against_setup(game, packed_edition, n, ())), seats.stop)
    )


@lru_cache(256)
def _against_setup(game: str, packed_edition: bytes, seats: int, variants: tuple[str, ...]) -> str | None:
    """Whether set-up refuses never depends on the seed."""
    try:
        GAMES[game].rules.setup(
            codec_of(game, packed_edition).edition, seats, bytes(SEED_BYTES), Chosen(variants)
        )
    except Illegal as illegal:
        return illegal.code
    return None
