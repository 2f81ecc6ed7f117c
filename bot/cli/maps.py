"""The `tablehost map` commands."""

from pathlib import Path
from typing import BinaryIO

import click

from bot.catalog import GAMES
from bot.sessions import maps as files
from rendering.png import render

LARGEST_READ = 1024 * 1024  # past any map's limit, so a larger file is refused without being read whole


@click.group("map")
def maps() -> None:
    """Work with Amsterdam maps and Tramways boxes."""


@maps.command()
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False))
def template(game: str) -> None:
    """Print the shipped content as one file to edit."""
    click.echo(files.template(game).encode(), nl=False)  # as UTF-8, whatever the terminal's encoding


@maps.command()
@click.argument("file", type=click.File("rb"))
@click.option("--picture", type=click.Path(dir_okay=False, path_type=Path), help="Draw it to this PNG file.")
def check(file: BinaryIO, picture: Path | None) -> None:
    """Validate a map or a box, report on it, and draw it."""
    lines, scene = files.read_map(file.read(LARGEST_READ)).report()
    click.echo("\n".join(lines))
    if picture:
        picture.write_bytes(render(scene))
        click.echo(f"Drawn to {picture}.")
