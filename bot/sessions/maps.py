"""The maps on offer: those that ship, those in the operator's folder, and those that a server has added."""

from pathlib import Path

from bot.catalog import GAMES
from bot.games.reader.spelling import folded, named, named_in_full
from bot.games.refusal import Refused
from bot.i18n.formats import either
from bot.sessions.model.snapshots import Codec
from bot.sessions.store import Store

MAPS_PER_SERVER = 20


def read_map(game: str, content: bytes) -> tuple[str, bytes]:
    """A map file's name, and the edition that it makes."""
    maps = GAMES[game].maps
    assert maps is not None, "a game that takes no map files has refused"
    edition = maps.pack(content)
    return maps.name(Codec(game, edition).edition), edition


def game_with_maps() -> str:
    return next(key for key, game in GAMES.items() if game.maps)


class MapLibrary:
    def __init__(self, folder: Path | None = None) -> None:
        self._default = {key: game.content.default_edition() for key, game in GAMES.items()}
        self._common = {
            key: dict(read_map(key, file) for file in game.maps.shipped().values()) if game.maps else {}
            for key, game in GAMES.items()
        }
        for path in (
            sorted(file for file in folder.iterdir() if file.suffix.lower() == ".toml") if folder else ()
        ):
            try:
                name, edition = read_map(game_with_maps(), path.read_bytes())
                self.require_unused(game_with_maps(), name)
            except Refused as error:
                raise Refused(f"{path}: {error}") from error
            self._common[game_with_maps()][name] = edition

    def require_unused(self, game: str, name: str) -> None:
        if folded(name) in map(folded, self._common[game]):
            raise Refused(f"Every server already has a map called {name}. Give yours another `name`.")

    async def names(self, store: Store, guild: int, game: str) -> list[str]:
        return [*self._common[game], *await store.servers.map_names(guild, game)]

    async def edition(self, store: Store, guild: int, game: str, typed: str | None) -> bytes:
        if typed is None:
            return self._default[game]
        if not GAMES[game].maps:
            raise Refused(f"{GAMES[game].title} lays out its own map, so leave `map` out.")
        names = await self.names(store, guild, game)
        name = _only(named(typed, names), names)
        return await store.servers.map(guild, game, name) or self._common[game][name]


def one_named(typed: str, names: list[str]) -> str:
    """The map whose whole name is typed: part of a name is too little to remove a map by."""
    return _only(named_in_full(typed, names), names)


def _only(found: list[str], names: list[str]) -> str:
    if len(found) != 1:
        raise Refused(
            f"Name one map: {either(found or names)}." if names else "This server has added no map."
        )
    return found[0]
