"""How much there is, and how much is waiting."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.sessions.store.database import Database, connect_to_read

_FIGURES = """SELECT
    (SELECT count(*) FROM games INDEXED BY one_open_game_per_channel WHERE open) AS open_games,
    (SELECT count(*) FROM games WHERE due <= :now) AS games_with_work_due,
    (SELECT CAST(:now - coalesce(min(due), :now) AS INTEGER) FROM games WHERE due <= :now) AS overdue_seconds,
    (SELECT count(*) FROM games WHERE failing) AS games_with_failing_jobs,
    (SELECT page_count * page_size FROM pragma_page_count, pragma_page_size) AS database_bytes"""


def read_figures(path: Path, now: float) -> dict[str, int]:
    with closing(connect_to_read(path)) as connection:
        connection.row_factory = sqlite3.Row
        return dict(connection.execute(_FIGURES, {"now": now}).fetchone())


async def work_due(database: Database, moment: float) -> set[tuple[str, int]]:
    """Each timer by kind and subject, and each table by its number."""
    query = """SELECT kind, subject FROM timers WHERE due <= ?1
        UNION ALL SELECT '', id FROM games WHERE due <= ?1"""
    return {(kind, subject) for kind, subject in await database.reader.execute_fetchall(query, (moment,))}
