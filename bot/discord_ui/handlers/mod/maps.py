"""A server's own maps."""

import asyncio

import discord

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import require_moderator
from bot.discord_ui.messages.screen import Screen, say
from bot.games.reader.spelling import folded
from bot.games.refusal import Refused
from bot.sessions import maps
from bot.sessions.gate import audit
from bot.sessions.model.log import Kind, News
from bot.sessions.model.snapshots import Codec

_LARGEST_MAP = 256 * 1024


async def add_map(context: Context, file: discord.Attachment) -> Screen:
    """A map of the same name is replaced. Games keep the one that they began with."""
    await require_moderator(context)
    if file.size > _LARGEST_MAP:
        raise Refused(f"The map file is over the limit of {_LARGEST_MAP // 1024} KB.")
    await context.acknowledge()
    game = maps.game_with_maps()
    name, edition = await asyncio.to_thread(maps.read_map, game, await file.read())
    context.services.maps.require_unused(game, name)
    kit = GAMES[game].maps
    assert kit is not None
    report, picture = await asyncio.to_thread(kit.survey, Codec(game, edition).edition)
    async with context.gate.writing(timers=True) as store:
        others = [
            other
            for other in await store.servers.map_names(context.guild, game)
            if folded(other) != folded(name)
        ]
        if len(others) >= maps.MAPS_PER_SERVER:
            raise Refused(
                f"A server can have {maps.MAPS_PER_SERVER} maps. Remove one with `/mod map-remove`."
            )
        await store.servers.set_map(context.guild, game, name, edition)
        await audit(
            store, context.guild, None, Kind.CONFIGURED, News(by=context.member, text=f"added the map {name}")
        )
    return Screen(["\n".join(report), picture, f"**{name}** is added, and `/game new map:` now offers it."])


async def remove_map(context: Context, typed: str) -> Screen:
    await require_moderator(context)
    game = maps.game_with_maps()
    async with context.gate.writing(timers=True) as store:
        name = maps.one_named(typed, await store.servers.map_names(context.guild, game))
        await store.servers.remove_map(context.guild, game, name)
        await audit(
            store,
            context.guild,
            None,
            Kind.CONFIGURED,
            News(by=context.member, text=f"removed the map {name}"),
        )
    return say(f"**{name}** is removed. Games that use it keep their copy.")
