"""Suggestions while a command is being typed."""

import logging
from collections.abc import Awaitable, Callable

import discord
from discord.app_commands import Choice

from bot.discord_ui.context import Context
from bot.discord_ui.messages.controls import OPTIONS_PER_LIST
from bot.games.commands import Suggestion
from bot.games.reader.spelling import matches
from bot.games.refusal import Refused
from bot.i18n import speaking

log = logging.getLogger(__name__)

_KEYSTROKE = 0.1  # of a tap


async def suggest(
    interaction: discord.Interaction, typed: str, source: Callable[[Context], Awaitable[list[Suggestion]]]
) -> list[Choice[str]]:
    """Those that fit what is typed. With nothing legal there are none, and sending the command says why."""
    context = Context(interaction)
    try:
        context.services.throttle.admit(context.member.id, cost=_KEYSTROKE)
        with speaking((await context.reader()).language or context.locale):
            offered = await source(context)
            fitting = [each for each in offered if matches(typed, f"{each.label} {each.words}")]
    except Exception as error:
        if not isinstance(error, Refused):
            log.exception("Autocomplete failed")
        return []
    return [Choice(name=each.label[:100], value=each.text[:100]) for each in fitting[:OPTIONS_PER_LIST]]
