"""The slash commands: their names, options and descriptions. Each hands over to what its button does."""

from typing import Any

from discord import app_commands

from bot.catalog import GAMES
from bot.discord_ui.commands import game, mod, person, playing, tournament
from bot.discord_ui.commands.moves import game_group


def all_commands() -> list[app_commands.Command[Any, ..., None] | app_commands.Group]:
    for command in (*playing.COMMANDS, *person.COMMANDS):
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=not command.guild_only
        )
    moves = map(game_group, GAMES)
    return [game.group, *playing.COMMANDS, *moves, tournament.group, *person.COMMANDS, mod.group]
