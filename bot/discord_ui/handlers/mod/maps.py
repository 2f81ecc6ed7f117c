"""A server's own maps."""

import asyncio

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import require_moderator
from bot.discord_ui.messages.screen import Screen, say
from bot.games.files.syntax import MAX_BYTES
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions import maps


async def add_map(context: Context, attachment: discord.Attachment) -> Screen:
    await require_moderator(context)
    if attachment.size > MAX_BYTES:
        raise Refused(tr("The map file is over the limit of {size} KB.", size=MAX_BYTES // 1024))
    await context.acknowledge()
    file = await asyncio.to_thread(maps.read_map, await attachment.read())
    context.services.maps.require_unused(file)
    report, picture = await asyncio.to_thread(file.report)
    await maps.add_map(context.gate, context.guild, context.member, file)
    return Screen(
        [
            lines(*report),
            picture,
            tr("**{name}** is added, and `/game new map:` now offers it.", name=file.name),
        ]
    )


async def remove_map(context: Context, typed: str) -> Screen:
    await require_moderator(context)
    name = await maps.remove_map(context.gate, context.guild, context.member, typed)
    return say(tr("**{name}** is removed. Games that use it keep their copy.", name=name))
