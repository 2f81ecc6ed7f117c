"""Lessons. A person has at most one of each game, on whichever server they are."""

from contextlib import suppress

import msgspec

from bot.catalog import GAMES
from bot.sessions.model.lesson import KEPT_FOR, Lesson, Progress
from bot.sessions.model.limits import DAMAGE
from bot.sessions.store.queries import Queries, as_json

_AT_ONCE = 100


class Lessons(Queries):
    async def get(self, user: int, number: int) -> Lesson | None:
        return await self._found("id = ?", user, number)

    async def of_game(self, user: int, game: str) -> Lesson | None:
        return await self._found("game = ?", user, game)

    async def begin(self, user: int, game: str, edition: bytes, progress: Progress) -> Lesson:
        """In the place of any earlier one."""
        query = (
            "INSERT OR REPLACE INTO lessons (user, game, lapses, progress, edition) VALUES (?, ?, ?, ?, ?)"
        )
        await self._run(query, user, game, self._clock() + KEPT_FOR, as_json(progress), edition)
        (number,) = await self._column("SELECT last_insert_rowid()")
        return Lesson(number, game, edition, progress)

    async def update(self, lesson: Lesson) -> None:
        query = "UPDATE lessons SET progress = ?, lapses = ? WHERE id = ?"
        await self._run(query, as_json(lesson.progress), self._clock() + KEPT_FOR, lesson.number)

    async def drop_lapsed(self) -> float | None:
        """Some of them. Returns when the next one lapses. In SQL, a damaged time is after any other."""
        lapsed = f"SELECT id FROM lessons WHERE lapses <= ? OR lapses > 1e10 LIMIT {_AT_ONCE}"
        await self._run(f"DELETE FROM lessons WHERE id IN ({lapsed})", self._clock())
        first = "SELECT lapses FROM lessons WHERE lapses <= 1e10 ORDER BY lapses LIMIT 1"
        return next(iter(await self._column(first)), None)

    async def drop_all(self) -> None:
        await self._run("DELETE FROM lessons")

    async def _found(self, condition: str, user: int, value: int | str) -> Lesson | None:
        query = f"""SELECT id, game, CAST(edition AS BLOB) AS edition, CAST(progress AS BLOB) AS progress
            FROM lessons WHERE user = ? AND {condition}"""
        for row in await self._rows(query, user, value):
            progress = Progress()
            with suppress(*DAMAGE):
                progress = msgspec.json.decode(row["progress"], type=Progress)
            if row["game"] in GAMES:
                return Lesson(row["id"], row["game"], row["edition"], progress)
        return None
