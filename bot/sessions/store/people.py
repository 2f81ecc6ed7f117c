"""What is kept about people: their preferences, their names and their records."""

from collections.abc import Callable, Collection

import msgspec
from msgspec.structs import astuple

from bot.sessions.model.log import Member, News
from bot.sessions.model.preferences import USUAL, Preferences
from bot.sessions.records.ratings import ESTABLISHED, Record, Records
from bot.sessions.store.queries import Queries, as_json


class People(Queries):
    async def preferences(self, user: int) -> Preferences:
        stored = await self._column("SELECT preferences FROM people WHERE user = ?", user)
        return msgspec.json.decode(stored[0], type=Preferences) if stored else USUAL

    async def set_preferences(self, user: int, preferences: Preferences) -> None:
        await self._run("INSERT OR REPLACE INTO people VALUES (?, ?)", user, as_json(preferences))

    async def has_new_name(self, guild: int, member: Member) -> bool:
        """Nothing is kept of those who only watch."""
        query = """SELECT coalesce(
            (SELECT name != ?3 FROM names WHERE guild = ?1 AND user = ?2),
            (SELECT 1 FROM players CROSS JOIN games ON id = players.game WHERE user = ?2 AND guild = ?1)
        )"""
        return any(await self._column(query, guild, member.id, member.name))

    async def set_name(self, guild: int, member: Member) -> None:
        await self._run("INSERT OR REPLACE INTO names VALUES (?, ?, ?)", member.id, guild, member.name)
        await self._run(
            "UPDATE records SET name = ? WHERE user = ? AND guild = ?", member.name, member.id, guild
        )

    async def records(self, guild: int, game: str, users: Collection[int]) -> Records:
        found = await self._records(
            "user IN (SELECT value FROM json_each(?))", guild, game, as_json(list(users))
        )
        return {record.user: record for record in found}

    async def leaders(self, guild: int, game: str, limit: int) -> list[Record]:
        """Those whose ratings are provisional come after the rest."""
        order = "rated ORDER BY min(rated, json_array_length(rivals)) < ?, mu - 3 * sigma DESC LIMIT ?"
        return await self._records(order, guild, game, ESTABLISHED, limit)

    async def set_records(self, guild: int, game: str, records: Records) -> None:
        rows = ((guild, game, *astuple(each)[:-1], as_json(each.rivals)) for each in records.values())
        await self._run_each(f"INSERT OR REPLACE INTO records VALUES (?{', ?' * 12})", rows)

    async def scrub_news_in(self, game: int, scrub: Callable[[News], News]) -> None:
        await self._scrub("game = ?", game, scrub)

    async def scrub_news_of(self, user: int, scrub: Callable[[News], News]) -> None:
        await self._scrub("instr(news, ?)", str(user), scrub)

    async def erase(self, user: int) -> None:
        for table in ("people", "names", "records", "players"):
            await self._run(f"DELETE FROM {table} WHERE user = ?", user)
        await self._run("DELETE FROM timers WHERE kind = 'digest' AND subject = ?", user)
        await self._run(
            """UPDATE records SET rivals = (
                   SELECT json_group_array(CASE value WHEN ?1 THEN 0 ELSE value END) FROM json_each(rivals)
                   WHERE value != ?1 OR json_array_length(rivals) >= ?2
               ) WHERE instr(rivals, ?1)""",
            user,
            ESTABLISHED,
        )

    async def _records(self, condition: str, guild: int, game: str, *values: object) -> list[Record]:
        query = f"SELECT * FROM records WHERE guild = ? AND game = ? AND {condition}"
        return msgspec.convert(await self._rows(query, guild, game, *values, json=["rivals"]), list[Record])

    async def _scrub(self, condition: str, value: int | str, scrub: Callable[[News], News]) -> None:
        for table in ("log", "audit"):
            query = f"SELECT DISTINCT game, news FROM {table} WHERE news IS NOT NULL AND {condition}"
            for row in await self._rows(query, value):
                if (news := as_json(scrub(msgspec.json.decode(row["news"], type=News)))) != row["news"]:
                    update = f"UPDATE {table} SET news = ? WHERE game IS ? AND news = ?"
                    await self._run(update, news, row["game"], row["news"])
