"""A server's settings, its maps, and a check of what the bot may do there."""

import asyncio
from typing import Any

import discord
from msgspec.structs import replace

from bot.catalog import GAMES
from bot.discord_ui.mod.authority import require_moderator
from bot.discord_ui.permissions import lacking_here, lacking_in
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.times import pace_in_words
from bot.discord_ui.visit import Visit
from bot.games.language import folded, listed
from bot.games.refusal import Refused
from bot.sessions import maps
from bot.sessions.gate import audit
from bot.sessions.log import Kind, News
from bot.sessions.settings import Settings
from bot.sessions.snapshots import Codec

_LARGEST_MAP = 256 * 1024
_MOST_CHANNELS = 25


async def settings(
    visit: Visit,
    turn_time: str | None,
    on_timeout: str | None,
    allow: int | None,
    disallow: int | None,
    reset: str | None,
    values: dict[str, Any],
) -> Screen:
    """`values` holds settings that are simply replaced, and None for those left out."""
    await require_moderator(visit)
    if values["moderator_role"] == visit.guild:
        raise Refused("That role is everyone's. Choose one that only moderators have.")
    async with visit.gate.writing(errands=True) as store:
        old = await store.servers.settings(visit.guild)
        new = replace(old, **{reset: getattr(Settings(), reset)}) if reset else old
        channels = tuple(dict.fromkeys(c for c in (*new.channels, allow) if c and c != disallow))
        if len(channels) > _MOST_CHANNELS:
            raise Refused(
                f"At most {_MOST_CHANNELS} channels can be listed. Their threads are allowed with them."
            )
        given = {name: value for name, value in values.items() if value is not None}
        new = replace(new, pace=new.pace.changed(turn_time, on_timeout), channels=channels, **given)
        if changed := [line for line in _in_words(new) if line not in _in_words(old)]:
            await store.servers.set_settings(visit.guild, new)
            await audit(
                store,
                visit.guild,
                None,
                Kind.CONFIGURED,
                News(by=visit.member, text=f"set {'; '.join(changed)}"),
            )
    lines = [f"- {line[0].upper()}{line[1:]}" for line in _in_words(new)]
    return say("\n".join([f"### Settings{', saved' * bool(changed)}", *lines]))


def _in_words(settings: Settings) -> list[str]:
    return [
        f"moderator role: {f'<@&{settings.moderator_role}>' if settings.moderator_role else 'none'}",
        f"allowed channels: {listed([f'<#{channel}>' for channel in settings.channels]) or 'all'}",
        f"default pace: {pace_in_words(settings.pace)}",
        f"open games per server: {settings.games_per_server}",
        f"open games per member: {settings.games_per_member}",
        f"log channel: {f'<#{settings.log_channel}>' if settings.log_channel else 'none'}",
    ]


async def check(visit: Visit) -> Screen:
    """This channel, the allowed ones, the log channel, and those of the most stalled games."""
    await require_moderator(visit)
    guild, chosen = visit.interaction.guild, await visit.store.servers.settings(visit.guild)
    in_use = [table.channel for table in await visit.store.tables.most_stalled(visit.guild, _MOST_CHANNELS)]
    in_thread = isinstance(visit.interaction.channel, discord.Thread)
    here = [
        lacking_here(visit.interaction),
        None if in_thread else lacking_here(visit.interaction, new_thread=True),
    ]
    faults = [f"<#{visit.channel}>: {fault}" for fault in here[:1] if fault]
    faults += [f"Threads of <#{visit.channel}>: {fault}" for fault in here[1:] if fault]
    for number in dict.fromkeys([*chosen.channels, chosen.log_channel, *in_use]):
        channel = (
            guild.get_channel_or_thread(number) if guild and number and number != visit.channel else None
        )
        if channel and (fault := lacking_in(channel)):
            faults.append(f"<#{number}>: {fault}")
    return say(
        "\n".join(faults) or "I have every permission that I need, here and wherever games are being played."
    )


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
