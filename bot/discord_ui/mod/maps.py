"""A server's own maps."""

import asyncio

import discord

from bot.catalog import GAMES
from bot.discord_ui.mod.authority import require_moderator
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.visit import Visit
from bot.games.language import folded
from bot.games.refusal import Refused
from bot.sessions import maps
from bot.sessions.gate import audit
from bot.sessions.log import Kind, News
from bot.sessions.snapshots import Codec

_LARGEST_MAP = 256 * 1024


async def add_map(visit: Visit, file: discord.Attachment) -> Screen:
    """A map of the same name is replaced. Games keep the one that they began with."""
    await require_moderator(visit)
    if file.size > _LARGEST_MAP:
        raise Refused(f"The map file is over the limit of {_LARGEST_MAP // 1024} KB.")
    await visit.acknowledge()
    game = maps.game_with_maps()
    name, edition = await asyncio.to_thread(maps.read_map, game, await file.read())
    visit.host.atlas.require_unused(game, name)
    kit = GAMES[game].maps
    assert kit is not None
    report, picture = await asyncio.to_thread(kit.survey, Codec(game, edition).edition)
    async with visit.gate.writing(errands=True) as store:
        others = [
            other
            for other in await store.servers.map_names(visit.guild, game)
            if folded(other) != folded(name)
        ]
        if len(others) >= maps.MAPS_PER_SERVER:
            raise Refused(
                f"A server can have {maps.MAPS_PER_SERVER} maps. Remove one with `/mod map-remove`."
            )
        await store.servers.set_map(visit.guild, game, name, edition)
        await audit(
            store, visit.guild, None, Kind.CONFIGURED, News(by=visit.member, text=f"added the map {name}")
        )
    return Screen(["\n".join(report), picture, f"**{name}** is added, and `/game new map:` now offers it."])


async def remove_map(visit: Visit, typed: str) -> Screen:
    await require_moderator(visit)
    game = maps.game_with_maps()
    async with visit.gate.writing(errands=True) as store:
        name = maps.one_named(typed, await store.servers.map_names(visit.guild, game))
        await store.servers.remove_map(visit.guild, game, name)
        await audit(
            store, visit.guild, None, Kind.CONFIGURED, News(by=visit.member, text=f"removed the map {name}")
        )
    return say(f"**{name}** is removed. Games that use it keep their copy.")
