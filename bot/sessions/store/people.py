"""What is kept about people: their preferences and their records."""

from collections.abc import Callable, Collection

import msgspec
from msgspec.structs import astuple

from bot.sessions.log import News
from bot.sessions.preferences import USUAL, Preferences
from bot.sessions.ratings import Record
from bot.sessions.store.queries import Queries, as_json


class People(Queries):
    async def preferences(self, user: int) -> Preferences:
        stored = await self._column("SELECT preferences FROM people WHERE user = ?", user)
        return msgspec.json.decode(stored[0], type=Preferences) if stored else USUAL

    async def set_preferences(self, user: int, preferences: Preferences) -> None:
        await self._run("INSERT OR REPLACE INTO people VALUES (?, ?)", user, as_json(preferences))

    async def records(self, guild: int, game: str, users: Collection[int]) -> dict[int, Record]:
        query = (
            "SELECT * FROM records WHERE guild = ? AND game = ? AND user IN (SELECT value FROM json_each(?))"
        )
        rows = await self._rows(query, guild, game, as_json(list(users)))
        return {record.user: record for record in msgspec.convert(rows, list[Record])}

    async def leaders(self, guild: int, game: str, limit: int) -> list[Record]:
        query = """SELECT * FROM records WHERE guild = ? AND game = ? AND rated
            ORDER BY mu - 3 * sigma DESC LIMIT ?"""
        return msgspec.convert(await self._rows(query, guild, game, limit), list[Record])

    async def set_records(self, guild: int, game: str, records: list[Record]) -> None:
        rows = ((guild, game, *astuple(record)) for record in records)
        await self._run_each(f"INSERT OR REPLACE INTO records VALUES (?{', ?' * 11})", rows)

    async def erase(self, user: int, games: Collection[int], scrub: Callable[[News, bool], News]) -> None:
        """Their own rows, and news that holds their id or is of their games. `scrub` is told which."""
        for table in ("log", "audit"):
            rows = await self._rows(
                f"""SELECT DISTINCT game, news FROM {table} WHERE news IS NOT NULL
                    AND (instr(news, ?) OR game IN (SELECT value FROM json_each(?)))""",
                str(user),
                as_json(list(games)),
            )
            for row in rows:
                news = scrub(msgspec.json.decode(row["news"], type=News), row["game"] in games)
                await self._run(
                    f"UPDATE {table} SET news = ? WHERE game IS ? AND news = ?",
                    as_json(news),
                    row["game"],
                    row["news"],
                )
        for table in ("people", "records", "players"):
            await self._run(f"DELETE FROM {table} WHERE user = ?", user)
        await self._run("DELETE FROM errands WHERE kind = 'digest' AND subject = ?", user)
