"""Damage in the rows that belong to no one game. Whoever reads them passes over such a row."""

from bot.sessions.store.database import Database
from bot.sessions.store.decoding import salvaged_record
from bot.sessions.store.timers import SOUND_HEARTBEAT, SOUND_OUTAGE, SOUND_TIMER

_DAMAGED = {
    "timers": f"SELECT count(*) FROM timers WHERE NOT ({SOUND_TIMER})",
    "outages": f"SELECT count(*) FROM outages WHERE NOT ({SOUND_OUTAGE})",
    "heartbeat": f"SELECT NOT EXISTS (SELECT 1 FROM heartbeat WHERE alive IS NULL OR {SOUND_HEARTBEAT})",
}


async def damaged_rows(database: Database) -> dict[str, int]:
    """How many, by table."""
    read = database.scanner.read
    counts = {name: (await read(query))[0][0] for name, query in _DAMAGED.items()}
    counts["records"] = sum(salvaged_record(dict(row))[1] for row in await read("SELECT * FROM records"))
    return {name: count for name, count in counts.items() if count}
