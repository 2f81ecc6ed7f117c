"""The command line. Commands import Discord's libraries only when they need them, to start quickly."""

import asyncio
import json
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, BinaryIO

import click

from bot.catalog import GAMES
from bot.cli.check import check
from bot.cli.maps import LARGEST_READ, maps
from bot.cli.restore import restore
from bot.cli.review import review
from bot.cli.selfplay import Match, chosen, entrants
from bot.cli.selftest import selftest
from bot.cli.status import status
from bot.cli.upkeep import backup, run
from bot.cli.verifying import LARGEST_EXPORT, verify
from bot.games.refusal import Refused
from bot.i18n.catalogues import BrokenLanguage
from bot.sessions.maps import read_map
from bot.sessions.records.exports import as_file

_GAME = click.Choice(list(GAMES), case_sensitive=False)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (Refused, BrokenLanguage, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="tablehost")
def tablehost() -> None:
    """Board games in Discord."""


for command in (run, status, check, backup, restore, selftest, maps, review):
    tablehost.add_command(command)


@tablehost.command()
@click.option("--game", type=_GAME, default=next(iter(GAMES)), help="Which game. Default: the first.")
@click.option("--people", type=click.IntRange(1), default=1, help="Seats that you play, by switching viewer.")
@click.option("--dm", "by_dm", is_flag=True, help="Take your turns from the bot's DMs.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def demo(game: str, people: int, by_dm: bool, no_browser: bool) -> None:
    """Try the real bot in a local browser page, with no token."""
    if not find_spec("simcord"):
        raise Refused('The demo needs its extra. In a clone of the project, run: pip install ".[demo]"')
    from bot.cli.demo import serve

    with suppress(KeyboardInterrupt):
        asyncio.run(serve(game, people, by_dm=by_dm, open_browser=not no_browser))


@tablehost.command()
@click.argument("game", type=_GAME)
@click.option(
    "--seats", required=True, metavar="L,L,...", help="A level for each seat, such as normal,random."
)
@click.option("--games", type=click.IntRange(1), default=100, help="How many games. Default: 100.")
@click.option("--seed", default="0", show_default=True, help="The same seed gives the same games.")
@click.option("--map", "map_file", type=click.File("rb"), help="A map or a box to play with.")
@click.option(
    "--pictures", type=click.Path(file_okay=False, path_type=Path), help="Save each turn's board here."
)
@click.option(
    "--export", type=click.Path(file_okay=False, path_type=Path), help="Save each game here, as an export."
)
@click.option("--variant", "variants", multiple=True, help="A variant to play with; may be repeated.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def selfplay(
    game: str,
    seats: str,
    games: int,
    seed: str,
    map_file: BinaryIO | None,
    pictures: Path | None,
    export: Path | None,
    variants: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play computers against each other. The levels rotate through the seats."""
    players = entrants(GAMES[game], seats.lower().replace(",", " ").split())
    content = GAMES[game].content
    packed = read_map(map_file.read(LARGEST_READ), game).edition if map_file else content.default_edition()
    edition = content.open_edition(packed)
    for folder in filter(None, (pictures, export)):
        folder.mkdir(parents=True, exist_ok=True)
    match = Match(GAMES[game], edition, players, seed, pictures, chosen(GAMES[game], variants, len(players)))
    with click.progressbar(
        range(games), label="Playing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        for _ in bar:
            played = match.play_one()
            if export:
                (export / f"game-{match.games:03}.json").write_bytes(as_file(played.export(game, packed)))

    report = match.report()
    if as_json:
        click.echo(json.dumps(report))
        return
    click.echo(f"{report['games']:,} games, {report['moves']:,} moves, {report['seconds']:.1f} s")
    click.echo("level      wins   mean score   longest thought")
    for seat in report["seats"]:
        click.echo("{level:8}{win_share:7.1%}{mean_score:13.1f}{think_ms_max:15.1f} ms".format(**seat))


@tablehost.command()
@click.argument("file", type=click.File("rb"))
def replay(file: BinaryIO) -> None:
    """Play an exported game again, and verify its hash, shuffles and score."""
    game, seed_only, shipped = verify(file.read(LARGEST_EXPORT + 1))
    click.echo(
        f"{GAMES[game.game].title}: the shuffles, all {len(game.moves)} moves and the score fit the seed."
    )
    for player in game.players:
        outcome = ", wins" if player.won else ", left the game and ranks last" if player.left else ""
        click.echo(f"  {player.name!r}: {player.score}{outcome}")
    if game.ended_early:
        click.echo("It was ended early, and scored as it stood.")
    click.echo("No hash can cover the moves or the names, so compare this score with the game's last post.")
    if seed_only:
        click.echo(
            "This game began under the first release, whose hash covers only the seed: "
            "the map and the variants are not covered."
        )
    else:
        click.echo("The hash covers the seed, the map and the variants.")
    if shipped:
        click.echo("It was played on a map that is shipped with Tablehost.")
    else:
        click.echo(
            "Its map is not a shipped one."
            + (" It may have been altered since the game." if seed_only else "")
        )
    click.echo(f"The game's first post must show this hash: {game.seed_hash}")
