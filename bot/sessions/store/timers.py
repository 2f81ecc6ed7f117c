"""What is due, and when the bot was running."""

from enum import StrEnum

from bot.sessions.store.queries import Queries

_OUTAGES_KEPT = 50_000  # more than there can be while an open table goes unread


class Timer(StrEnum):
    """One that is not in a table's row. Its subject is the number of whatever it is about, or 0."""

    DIGEST = "digest"
    COPY_AUDIT = "copy audit"
    FOLD = "fold"
    TOURNAMENT = "tournament"
    BOARDS = "boards"  # of a tournament
    LESSONS = "lessons"
    PURGE = "purge"
    BACKUP = "backup"
    HEALTH = "health"
    FLUSH = "flush"
    DROP_UPGRADE_COPY = "drop upgrade copy"
    DROP_REPLACED_COPY = "drop replaced copy"
    PROBE = "probe"


# In SQL, any text is greater than any number.
SOUND_TIMER = f"kind IN {tuple(kind.value for kind in Timer)} AND typeof(subject) = 'integer' AND due < 1e10"
SOUND_OUTAGE = "began BETWEEN 0 AND 1e10 AND ended BETWEEN 0 AND 1e10"
SOUND_HEARTBEAT = "alive BETWEEN 0 AND 1e10"


class Timers(Queries):
    async def due(self, now: float) -> list[tuple[Timer | None, int, int]]:
        """Kind, subject and server, the earliest first. A table has no kind, and a person no server."""
        rows = await self._connection.read(
            f"""SELECT NULL, id, CAST(guild AS INTEGER), due FROM games WHERE due <= ?1
               UNION ALL SELECT kind, subject, CASE
                   WHEN kind = ?2 THEN 0
                   WHEN kind = ?3 THEN coalesce((SELECT guild FROM games WHERE id = subject), 0)
                   WHEN kind IN (?4, ?5) THEN coalesce((SELECT guild FROM tournaments WHERE id = subject), 0)
                   ELSE subject
               END, due FROM timers WHERE due <= ?1 AND {SOUND_TIMER} ORDER BY due""",
            (now, Timer.DIGEST, Timer.FOLD, Timer.TOURNAMENT, Timer.BOARDS),
        )
        return [(kind and Timer(kind), subject, server) for kind, subject, server, _ in rows]

    async def is_due(self, kind: Timer, subject: int) -> bool:
        query = "SELECT 1 FROM timers WHERE kind = ? AND subject = ? AND due <= ?"
        return bool(await self._column(query, kind, subject, self._clock()))

    async def next_due(self, now: float) -> float | None:
        later = "WHERE due > ? AND due < 1e10"  # a damaged one may not be a number
        query = f"SELECT min(due) FROM games {later} UNION ALL SELECT min(due) FROM timers {later}"
        return min(filter(None, await self._column(query, now, now)), default=None)

    async def set(self, kind: Timer, subject: int, due: float, *, keep_earlier: bool = False) -> None:
        conflict = "IGNORE" if keep_earlier else "REPLACE"
        self._put(f"INSERT OR {conflict} INTO timers VALUES (?, ?, ?)", (kind, subject, due))

    async def drop(self, kind: Timer, subject: int) -> None:
        self._put("DELETE FROM timers WHERE kind = ? AND subject = ?", (kind, subject))

    async def postpone(self, kind: Timer, subject: int, due: float) -> None:
        await self._run("UPDATE timers SET due = ? WHERE kind = ? AND subject = ?", due, kind, subject)

    async def subjects(self, kind: Timer) -> list[int]:
        return await self._column("SELECT subject FROM timers WHERE kind = ?", kind)

    async def last_alive(self) -> float | None:
        return max(await self._column(f"SELECT alive FROM heartbeat WHERE {SOUND_HEARTBEAT}"), default=None)

    async def set_alive(self, now: float) -> None:
        await self._run("INSERT OR REPLACE INTO heartbeat (rowid, alive) VALUES (1, ?)", now)

    async def last_outage(self) -> int:
        return int((await self._column("SELECT coalesce(max(id), 0) FROM outages"))[0])

    async def add_outage(self, began: float, ended: float, *, notable: bool) -> None:
        await self._run("INSERT INTO outages (began, ended) VALUES (?, ?)", round(began), round(ended))
        await self._run("DELETE FROM outages WHERE id <= last_insert_rowid() - ?", _OUTAGES_KEPT)
        if notable:
            await self._run("UPDATE games SET due = ? WHERE due > ? AND status = 'playing'", ended, ended)
        if ended < began:  # what was timed by the faster clock would now be late
            await self._run("UPDATE games SET due = due - ? WHERE due > ?", began - ended, ended)
            await self._run("UPDATE timers SET due = due - ? WHERE kind != ?", began - ended, Timer.PURGE)
