"""The `tablehost map` commands."""

from pathlib import Path
from typing import BinaryIO

import click

from bot.sessions.maps import read_map
from rendering.png import render

LARGEST_READ = 1024 * 1024  # past any map's limit, so a larger file is refused without being read whole


@click.group("map")
def maps() -> None:
    """Work with map files."""


@maps.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--picture", type=click.Path(dir_okay=False, path_type=Path), help="Draw the map to this PNG file."
)
def check(file: BinaryIO, picture: Path | None) -> None:
    """Validate a map, report on it, and draw it."""
    lines, scene = read_map(file.read(LARGEST_READ)).report()
    click.echo("\n".join(lines))
    if picture:
        picture.write_bytes(render(scene))
        click.echo(f"Drawn to {picture}.")
