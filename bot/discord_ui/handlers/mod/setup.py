"""A server's settings, and a check that the bot may do what they ask."""

from typing import Any

import discord
from msgspec.structs import replace

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import require_moderator
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import pace_in_words
from bot.discord_ui.permissions import lacking_here, lacking_in
from bot.games.refusal import Refused
from bot.i18n.formats import listed
from bot.sessions.gate import audit
from bot.sessions.model.log import Kind, News
from bot.sessions.model.settings import Settings

_MOST_CHANNELS = 25


async def settings(
    context: Context,
    turn_time: str | None,
    on_timeout: str | None,
    allow: int | None,
    disallow: int | None,
    reset: str | None,
    values: dict[str, Any],
) -> Screen:
    """`values` holds settings that are simply replaced, and None for those left out."""
    await require_moderator(context)
    if values["moderator_role"] == context.guild:
        raise Refused("That role is everyone's. Choose one that only moderators have.")
    async with context.gate.writing(timers=True) as store:
        old = await store.servers.settings(context.guild)
        new = replace(old, **{reset: getattr(Settings(), reset)}) if reset else old
        channels = tuple(dict.fromkeys(c for c in (*new.channels, allow) if c and c != disallow))
        if len(channels) > _MOST_CHANNELS:
            raise Refused(
                f"At most {_MOST_CHANNELS} channels can be listed. Their threads are allowed with them."
            )
        given = {name: value for name, value in values.items() if value is not None}
        new = replace(new, pace=new.pace.changed(turn_time, on_timeout), channels=channels, **given)
        if changed := [line for line in _in_words(new) if line not in _in_words(old)]:
            await store.servers.set_settings(context.guild, new)
            await audit(
                store,
                context.guild,
                None,
                Kind.CONFIGURED,
                News(by=context.member, text=f"set {'; '.join(changed)}"),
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


async def check(context: Context) -> Screen:
    """This channel, the allowed ones, the log channel, and those of the most stalled games."""
    await require_moderator(context)
    guild, chosen = context.interaction.guild, await context.store.servers.settings(context.guild)
    in_use = [
        table.channel for table in await context.store.tables.most_stalled(context.guild, _MOST_CHANNELS)
    ]
    in_thread = isinstance(context.interaction.channel, discord.Thread)
    here = [
        lacking_here(context.interaction),
        None if in_thread else lacking_here(context.interaction, new_thread=True),
    ]
    faults = [f"<#{context.channel}>: {fault}" for fault in here[:1] if fault]
    faults += [f"Threads of <#{context.channel}>: {fault}" for fault in here[1:] if fault]
    for number in dict.fromkeys([*chosen.channels, chosen.log_channel, *in_use]):
        channel = (
            guild.get_channel_or_thread(number) if guild and number and number != context.channel else None
        )
        if channel and (fault := lacking_in(channel)):
            faults.append(f"<#{number}>: {fault}")
    return say(
        "\n".join(faults) or "I have every permission that I need, here and wherever games are being played."
    )
