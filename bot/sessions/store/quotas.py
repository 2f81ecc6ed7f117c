"""What may be done only so often on a server, counted so that a restart forgets nothing."""

from typing import NamedTuple

from bot.sessions.store.queries import Queries


class Quota(NamedTuple):
    key: str  # never with a member's id in it
    times: int
    seconds: float


class Quotas(Queries):
    async def spent_until(self, guild: int, quota: Quota) -> float | None:
        """None if some is left."""
        query = """SELECT CAST(until AS REAL) FROM quotas WHERE guild = ? AND key = ? AND until > ?
            ORDER BY until DESC LIMIT 1 OFFSET ?"""
        return next(iter(await self._column(query, guild, quota.key, self._clock(), quota.times - 1)), None)

    async def take(self, guild: int, quota: Quota) -> bool:
        """Returns whether there was any left."""
        if await self.spent_until(guild, quota):
            return False
        await self._keep_server(guild)
        expired = "SELECT rowid FROM quotas WHERE until <= ? LIMIT 100"
        await self._run(f"DELETE FROM quotas WHERE rowid IN ({expired})", self._clock())
        await self._run(
            "INSERT INTO quotas VALUES (?, ?, ?)", guild, quota.key, self._clock() + quota.seconds
        )
        return True

    async def refill(self, guild: int, quota: Quota) -> None:
        await self._run("DELETE FROM quotas WHERE guild = ? AND key = ?", guild, quota.key)
