"""`tablehost restore`."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import click

from bot.cli.config import load_config
from bot.cli.upkeep import config_option, sole_use
from bot.sessions.restore import restoring


@click.command()
@config_option
@click.argument("backup", type=click.Path(path_type=Path))
def restore(file: Path | None, backup: Path) -> None:
    """Put a backup in place of the database, and keep what it replaces. Stop the bot first."""
    database = Path(load_config(file).database)
    with sole_use(database):
        restored = restoring.restore(backup, database)
    click.echo(f"Restored {database} from {backup}.")
    for line in _report(restored):
        click.echo(line)


def _report(restored: restoring.Restored) -> Iterator[str]:
    since = restored.since
    if restored.taken:
        yield f"It is as it was on {datetime.fromtimestamp(restored.taken, UTC):%Y-%m-%d at %H:%M} UTC."
    if restored.kept:
        yield f"The database that it replaces is kept as {restored.kept}"
        yield "The bot deletes that seven days after it next starts. To keep it longer, move it."
    if restored.complete or since.forgotten or since.purged:
        yield f"People forgotten since the backup, and erased again: {len(since.forgotten)}."
        yield f"Servers deleted since the backup, and deleted again: {len(since.purged)}."
    if not restored.complete:
        why = (
            "The replaced database is damaged, or does not follow on from this backup"
            if restored.kept
            else "There was no database to replace"
        )
        yield (
            f"Warning: {why}, so Tablehost could not tell everyone who was forgotten since the backup. "
            "They may be back, and must use /forget-me again."
        )
    yield f"Start the bot. Open tables that it will tell of the restore: {restored.open_tables}."
