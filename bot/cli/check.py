"""`tablehost check`: the config, and all that the database holds of games, people and servers."""

import asyncio
import logging
import sqlite3
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.cli.config import load_config
from bot.cli.upkeep import config_option
from bot.games.refusal import Refused
from bot.i18n.catalogues import require_no_gaps
from bot.i18n.languages import MESSAGES, installed
from bot.sessions.maps import MapLibrary
from bot.sessions.model.table import Pause, Table
from bot.sessions.play.repairs import examine
from bot.sessions.store import Store
from bot.sessions.store.cups import DamagedCup
from bot.sessions.store.damage import damaged_rows
from bot.sessions.store.database import Database, back_up, integrity_faults
from bot.sessions.store.files import version_of
from rendering.png import render


@click.command()
@config_option
@click.option("--require-database", is_flag=True, help="Fail if there is no database, as before an upgrade.")
def check(file: Path | None, require_database: bool) -> None:
    """Check the config, the languages, the database and every game. Changes nothing."""
    config = load_config(file)
    MapLibrary(Path(config.maps) if config.maps else None)
    _check_languages()
    click.echo("The config is fine." if config.token else "The config is fine. It has no token yet.")
    if not (path := Path(config.database)).exists() or not path.stat().st_size:
        if require_database:
            raise Refused(
                f"There is no database at {path}, so none was checked. Name your config with --config."
            )
        click.echo(f"There is no database at {path} yet, so none was checked. The first run creates it.")
        return
    click.echo(f"Reading the database {path}")
    logging.disable()  # each fault is listed below, once
    try:
        with TemporaryDirectory() as folder:
            # On a copy, so that an upgrade's migrations are tried too, while the bot runs on.
            back_up(path, copy := Path(folder) / "copy.db")
            if not version_of(copy):
                raise sqlite3.DatabaseError("it is not a Tablehost database")
            drawn, faults = asyncio.run(_check_rows(copy))
            faults += integrity_faults(copy)
    except sqlite3.Error as error:
        raise Refused(f"The database {path} cannot be read: {error}") from error
    finally:
        logging.disable(logging.NOTSET)
    if faults:
        raise Refused("\n- ".join(["The database has faults:", *faults]))
    click.echo(f"The database is fine. Open games loaded and drawn: {drawn}.")


def _check_languages() -> None:
    from bot.discord_ui.languages import load_languages

    load_languages()
    require_no_gaps([language.folder / MESSAGES for language in installed().values() if language.folder])


async def _check_rows(path: Path) -> tuple[int, list[str]]:
    database = await Database.open(path)
    try:
        store, faults = Store(database, database.reader, time.time), []
        for number in await store.tables.ids():
            if (table := await store.tables.get(number)) and (fault := await _fault_in(store, table)):
                faults.append(f"Game {number} {fault}")
        faults += [
            f"The preferences of user {user} cannot be read, so the defaults apply until they set others."
            for user in await store.people.with_damaged_preferences()
        ]
        faults += [
            f"The settings of server {guild} cannot be read, so the defaults apply until it sets others."
            for guild in await store.servers.with_damaged_settings()
        ]
        faults += [
            f"The map {name!r} of server {guild} is damaged, and must be added again."
            for guild, name in await store.servers.damaged_maps()
        ]
        faults += [
            f"Rows of the table `{name}` that are damaged, and are passed over: {count}."
            for name, count in (await damaged_rows(database)).items()
        ]
        for number in await store.cups.ids():
            try:
                await store.cups.get(number)
            except DamagedCup as error:
                faults.append(f"Tournament {number} cannot be loaded: {error.__cause__}")
        return len(await store.tables.open_ids()), faults
    finally:
        await database.close()


async def _fault_in(store: Store, table: Table) -> str | None:
    """Only a game that can go on is played again and drawn, which would take hours for all."""
    about = f"({table.status}, on server {table.guild})"
    try:
        await examine(store, table, replaying=table.is_live)
        if table.is_open and table.loads():
            _draw(table)
    except Exception as error:
        return f"cannot be loaded and drawn {about}: {error.__cause__ or error}"
    if table.damage:
        return f"cannot be loaded {about}: {'; '.join(table.faults)}"
    if table.is_open and table.due is None:
        return f"has no timer {about}. It gets one when the bot next starts."
    if table.pause is Pause.DAMAGED:
        return f"was paused as damaged {about}. It loads now, and `/mod resume` starts it again."
    return None


def _draw(table: Table) -> None:
    for picture in table.game.scene(table.view(None), None).pictures:
        render(picture)
    for seat in table.to_act:
        table.game.scene(table.view(seat), next(table.game.menus.compose(table.view(seat))).draft)
