"""`tablehost selftest`, and its table."""

import asyncio
import platform
from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path

import click

from bot.cli.config import load_config
from bot.cli.upkeep import config_option

_ID = click.IntRange(1, 2**63)


@click.command()
@config_option
@click.option("--channel", type=_ID, metavar="ID", required=True, help="A text channel to post in.")
@click.option("--user", type=_ID, metavar="ID", help="You, for a ping and a DM.")
@click.option(
    "--wait",
    type=click.IntRange(0, 3600),
    default=60,
    metavar="SECONDS",
    help="For your one tap. Default: 60.",
)
def selftest(file: Path | None, channel: int, user: int | None, wait: int) -> None:
    """Try on your own server what only Discord can show. Safe while the bot runs."""
    from bot.discord_ui.launch import require_token
    from bot.discord_ui.selftest.running import run_selftest

    token = load_config(file).token
    require_token(token)
    results = asyncio.run(run_selftest(token, channel, user, wait, partial(click.echo, err=True)))
    click.echo(
        f"Tablehost {version('tablehost')}, discord.py {version('discord.py')}, "
        f"Python {platform.python_version()} on {platform.system()}\n"
    )
    click.echo(_table([("Check", "Result", "Detail"), ("---", "---", "---"), *results]))
    if any(result.outcome in ("FAILED", "interrupted") for result in results):
        raise click.exceptions.Exit(1)


def _table(rows: Sequence[tuple[str, str, str]]) -> str:
    """Markdown that also lines up in a terminal."""
    first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
    return "\n".join(
        f"| {check:{first}} | {outcome:{second}} | {' '.join(detail.replace('|', '/').split())} |"
        for check, outcome, detail in rows
    )
