"""Options that several commands share."""

from discord import Interaction
from discord.app_commands import Choice, Range

from bot.catalog import GAMES
from bot.discord_ui.commands.autocomplete import suggest
from bot.discord_ui.context import Context
from bot.discord_ui.messages.names import isolated, title_of
from bot.discord_ui.visibility import visible_channels
from bot.games.commands import Suggestion
from bot.sessions.model.pace import OnTimeout
from bot.sessions.model.table import Table
from bot.sessions.text import display_name

Text = Range[str, 1, 100]
Page = Range[int, 1, 100_000]
Turn = Range[int, 0, 100_000]

GAME_CHOICES = [Choice(name=game.title, value=key) for key, game in GAMES.items()]
TIMEOUT_CHOICES = [Choice(name=each.value, value=each.value) for each in OnTimeout]
TURN_TIME = "Such as 90s, 10 min, 12h, 2 days or none"
TIME_BANK = "Each player's total for the whole game, such as 30 min, 5 days or none"
MAP = "A map or a box. Left out, this server's default"
ON_TIMEOUT = "What happens to a late player"


def numbered(tables: list[Table]) -> list[Suggestion]:
    return [
        Suggestion(
            f"{title_of(t)} · {', '.join(isolated(display_name(seat.member)) for seat in t.seats)}", str(t.id)
        )
        for t in tables
    ]


async def maps(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Those of the game that is filled in, or until one is, of every game."""

    async def names(context: Context) -> list[Suggestion]:
        games = await context.services.maps.all_names(context.store, context.guild)
        wanted = interaction.namespace.game
        return [
            Suggestion(name, name, GAMES[key].title) for name, key in games.items() if wanted in (None, key)
        ]

    return await suggest(interaction, typed, names)


async def finished_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def latest(context: Context) -> list[Suggestion]:
        channels = visible_channels(interaction)
        return numbered(await context.store.tables.finished(context.guild, context.member.id, channels, 50))

    return await suggest(interaction, typed, latest)
