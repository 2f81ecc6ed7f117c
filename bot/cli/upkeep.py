"""An operator's commands: running, checking and backing up."""

import asyncio
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

import click
from filelock import FileLock, Timeout

from bot.cli.config import Config, load_config
from bot.games.refusal import Refused
from bot.sessions.maps import MapLibrary
from bot.sessions.store.database import back_up

config_option = click.option(
    "--config", "file", type=click.Path(path_type=Path), help="Default: config.toml, if there is one."
)


@click.command()
@config_option
def run(file: Path | None) -> None:
    """Run the bot on Discord."""
    from bot.discord_ui.client import Tablehost
    from bot.discord_ui.languages import load_languages
    from bot.discord_ui.launch import launch, require_token
    from bot.discord_ui.monitoring import Heartbeat

    config = load_config(file)
    require_token(config.token)
    load_languages()  # before Discord is asked anything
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
        back_up(Path(config.database), destination, only_if_sound=True)
    except sqlite3.Error as error:
        raise Refused(f"The database {config.database} cannot be copied: {error}") from error
