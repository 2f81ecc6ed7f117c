"""`tablehost status`."""

import json
import sqlite3
import time
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict

from bot.cli.config import load_config
from bot.cli.upkeep import config_option
from bot.sessions.store.figures import read_figures
from bot.sessions.workers.backups import latest_backup
from bot.sessions.workers.status_file import StatusFile

_STATES = {
    "connected": "A bot is running on {database}, and is connected to Discord.",
    "disconnected": "A bot is running on {database}, but is not connected to Discord.",
    "cannot save": "A bot is running on {database}, but cannot write to it, and so refuses every move.",
    "silent": "A bot is running on {database}, but is not responding. It has been silent for "
    "{silent_seconds} s: it is frozen, or cannot write to its disk.",
    "stopped": "The bot is not running on {database}.",
    "no database": "The bot is not running, and there is no database at {database}.",
}


@click.command()
@config_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def status(file: Path | None, as_json: bool) -> None:
    """Exit with 0 only if a bot is running on the database, and is connected to Discord."""
    found = _look(Path(load_config(file).database))
    click.echo(json.dumps(found) if as_json else "\n".join(_in_words(found)))
    if not found["connected"]:
        raise click.exceptions.Exit(1)


def _look(database: Path) -> dict[str, Any]:
    found: dict[str, Any] = {"database": str(database), "running": False, "connected": False}
    if (report := StatusFile(database).read()) is None:
        return found | {"state": "stopped" if database.exists() else "no database"}
    faults = {
        "silent": not report.is_fresh,
        "disconnected": not report.connected,
        "cannot save": not report.can_save,
    }
    state = next((name for name, found_fault in faults.items() if found_fault), "connected")
    found |= asdict(report) | {"running": True, "connected": state == "connected", "state": state}
    found["uptime_seconds"] = int(found.pop("written") - found.pop("started"))
    found["silent_seconds"] = int(report.age)
    found["latest_backup"] = (backup := latest_backup(database)) and backup.stem
    try:
        return found | read_figures(database, time.time())
    except sqlite3.Error as error:
        return found | {"database_error": str(error)}


def _in_words(found: dict[str, Any]) -> Iterator[str]:
    yield _STATES[found["state"]].format(**found)
    if not found["running"]:
        return
    uptime = timedelta(seconds=found["uptime_seconds"])
    yield f"Process:      {found['pid']}, version {found['version']}, up {uptime}"
    yield f"Servers:      {found['servers']}"
    yield "Answers:      {answers}, median {answer_ms_median} ms, 99% in {answer_ms_99} ms".format(**found)
    if "database_error" in found:
        yield f"Database:     cannot be read: {found['database_error']}"
    else:
        yield "Open games:   {open_games}, {games_with_failing_jobs} with a failing job".format(**found)
        yield "Work due:     {games_with_work_due}, the oldest for {overdue_seconds} s".format(**found)
        yield f"Database:     {found['database_bytes'] / 1e6:.1f} MB"
    yield f"Daily backup: {found['latest_backup'] or 'none yet'}"
