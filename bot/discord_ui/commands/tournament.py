"""`/tournament`."""

from functools import partial

from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, autocomplete, choices, describe, rename

from bot.discord_ui.commands import options
from bot.discord_ui.commands.autocomplete import suggest
from bot.discord_ui.commands.options import Text
from bot.discord_ui.context import Context
from bot.discord_ui.handlers import tournaments
from bot.sessions.tournaments.model import Format
from bot.sessions.tournaments.sizes import MOST_ROUNDS

_WHICH = "Left out, this channel's"

group = app_commands.Group(name="tournament", description="Organise or enter a tournament", guild_only=True)


async def _live(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await suggest(interaction, typed, partial(tournaments.suggestions, live=True))


async def _any(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await suggest(interaction, typed, partial(tournaments.suggestions, live=False))


@group.command(description="Open a tournament's sign-up in this channel")
@rename(kind="format", map_name="map")
@describe(
    name="What it is called",
    game="What to play",
    kind="Swiss pairs by points, and is the default; in a league everyone meets about equally often",
    rounds="Left out, as many as suit the number of players",
    seats="How many sit at a table; left out, 4",
    turn_time=options.TURN_TIME,
    time_bank="Each player's total for a game, such as 5 days, or none; left out, it suits the game",
    map_name=options.MAP,
)
@autocomplete(map_name=options.maps)
@choices(game=options.GAME_CHOICES, kind=[Choice(name=each.value, value=each.value) for each in Format])
async def new(
    interaction: Interaction,
    name: Range[str, 1, 60],
    game: str,
    kind: str = Format.SWISS.value,
    rounds: Range[int, 1, MOST_ROUNDS] | None = None,
    seats: int | None = None,
    turn_time: Text | None = None,
    time_bank: Text | None = None,
    map_name: Text | None = None,
) -> None:
    await Context(interaction).answer(
        tournaments.new, name, game, Format(kind), rounds, seats, turn_time, time_bank, map_name
    )


@group.command(description="Enter a tournament, or come back to one that you left")
@describe(tournament=_WHICH)
@autocomplete(tournament=_live)
async def join(interaction: Interaction, tournament: Text | None = None) -> None:
    await Context(interaction).answer(tournaments.join, tournament)


@group.command(description="Leave a sign-up, or withdraw from the rounds to come")
@describe(tournament=_WHICH)
@autocomplete(tournament=_live)
async def leave(interaction: Interaction, tournament: Text | None = None) -> None:
    await Context(interaction).answer(tournaments.leave, tournament)


@group.command(description="Start a tournament, which then runs itself")
@describe(tournament=_WHICH)
@autocomplete(tournament=_live)
async def start(interaction: Interaction, tournament: Text | None = None) -> None:
    await Context(interaction).answer(tournaments.start, tournament)


@group.command(description="See who leads, and where your table is")
@describe(tournament=_WHICH)
@autocomplete(tournament=_any)
async def standings(interaction: Interaction, tournament: Text | None = None) -> None:
    await Context(interaction).answer(tournaments.standings, tournament)


@group.command(description="Download the standings as a CSV file")
@describe(tournament=_WHICH)
@autocomplete(tournament=_any)
async def export(interaction: Interaction, tournament: Text | None = None) -> None:
    await Context(interaction).answer(tournaments.export, tournament)


@group.command(description="End a tournament without a champion")
@describe(tournament=_WHICH, confirm="Cancel one that has started at once, without being asked again")
@autocomplete(tournament=_live)
async def cancel(interaction: Interaction, tournament: Text | None = None, confirm: bool = False) -> None:
    await Context(interaction).answer(tournaments.cancel, tournament, confirm)
