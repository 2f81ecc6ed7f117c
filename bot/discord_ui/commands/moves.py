"""Each game's slash commands, built from what the game declares."""

import inspect
import re
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.catalog import GAMES, View
from bot.discord_ui.commands.autocomplete import suggest
from bot.discord_ui.context import Context
from bot.discord_ui.handlers.turns import advance
from bot.discord_ui.messages.screen import Screen
from bot.games.commands import Command, Field, Suggestion, Typed
from bot.games.refusal import Refused
from bot.i18n import current, speaking, tr
from bot.i18n.languages import language_for
from bot.sessions.model.table import Table
from bot.sessions.play.moves import Stale, require_turn
from bot.sessions.play.status import require_playing
from bot.sessions.play.turns import Step, first_step

# A suggestion's value starts with the prompt that it answers, so that sending it again does nothing.
# Then comes its language, unless that is English, since the member's may change before it is sent.
_SUGGESTED = re.compile(r"(\d+)([a-z]{2,3}(?:_\w+)?)?\|(.*)", re.DOTALL)


def game_group(game: str) -> app_commands.Group:
    group = app_commands.Group(name=game, description=f"Make a move in {GAMES[game].title}", guild_only=True)
    for command in GAMES[game].menus.COMMANDS:
        group.add_command(_slash_command(game, command))
    return group


def _slash_command(game: str, command: Command[View]) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **filled: str | None) -> None:
        await Context(interaction).answer(_move, game, command, filled)

    # discord.py learns a command's options from its callback's signature.
    kind, text = inspect.Parameter.POSITIONAL_OR_KEYWORD, app_commands.Range[str, 1, 100]
    options = [inspect.Parameter(field.name, kind, default=None, annotation=text) for field in command.fields]
    callback.__signature__ = inspect.Signature([inspect.Parameter("interaction", kind), *options])  # type: ignore[attr-defined]
    app_commands.describe(**{field.name: field.description for field in command.fields})(callback)
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.name, description=command.description, callback=callback
    )
    for field in command.fields:
        _add_autocomplete(slash, game, field)
    return slash


def _add_autocomplete(slash: app_commands.Command[Any, ..., None], game: str, field: Field[View]) -> None:
    async def legal(context: Context) -> list[Suggestion]:
        table, step, typed = await _read(context, game, dict(iter(context.interaction.namespace)))
        require_turn(table, step.seat, step.prompt)
        suggestions = field.suggest(table.view(step.seat), typed)
        code = folder.name if (folder := current().folder) else ""
        return [replace(each, text=f"{step.prompt}{code}|{each.text}") for each in suggestions]

    @slash.autocomplete(field.name)
    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest(interaction, _parted(typed)[1], legal)


async def _move(context: Context, game: str, command: Command[View], filled: dict[str, str | None]) -> Screen:
    table, step, typed = await _read(context, game, filled)
    # A command that Discord has already shown as failed will be sent again, so it must not count.
    await context.acknowledge()
    require_turn(table, step.seat, step.prompt)
    picks = _picks(command, table.view(step.seat), typed, filled)
    return await advance(context, table, step._replace(picks=tuple(picks)))


def _picks(command: Command[View], view: View, typed: Typed, filled: dict[str, str | None]) -> list[str]:
    """Suggestions are read in the language that they were made in. A refusal is in the reader's."""
    suggested = filter(None, (_SUGGESTED.fullmatch(value or "") for value in filled.values()))
    for language in dict.fromkeys(language_for(parts[2] or "en") for parts in suggested):
        if language is not current():
            with speaking(language), suppress(Refused):
                return command.picks(view, typed)
    return command.picks(view, typed)


async def _read(
    context: Context, game: str, filled: dict[str, str | None]
) -> tuple[Table, Step, dict[str, str]]:
    table = await context.table()
    require_playing(table)
    if table.key != game:
        raise Refused(
            tr(
                "The game in this channel is {game}. Use `/{key}` or `/play`.",
                game=table.game.title,
                key=table.key,
            )
        )
    step, typed = first_step(table, context.member.id), {}
    for name, value in filled.items():
        if value:
            answers, typed[name] = _parted(value)
            if answers not in (None, step.prompt):
                raise Stale
    return table, step, typed


def _parted(value: str) -> tuple[int | None, str]:
    """The prompt that a value answers, if it was suggested, and its text."""
    parts = _SUGGESTED.fullmatch(value)
    return (int(parts[1]), parts[3]) if parts else (None, value)
