"""Who is barred from a server's tables. A bar goes by a fingerprint, so it outlasts `/forget-me`."""

from bot.sessions.model.fingerprints import fingerprint
from bot.sessions.model.log import Member
from bot.sessions.store.queries import Queries

_THEIRS = "FROM bars WHERE guild = ? AND fingerprint = ?"


class Bars(Queries):
    async def has(self, guild: int, user: int) -> bool:
        return bool(await self._column(f"SELECT 1 {_THEIRS}", guild, fingerprint(guild, user)))

    async def latest(self, guild: int, limit: int, offset: int) -> list[tuple[Member, float]]:
        """Who, and since when."""
        query = """SELECT CAST(user AS INTEGER) AS user, CAST(name AS BLOB) AS name,
            max(0, min(CAST(at AS REAL), 1e10)) AS at
            FROM bars WHERE guild = ? ORDER BY at DESC LIMIT ? OFFSET ?"""
        rows = await self._scanning._rows(query, guild, limit, offset)
        return [(Member(row["user"], row["name"].decode(errors="replace")), row["at"]) for row in rows]

    async def add(self, guild: int, member: Member) -> None:
        await self._keep_server(guild)
        await self._run(
            "INSERT INTO bars VALUES (?, ?, ?, ?, ?)",
            *(guild, fingerprint(guild, member.id), member.id, member.name, self._clock()),
        )

    async def remove(self, guild: int, user: int) -> None:
        await self._run(f"DELETE {_THEIRS}", guild, fingerprint(guild, user))

    async def anonymise(self, user: int) -> None:
        await self._run("UPDATE bars SET user = 0, name = '' WHERE user = ?", user)
