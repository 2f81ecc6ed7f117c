"""The maps on offer: those that ship, those in the operator's folder, and those that a server has added.

A Tramways box counts as a map.
"""

import re
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from bot.catalog import GAMES
from bot.games.files.syntax import folded_key, game_named_in, parse
from bot.games.reader.spelling import folded, named, named_in_full
from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.i18n.formats import either
from bot.sessions.gate import Gate
from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.settings import Settings
from bot.sessions.model.snapshots import codec_of, default_edition, table_sizes
from bot.sessions.records.results import audit
from bot.sessions.store import Store
from bot.sessions.workers import heavy
from bot.sessions.workers.painter import Drawn, lay_out, rendered
from rendering.scene import Scene

_MAPS_PER_SERVER = 20
_GONE = Template("This server's default, {default}, is no longer on offer, so this uses {shipped}.")
_TOO_SMALL = Template("This server's default, {default}, is for smaller tables, so this uses {shipped}.")
_DAMAGED = Template(
    "This server's default, {default}, is damaged, so this uses {shipped}. "
    "A moderator can add it again with `/mod map-add`."
)
_HEAD = re.compile(r"^(?:game = .*\n)?name = .*", re.MULTILINE)


class MapFile(NamedTuple):
    game: str
    name: str
    edition: bytes

    def report(self) -> tuple[list[str], Scene]:
        return GAMES[self.game].maps.report(codec_of(self.game, self.edition).edition)


def template(game: str) -> str:
    """The game's own file, under a name that a server can add."""
    file = next(iter(GAMES[game].maps.shipped().values())).decode()
    return _HEAD.sub(f'game = "{game}"\nname = "My {game.title()}"', file, count=1)


def read_map(content: bytes, game: str | None = None) -> MapFile:
    """A file that does not show its game is for the one given, or else for the first."""
    by_keys = _games_by_keys(content)
    shown = game_named_in(content) or next(iter(by_keys), None)
    game = game or shown or next(iter(GAMES))
    if shown and shown not in GAMES:
        raise Refused(tr("The file's `game` must be {choices}.", choices=either([f"`{g}`" for g in GAMES])))
    if by_keys and shown not in by_keys:
        raise Refused(
            tr(
                "The file's `game` is `{named}`, but its keys are for `{game}`. Correct that line.",
                named=shown,
                game=by_keys[0],
            )
        )
    if shown and shown != game:
        raise Refused(tr("The file is for `{other}`, not `{game}`.", other=shown, game=game))
    edition = GAMES[game].maps.pack(content)
    return MapFile(game, map_name(game, edition), edition)


def _games_by_keys(content: bytes) -> list[str]:
    keys = set(map(folded_key, parse(content)))
    return [key for key, game in GAMES.items() if keys.intersection(game.maps.own_keys)]


def map_name(game: str, edition: bytes) -> str:
    return GAMES[game].maps.name(codec_of(game, edition).edition)


class Choice(NamedTuple):
    edition: bytes
    note: str = ""  # why it is not the server's default


class MapLibrary:
    def __init__(self, folder: Path | None = None) -> None:
        self._common = {
            key: {name: game.maps.pack(file) for name, file in game.maps.shipped().items()}
            for key, game in GAMES.items()
        }
        for path in sorted(p for p in (folder.iterdir() if folder else ()) if p.suffix.lower() == ".toml"):
            try:
                self.require_unused(file := read_map(path.read_bytes()))
            except Refused as error:
                raise Refused(f"{path}: {error}") from error
            self._common[file.game][file.name] = file.edition

    def require_unused(self, file: MapFile) -> None:
        if any(folded(file.name) in map(folded, names) for names in self._common.values()):
            raise Refused(
                tr("Every server already has a map called {name}. Give yours another `name`.", name=file.name)
            )

    async def names(self, store: Store, guild: int, game: str) -> list[str]:
        """A server's own hides one of that name that the operator has added since."""
        names = [*self._common[game], *await store.servers.map_names(guild, game)]
        return list({folded(name): name for name in names}.values())

    async def all_names(self, store: Store, guild: int) -> dict[str, str]:
        """Each one's game, by its name."""
        return {name: game for game in GAMES for name in await self.names(store, guild, game)}

    async def edition(self, store: Store, guild: int, game: str, typed: str) -> bytes:
        names = await self.names(store, guild, game)
        name = _only(named(typed, names), names)
        return await store.servers.map(guild, game, name) or self._common[game][name]

    async def chosen(
        self,
        store: Store,
        guild: int,
        game: str,
        settings: Settings,
        seats: int | None = None,
        typed: str | None = None,
    ) -> Choice:
        """The one typed; or the server's default; or the game's own, where that cannot be played."""
        if typed is not None:
            return Choice(await self.edition(store, guild, game, typed))
        if (name := settings.default_map.get(game)) is None:
            return Choice(default_edition(game))
        note = _GONE
        if named_in_full(name, await self.names(store, guild, game)):  # unless the operator has taken it away
            try:
                edition = await self.edition(store, guild, game, name)
            except Refused:
                note = _DAMAGED
            else:
                if seats is None or seats in table_sizes(game, edition):
                    return Choice(edition)
                note = _TOO_SMALL
        return Choice(default_edition(game), note(default=name, shipped=self._shipped(game)))

    async def made_default(self, store: Store, guild: int, settings: Settings, typed: str) -> Settings:
        """For the game that the map is for."""
        games = await self.all_names(store, guild)
        name = _only(named(typed, list(games)), list(games))
        return _with_default(settings, games[name], None if name == self._shipped(games[name]) else name)

    def _shipped(self, game: str) -> str:
        return next(iter(self._common[game]))


def _with_default(settings: Settings, game: str, name: str | None) -> Settings:
    defaults = settings.default_map | {game: name or ""}
    return replace(settings, default_map={key: each for key, each in defaults.items() if each})


def _is_default(settings: Settings, game: str, name: str) -> bool:
    return folded(settings.default_map.get(game, "")) == folded(name)


async def save_settings(store: Store, guild: int, by: Member, old: Settings, new: Settings) -> bool:
    """Returns whether they differ."""
    if changed := tuple(key for key in new.__struct_fields__ if getattr(new, key) != getattr(old, key)):
        await store.servers.set_settings(guild, new)
        await audit(store, guild, None, Kind.CONFIGURED, News(by=by, changed=changed, settings=new))
    return bool(changed)


class Added(NamedTuple):
    game: str
    name: str
    report: list[str]
    pictures: list[Drawn]
    is_default: bool = False


async def add_map(
    gate: Gate, library: MapLibrary, guild: int, by: Member, content: bytes, default: bool | None = None
) -> Added:
    """One of the same name is replaced, and stays the default if it was. Games keep their copy."""
    file = await heavy.SHORT.run(guild, read_map, content)
    library.require_unused(file)
    await _require_room(gate.store, guild, file)  # before the work, too
    added, layout = await heavy.LONG.run(guild, _laid_out, file)
    async with gate.writing(timers=True) as store:
        await _require_room(store, guild, file)
        await store.servers.set_map(guild, file.game, file.name, file.edition)
        if layout:
            await store.layouts.set(file.edition, layout)
        await audit(store, guild, None, Kind.MAP_ADDED, News(by=by, map=file.name))
        settings = await store.servers.settings(guild)
        was_default = _is_default(settings, file.game, file.name)
        is_default = was_default if default is None else default
        if is_default or was_default:
            new = _with_default(settings, file.game, file.name if is_default else None)
            await save_settings(store, guild, by, settings, new)
    return added._replace(is_default=is_default)


def _laid_out(file: MapFile) -> tuple[Added, bytes]:
    (report, scene), in_pages = file.report(), GAMES[file.game].maps.pages
    pages = in_pages(codec_of(file.game, file.edition).edition) if in_pages else [scene]
    pictures = [picture for page in pages for picture in rendered(page)]
    return Added(file.game, file.name, report, pictures), lay_out(file.game, file.edition)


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


async def remove_map(gate: Gate, guild: int, by: Member, typed: str) -> tuple[str, bool]:
    """It takes the whole name. Returns that, and whether it was the default."""
    async with gate.writing(timers=True) as store:
        added = await added_maps(store, guild)
        name = _only(named_in_full(typed, list(added)), list(added))
        await store.servers.remove_map(guild, added[name], name)
        await audit(store, guild, None, Kind.MAP_REMOVED, News(by=by, map=name))
        settings = await store.servers.settings(guild)
        if was_default := _is_default(settings, added[name], name):
            await save_settings(store, guild, by, settings, _with_default(settings, added[name], None))
    return name, was_default


async def added_maps(store: Store, guild: int) -> dict[str, str]:
    """Each one's game, by its name."""
    return {name: game for game in GAMES for name in await store.servers.map_names(guild, game)}


def _only(found: list[str], names: list[str]) -> str:
    if not names:
        raise Refused(tr("This server has added no map."))
    if len(found) != 1:
        raise Refused(tr("Name one map: {names}.", names=either(found or names)))
    return found[0]
