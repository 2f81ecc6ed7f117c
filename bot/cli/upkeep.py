"""An operator's commands: running, checking and backing up."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from filelock import FileLock, Timeout

from bot.cli.config import Config, load_config
from bot.games.refusal import Refused
from bot.sessions.maps import MapLibrary
from bot.sessions.model.table import Table
from bot.sessions.store import Store
from bot.sessions.store.database import Database, back_up, integrity_faults
from rendering.png import render

config_option = click.option(
    "--config", "file", type=click.Path(path_type=Path), help="Default: config.toml, if there is one."
)


@click.command()
@config_option
def run(file: Path | None) -> None:
    """Run the bot on Discord."""
    from bot.discord_ui.client import Tablehost
    from bot.discord_ui.launch import launch, require_token
    from bot.discord_ui.monitoring import Heartbeat

    config = load_config(file)
    require_token(config.token)
    bot = Tablehost(Path(config.database), _map_library(config), config.backups)
    heartbeat = Heartbeat(config.heartbeat_url, config.heartbeat_seconds) if config.heartbeat_url else None
    with sole_use(Path(config.database)), suppress(KeyboardInterrupt):
        asyncio.run(launch(bot, config.token, config.log_level, click.echo, heartbeat))


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    try:
        with FileLock(f"{database}.lock", timeout=0, mode=0o600):
            yield
    except Timeout as error:
        raise Refused(f"Another Tablehost is running on {database}. Stop it first.") from error


@click.command()
@config_option
def check(file: Path | None) -> None:
    """Check the config and the database, and load and draw every open game. Changes nothing."""
    config = load_config(file)
    _map_library(config)
    click.echo("The config is fine." if config.token else "The config is fine. It has no token yet.")
    if not Path(config.database).exists():
        click.echo(f"There is no database at {config.database} yet. It is created on the first run.")
        return
    with TemporaryDirectory() as folder:
        # On a copy, so that an upgrade's migrations are tried too, while the bot runs on.
        _back_up(config, copy := Path(folder) / "copy.db")
        games, faults = asyncio.run(_check_games(copy))
        faults += integrity_faults(copy)
    if faults:
        raise Refused("\n- ".join(["The database has faults:", *faults]))
    click.echo(f"The database is fine. Open games loaded and drawn: {games}.")


@click.command()
@config_option
@click.argument("named", metavar="DEST", type=click.Path())
def backup(file: Path | None, named: str) -> None:
    """Make a consistent copy of the database, even while the bot runs. In a folder it gets a dated name."""
    config, destination = load_config(file), Path(named)
    if not Path(config.database).exists():
        raise Refused(f"There is no database at {config.database}.")
    if named.endswith(("/", os.sep)):
        destination.mkdir(mode=0o700, exist_ok=True)
    if destination.is_dir():
        destination = _dated(destination, Path(config.database).stem)
    if destination.exists():
        raise Refused(f"{destination} exists already. Name a new file, or a folder.")
    _back_up(config, destination)
    click.echo(f"Copied to {destination}.")


def _dated(folder: Path, stem: str) -> Path:
    name = f"{stem}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
    paths = (folder / (f"{name}_{number}.db" if number > 1 else f"{name}.db") for number in count(1))
    return next(path for path in paths if not path.exists())


def _map_library(config: Config) -> MapLibrary:
    return MapLibrary(Path(config.maps) if config.maps else None)


def _back_up(config: Config, destination: Path) -> None:
    try:
        back_up(Path(config.database), destination)
    except sqlite3.Error as error:
        raise Refused(f"The database {config.database} cannot be copied: {error}") from error


async def _check_games(path: Path) -> tuple[int, list[str]]:
    database = await Database.open(path)
    try:
        tables, faults = Store(database, database.reader, time.time).tables, []
        for number in (numbers := await tables.open_ids()):
            try:
                if (table := await tables.get(number)) and table.snapshot:
                    _draw(table)
            except Exception as error:
                faults.append(f"Game {number} cannot be loaded and drawn: {error.__cause__ or error}")
        return len(numbers), faults
    finally:
        await database.close()


def _draw(table: Table) -> None:
    for picture in table.game.scene(table.view(None), None).pictures:
        render(picture)
    for seat in table.to_act:
        table.game.scene(table.view(seat), next(table.game.menus.compose(table.view(seat))).draft)
