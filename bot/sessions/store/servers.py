"""What is kept about servers: settings, maps and the audit."""

from collections.abc import Iterable
from itertools import accumulate

from msgspec import Struct

from bot.games.reader.spelling import folded
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.languages import AUTO, Language, language_for
from bot.sessions.model.log import Kind, News
from bot.sessions.model.settings import Settings
from bot.sessions.store.decoding import fits_digest, is_readable, kind_and_news_from, or_default
from bot.sessions.store.queries import Queries, as_json

_GAMES_AT_ONCE, _ROWS_AT_ONCE, _LONGEST_LOG = 10, 300, 1000  # in one step of an erasure
# What is left of a server when its games have gone, by the columns that tell its rows apart.
_ERASED_LAST = {
    "audit": "id",
    "names": "user",
    "records": "game, user",
    "bars": "fingerprint",
    "quotas": "rowid",
}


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
        return or_default(stored[0], Settings()) if stored else Settings()

    async def language(self, guild: int) -> Language:
        """Of its public posts."""
        chosen = (await self.settings(guild)).language
        return language_for(await self.locale(guild) if chosen == AUTO else chosen)

    async def locale(self, guild: int) -> str | None:
        stored = await self._column("SELECT locale FROM servers WHERE guild = ?", guild)
        return next((locale for locale in stored if isinstance(locale, str)), None)

    async def set_locale(self, guild: int, locale: str) -> None:
        await self._run("UPDATE servers SET locale = ? WHERE guild = ?", locale, guild)

    async def with_damaged_settings(self) -> list[int]:
        rows = await self._scanning._rows("SELECT * FROM servers")
        return [row["guild"] for row in rows if not is_readable(row["settings"], Settings)]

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
        return await self._scanning._audited(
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
        query = """SELECT content, edition FROM maps LEFT JOIN editions ON digest = edition
            WHERE guild = ? AND game = ? AND key = ?"""
        rows = await self._rows(query, guild, game, folded(name))
        if rows and not fits_digest(rows[0]["content"], rows[0]["edition"]):
            raise Refused(tr("That map is damaged. A moderator can add it again with `/mod map-add`."))
        return rows[0]["content"] if rows else None

    async def damaged_maps(self) -> list[tuple[int, str]]:
        rows = await self._scanning._rows("SELECT * FROM maps LEFT JOIN editions ON digest = edition")
        return [
            (row["guild"], row["name"]) for row in rows if not fits_digest(row["content"], row["edition"])
        ]

    async def set_map(self, guild: int, game: str, name: str, edition: bytes) -> None:
        await self.remove_map(guild, game, name)
        digest = await self._keep_edition(guild, edition)
        await self._run("INSERT INTO maps VALUES (?, ?, ?, ?, ?)", guild, game, folded(name), name, digest)

    async def remove_map(self, guild: int, game: str, name: str) -> None:
        found, key = "FROM maps WHERE guild = ? AND game = ? AND key = ?", (guild, game, folded(name))
        editions = await self._column(f"SELECT edition {found}", *key)
        await self._run(f"DELETE {found}", *key)
        await self._drop_if_unused(editions)

    async def erase_some(self, guild: int) -> bool:
        """One short step of erasing a server. Returns whether to go on: not if it has the bot again."""
        due = "SELECT 1 FROM timers WHERE kind = 'purge' AND subject = ? AND due <= ?"
        if not await self._column(due, guild, self._clock()):
            return False
        if await self._erase_games(guild):
            return True
        for table, key in _ERASED_LAST.items():
            if await self._erase_rows(table, key, "guild", guild):
                return True
        editions = await self._column("SELECT edition FROM maps WHERE guild = ?", guild)
        await self._run("DELETE FROM servers WHERE guild = ?", guild)
        await self._run("DELETE FROM timers WHERE kind IN ('purge', 'copy audit') AND subject = ?", guild)
        await self._drop_if_unused(editions)
        return False

    async def _erase_games(self, guild: int) -> bool:
        """Each goes whole, and by the order of their statuses those that have ended go first."""
        query = """SELECT id, edition, CAST(entries AS INTEGER) AS entries FROM games WHERE guild = ?
            ORDER BY status LIMIT ?"""
        if not (games := await self._rows(query, guild, _GAMES_AT_ONCE)):
            return False
        if games[0]["entries"] > _LONGEST_LOG and await self._erase_rows(
            "log", "number", "game", games[0]["id"]
        ):
            return True
        fitting = sum(rows <= _ROWS_AT_ONCE for rows in accumulate(game["entries"] for game in games))
        games = games[: max(1, fitting)]
        await self._run_each("DELETE FROM games WHERE id = ?", ((game["id"],) for game in games))
        await self._drop_if_unused({game["edition"] for game in games})
        return True

    async def _erase_rows(self, table: str, key: str, owner: str, number: int) -> bool:
        some = f"SELECT {key} FROM {table} WHERE {owner} = ?1 LIMIT {_ROWS_AT_ONCE}"
        await self._run(f"DELETE FROM {table} WHERE {owner} = ?1 AND ({key}) IN ({some})", number)
        return any(await self._column("SELECT changes()"))

    async def _audited(self, condition: str, *values: int | None) -> list[Audited]:
        query = f"""SELECT id, CAST(game AS INTEGER) AS game, max(0, min(CAST(at AS REAL), 1e10)) AS at,
            kind, news FROM audit WHERE guild = ? AND {condition}"""
        rows = await self._rows(query, *values)
        return [Audited(row["id"], row["game"], row["at"], *kind_and_news_from(row)) for row in rows]

    async def _drop_if_unused(self, editions: Iterable[bytes]) -> None:
        await self._run_each(
            """DELETE FROM editions WHERE digest = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE edition = ?1)
               AND NOT EXISTS (SELECT 1 FROM maps WHERE edition = ?1)""",
            ((digest,) for digest in editions),
        )
