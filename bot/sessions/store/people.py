"""What is kept about people: their preferences, their names and their records."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from msgspec.structs import astuple

from bot.sessions.model.log import Member
from bot.sessions.model.preferences import USUAL, Preferences
from bot.sessions.records.habits import Habits, habits_of
from bot.sessions.records.ratings import ESTABLISHED, Record, Records
from bot.sessions.store.decoding import is_readable, or_default, record_from
from bot.sessions.store.queries import Queries, as_json

_RIVALS = "CASE WHEN json_valid(CAST(rivals AS TEXT)) THEN json_array_length(CAST(rivals AS TEXT)) ELSE 0 END"
_KEYS = {"log": "number", "audit": "id"}
_SET_RECORD = f"""INSERT OR REPLACE INTO records (guild, game, {", ".join(Record.__struct_fields__)})
    VALUES (?, ?{", ?" * len(Record.__struct_fields__)})"""


class NewsRow(NamedTuple):
    table: str
    game: int | None
    key: int


class People(Queries):
    async def preferences(self, user: int) -> Preferences:
        stored = await self._column("SELECT preferences FROM people WHERE user = ?", user)
        return or_default(stored[0], USUAL) if stored else USUAL

    async def with_damaged_preferences(self) -> list[int]:
        rows = await self._scanning._rows("SELECT * FROM people")
        return [row["user"] for row in rows if not is_readable(row["preferences"], Preferences)]

    async def set_preferences(self, user: int, preferences: Preferences) -> None:
        query = "INSERT INTO people VALUES (?1, ?2, ?3) ON CONFLICT (user) DO UPDATE SET preferences = ?2"
        await self._run(query, user, as_json(preferences), self._clock())

    async def has_new_name(self, guild: int, member: Member) -> bool:
        """Nothing is kept of those who only watch."""
        query = """SELECT coalesce(
            (SELECT name != ?3 FROM names WHERE guild = ?1 AND user = ?2),
            (SELECT 1 FROM records WHERE user = ?2 AND guild = ?1),
            (SELECT 1 FROM players CROSS JOIN games ON id = players.game
             WHERE user = ?2 AND players.live = 1 AND guild = ?1)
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

    async def has_finished(self, user: int, game: str) -> bool:
        """On any server."""
        query = "SELECT 1 FROM records WHERE user = ? AND game = ? AND played LIMIT 1"
        return bool(await self._column(query, user, game))

    async def leaders(self, guild: int, game: str, limit: int) -> list[Record]:
        """Those whose ratings are provisional come after the rest."""
        order = f"rated ORDER BY min(rated, {_RIVALS}) < ?, mu - 3 * sigma DESC LIMIT ?"
        return await self._scanning._records(order, guild, game, ESTABLISHED, limit)

    async def set_records(self, guild: int, game: str, records: Records) -> None:
        rows = (
            (guild, game, *(as_json(value) if isinstance(value, list) else value for value in astuple(each)))
            for each in records.values()
        )
        await self._run_each(_SET_RECORD, rows)

    async def habits(self, guild: int, users: Collection[int]) -> dict[int, Habits]:
        """Of those who have a record."""
        query = "SELECT * FROM records WHERE user IN (SELECT value FROM json_each(?)) AND +guild = ?"
        found: dict[int, list[Record]] = {}
        for row in await self._rows(query, as_json(list(users)), guild):
            found.setdefault(row["user"], []).append(record_from(row))
        return {user: habits_of(records) for user, records in found.items()}

    async def names_of(self, user: int) -> list[str]:
        names = await self._column("SELECT name FROM names WHERE user = ?", user)
        return [name for name in names if isinstance(name, str)]

    async def news_in(self, game: int) -> list[NewsRow]:
        return await self._news("game = ?", game)

    async def news_of(self, user: int) -> list[NewsRow]:
        return await self._news("instr(news, ?)", str(user))

    async def scrub_news(self, rows: Iterable[NewsRow], scrub: Callable[[bytes], bytes]) -> None:
        for table, game, key in rows:
            await self._scrub(table, "news", f"game IS ? AND {_KEYS[table]} = ?", scrub, game, key)

    async def scrub_seats(self, game: int, scrub: Callable[[bytes], bytes]) -> None:
        await self._scrub("games", "seats", "id = ?", scrub, game)

    async def rivals_of(self, user: int) -> list[tuple[int, str, int]]:
        """The keys of the records that name them."""
        query = "SELECT guild, game, user FROM records WHERE instr(rivals, ?)"
        return [tuple(row) for row in await self._scanner.execute_fetchall(query, (user,))]

    async def erase_rival(self, user: int, records: Iterable[tuple[int, str, int]]) -> None:
        await self._run_each(
            """UPDATE records SET rivals = CASE WHEN json_valid(rivals) THEN (
                   SELECT json_group_array(CASE value WHEN ?1 THEN 0 ELSE value END) FROM json_each(rivals)
                   WHERE value != ?1 OR json_array_length(rivals) >= ?2
               ) ELSE '[]' END WHERE guild = ?3 AND game = ?4 AND user = ?5""",
            ((user, ESTABLISHED, *key) for key in records),
        )

    async def erase(self, user: int) -> None:
        for table in ("people", "names", "records", "players", "lessons"):
            await self._run(f"DELETE FROM {table} WHERE user = ?", user)
        await self._run("DELETE FROM timers WHERE kind = 'digest' AND subject = ?", user)

    async def _records(self, condition: str, guild: int, game: str, *values: object) -> list[Record]:
        query = f"SELECT * FROM records WHERE guild = ? AND game = ? AND {condition}"
        return [record_from(row) for row in await self._rows(query, guild, game, *values)]

    async def _news(self, condition: str, value: int | str) -> list[NewsRow]:
        found = []
        for table, key in _KEYS.items():
            query = f"SELECT game, {key} FROM {table} WHERE news IS NOT NULL AND {condition} ORDER BY {key}"
            found += [NewsRow(table, *row) for row in await self._scanner.execute_fetchall(query, (value,))]
        return found

    async def _scrub(
        self, table: str, column: str, row: str, scrub: Callable[[bytes], bytes], *key: int | None
    ) -> None:
        """As bytes, since the value may be damaged."""
        for old in await self._column(f"SELECT CAST({column} AS BLOB) FROM {table} WHERE {row}", *key):
            if old and (new := scrub(old)) != old:
                await self._run(f"UPDATE {table} SET {column} = CAST(? AS TEXT) WHERE {row}", new, *key)
