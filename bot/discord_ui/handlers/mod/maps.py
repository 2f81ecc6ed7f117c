"""A server's own maps and boxes."""

import discord

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import require_moderator
from bot.discord_ui.messages.screen import Screen, Upload, say
from bot.games.files.syntax import MAX_BYTES
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions import maps
from bot.sessions.workers import heavy

_ADDING_COST = 10  # in taps


async def add_map(context: Context, attachment: discord.Attachment, default: bool | None) -> Screen:
    await require_moderator(context)
    if attachment.size > MAX_BYTES:
        raise Refused(tr("The map file is over the limit of {size} KB.", size=MAX_BYTES // 1024))
    context.services.throttle.admit(context.member.id, cost=_ADDING_COST)
    with heavy.LONG.asking(context.guild):
        await context.acknowledge()
        content = await attachment.read()
        added = await maps.add_map(
            context.gate, context.services.maps, context.guild, context.member, content, default
        )
    if added.is_default:
        done = tr(
            "**{name}** is added, and is this server's default for {game}.",
            name=added.name,
            game=GAMES[added.game].title,
        )
    else:
        done = lines(
            tr("**{name}** is added, and `/game new map:` now offers it.", name=added.name),
            "-# " + tr("`/mod settings default_map:` makes it the default."),
        )
    pictures = (Upload(f"map-{n}.png", each.png, each.alt_text) for n, each in enumerate(added.pictures, 1))
    return Screen([lines(*added.report), *pictures, done])


async def remove_map(context: Context, typed: str) -> Screen:
    await require_moderator(context)
    name, was_default = await maps.remove_map(context.gate, context.guild, context.member, typed)
    removed = tr("**{name}** is removed. Games that use it keep their copy.", name=name)
    return say(
        lines(removed, tr("It was the default, so new games use the shipped one.") if was_default else "")
    )
