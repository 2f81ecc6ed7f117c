"""The maps on offer: those that ship, those in the operator's folder, and those that a server has added."""

from pathlib import Path
from typing import NamedTuple

from bot.catalog import GAMES, Maps
from bot.games.files.syntax import game_named_in
from bot.games.interface import BaseEdition
from bot.games.reader.spelling import folded, named, named_in_full
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import either
from bot.sessions.gate import Gate
from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.snapshots import codec_of, default_edition
from bot.sessions.records.results import audit
from bot.sessions.store import Store
from bot.sessions.workers import heavy
from bot.sessions.workers.painter import Drawn, lay_out, rendered
from rendering.scene import Scene

_MAPS_PER_SERVER = 20


class MapFile(NamedTuple):
    game: str
    name: str
    edition: bytes

    def report(self) -> tuple[list[str], Scene]:
        return _maps_of(self.game).report(codec_of(self.game, self.edition).edition)


def games_with_maps() -> list[str]:
    return [key for key, game in GAMES.items() if game.maps]


def read_map(content: bytes, game: str | None = None) -> MapFile:
    """A file that names no game is for the one given, or else for the first that takes files."""
    named_game = game_named_in(content)
    game = game or named_game or games_with_maps()[0]
    if game not in GAMES or named_game not in (None, game):
        choices = either([f"`{key}`" for key in games_with_maps() if game not in GAMES or key == game])
        raise Refused(tr("The file's `game` must be {choices}.", choices=choices))
    edition = _maps_of(game).pack(content)
    return MapFile(game, _maps_of(game).name(codec_of(game, edition).edition), edition)


def _maps_of(game: str) -> Maps[BaseEdition]:
    if maps := GAMES[game].maps:
        return maps
    raise Refused(tr("{game} lays out its own map, and takes no other.", game=GAMES[game].title))


class MapLibrary:
    def __init__(self, folder: Path | None = None) -> None:
        self._common: dict[str, dict[str, bytes]] = {key: {} for key in GAMES}
        for key in games_with_maps():
            self._common[key] = {
                name: _maps_of(key).pack(file) for name, file in _maps_of(key).shipped().items()
            }
        for path in sorted(p for p in (folder.iterdir() if folder else ()) if p.suffix.lower() == ".toml"):
            try:
                self.require_unused(file := read_map(path.read_bytes()))
            except Refused as error:
                raise Refused(f"{path}: {error}") from error
            self._common[file.game][file.name] = file.edition

    def require_unused(self, file: MapFile) -> None:
        if folded(file.name) in map(folded, self._common[file.game]):
            raise Refused(
                tr("Every server already has a map called {name}. Give yours another `name`.", name=file.name)
            )

    async def names(self, store: Store, guild: int, game: str) -> list[str]:
        return [*self._common[game], *await store.servers.map_names(guild, game)]

    async def edition(self, store: Store, guild: int, game: str, typed: str | None) -> bytes:
        if typed is None:
            return default_edition(game)
        if not GAMES[game].maps:
            raise Refused(tr("{game} lays out its own map, so leave `map` out.", game=GAMES[game].title))
        names = await self.names(store, guild, game)
        name = _only(named(typed, names), names)
        return await store.servers.map(guild, game, name) or self._common[game][name]


class Added(NamedTuple):
    name: str
    report: list[str]
    pictures: list[Drawn]


async def add_map(gate: Gate, library: MapLibrary, guild: int, by: Member, content: bytes) -> Added:
    """One of the same name is replaced. Games keep the map that they began with."""
    file = await heavy.SHORT.run(guild, read_map, content)
    library.require_unused(file)
    await _require_room(gate.store, guild, file)  # before the work, too
    added, layout = await heavy.LONG.run(guild, _laid_out, file)
    async with gate.writing(timers=True) as store:
        await _require_room(store, guild, file)
        await store.servers.set_map(guild, file.game, file.name, file.edition)
        await store.layouts.set(file.edition, layout)
        await audit(store, guild, None, Kind.MAP_ADDED, News(by=by, map=file.name))
    return added


def _laid_out(file: MapFile) -> tuple[Added, bytes]:
    report, scene = file.report()
    return Added(file.name, report, rendered(scene)), lay_out(file.game, file.edition)


async def _require_room(store: Store, guild: int, file: MapFile) -> None:
    others = [
        name
        for name, game in (await added_maps(store, guild)).items()
        if folded(name) != folded(file.name) or game != file.game
    ]
    if any(folded(name) == folded(file.name) for name in others):
        raise Refused(tr("Another game has a map called {name}. Give yours another `name`.", name=file.name))
    if len(others) >= _MAPS_PER_SERVER:
        raise Refused(
            tr("A server can have {most} maps. Remove one with `/mod map-remove`.", most=_MAPS_PER_SERVER)
        )


async def remove_map(gate: Gate, guild: int, by: Member, typed: str) -> str:
    """It takes the whole name, and returns it."""
    async with gate.writing(timers=True) as store:
        added = await added_maps(store, guild)
        name = _only(named_in_full(typed, list(added)), list(added))
        await store.servers.remove_map(guild, added[name], name)
        await audit(store, guild, None, Kind.MAP_REMOVED, News(by=by, map=name))
    return name


async def added_maps(store: Store, guild: int) -> dict[str, str]:
    """Each one's game, by its name."""
    return {name: game for game in games_with_maps() for name in await store.servers.map_names(guild, game)}


def _only(found: list[str], names: list[str]) -> str:
    if not names:
        raise Refused(tr("This server has added no map."))
    if len(found) != 1:
        raise Refused(tr("Name one map: {names}.", names=either(found or names)))
    return found[0]
