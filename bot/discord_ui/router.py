"""From a tapped control to what it does. An id is a verb, a table's number if any, and arguments."""

from typing import Any, cast

import discord

from bot.discord_ui import guide, looking, panel, seating
from bot.discord_ui.screen import Screen
from bot.discord_ui.visit import Handler, Visit, visit_of
from bot.games.refusal import Refused

_HANDLERS: dict[str, Handler] = {
    "new-thread": seating.new_in_thread,
    "join": seating.join,
    "leave": seating.leave,
    "add-computer": seating.add_computer,
    "remove-computer": seating.remove_computer,
    "variant": seating.switch_variant,
    "start": seating.start,
    "cancel": seating.close_lobby,
    "resign": seating.resign,
    "play": panel.play,
    "pick": panel.pick,
    "log": looking.log,
    "rules": guide.rules,
}


async def route(interaction: discord.Interaction) -> None:
    data = cast(dict[str, Any], interaction.data)
    verb, _, rest = data["custom_id"].partition(":")
    table, *arguments = rest.split(":")
    visit = visit_of(interaction, int(table) if table.isdecimal() else None)
    await visit.answer(_HANDLERS.get(verb, outdated), *arguments, *data.get("values", ()))


async def outdated(visit: Visit, *arguments: str) -> Screen:
    raise Refused("That is from another version of the bot, and did nothing. Try `/play` or `/help`.")
