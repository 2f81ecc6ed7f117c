"""What is kept about servers: settings, maps and the audit."""

import msgspec
from msgspec import Struct

from bot.games.reader.spelling import folded
from bot.sessions.model.log import Kind, News
from bot.sessions.model.settings import Settings
from bot.sessions.store.queries import Queries, as_json


class Audited(Struct, frozen=True):
    id: int
    game: int | None
    at: float
    kind: Kind
    news: News


class Servers(Queries):
    async def known(self) -> list[int]:
        return await self._column("SELECT guild FROM servers")

    async def settings(self, guild: int) -> Settings:
        stored = await self._column("SELECT settings FROM servers WHERE guild = ?", guild)
        return msgspec.json.decode(stored[0] if stored else "{}", type=Settings)

    async def set_settings(self, guild: int, settings: Settings) -> None:
        await self._keep_server(guild)
        await self._run("UPDATE servers SET settings = ? WHERE guild = ?", as_json(settings), guild)

    async def audit(self, guild: int, game: int | None, kind: Kind, news: News) -> None:
        await self._keep_server(guild)
        await self._run(
            "INSERT INTO audit (guild, game, at, kind, news) VALUES (?, ?, ?, ?, ?)",
            *(guild, game, self._clock(), kind, as_json(news)),
        )

    async def audited(self, guild: int, game: int | None, limit: int, offset: int) -> list[Audited]:
        return await self._audited(
            "(? IS NULL OR game = ?) ORDER BY id DESC LIMIT ? OFFSET ?", guild, game, game, limit, offset
        )

    async def uncopied(self, guild: int, limit: int) -> list[Audited]:
        return await self._audited("NOT copied ORDER BY id LIMIT ?", guild, limit)

    async def mark_copied(self, guild: int, until: int) -> None:
        await self._run(
            "UPDATE audit SET copied = 1 WHERE guild = ? AND id <= ? AND NOT copied", guild, until
        )

    async def map_names(self, guild: int, game: str) -> list[str]:
        return await self._column(
            "SELECT name FROM maps WHERE guild = ? AND game = ? ORDER BY key", guild, game
        )

    async def map(self, guild: int, game: str, name: str) -> bytes | None:
        query = """SELECT content FROM maps JOIN editions ON digest = edition
            WHERE guild = ? AND game = ? AND key = ?"""
        return next(iter(await self._column(query, guild, game, folded(name))), None)

    async def set_map(self, guild: int, game: str, name: str, edition: bytes) -> None:
        digest = await self._keep_edition(guild, edition)
        await self._run(
            "INSERT OR REPLACE INTO maps VALUES (?, ?, ?, ?, ?)", guild, game, folded(name), name, digest
        )
        await self._drop_unused_editions()

    async def remove_map(self, guild: int, game: str, name: str) -> None:
        await self._run(
            "DELETE FROM maps WHERE guild = ? AND game = ? AND key = ?", guild, game, folded(name)
        )
        await self._drop_unused_editions()

    async def erase(self, guild: int) -> None:
        await self._run("DELETE FROM games WHERE guild = ?", guild)
        await self._run("DELETE FROM servers WHERE guild = ?", guild)
        await self._run("DELETE FROM timers WHERE kind != 'digest' AND subject = ?", guild)
        await self._drop_unused_editions()

    async def _audited(self, condition: str, *values: int | None) -> list[Audited]:
        rows = await self._rows(
            f"SELECT * FROM audit WHERE guild = ? AND {condition}", *values, json=["news"]
        )
        return msgspec.convert(rows, list[Audited])

    async def _drop_unused_editions(self) -> None:
        await self._run(
            """DELETE FROM editions WHERE NOT EXISTS (SELECT 1 FROM games WHERE edition = digest)
               AND digest NOT IN (SELECT edition FROM maps)"""
        )
