"""A server's settings, and a check that the bot may do what they ask."""

from collections.abc import Callable

import discord
from msgspec.structs import replace

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import require_moderator
from bot.discord_ui.messages.names import title_of
from bot.discord_ui.messages.news import settings_in_words
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.permissions import lacking_here, lacking_in, shut_out_of, why_no_ping
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import labelled, lines
from bot.i18n.languages import AUTO
from bot.sessions.maps import save_settings
from bot.sessions.model.settings import Settings
from bot.sessions.play.status import CHANNEL_FAULTS
from bot.sessions.text import PAUSED

_MOST_CHANNELS = 25


async def settings(
    context: Context, reset: str | None, default_map: str | None, change: Callable[[Settings], Settings]
) -> Screen:
    await require_moderator(context)
    async with context.gate.writing(timers=True) as store:
        old = await store.servers.settings(context.guild)
        new = change(replace(old, **{reset: getattr(Settings(), reset)}) if reset else old)
        if default_map is not None:
            new = await context.services.maps.made_default(store, context.guild, new, default_map)
        if new.moderator_role == context.guild:
            raise Refused(tr("That role is everyone's. Choose one that only moderators have."))
        if new.ping_role == context.guild:
            raise Refused(tr("That role is everyone's. Choose one that members take if they want pings."))
        if len(new.channels) > _MOST_CHANNELS:
            raise Refused(
                tr(
                    "At most {most} channels can be listed. Their threads are allowed with them.",
                    most=_MOST_CHANNELS,
                )
            )
        changed = await save_settings(store, context.guild, context.member, old, new)
        if new.language == AUTO and (guild := context.interaction.guild):
            await store.servers.set_locale(context.guild, guild.preferred_locale.value)
        spoken = (await store.servers.language(context.guild)).name
    note = new.language == AUTO and "-# " + tr("Language of posts at present: {language}", language=spoken)
    heading = tr("Settings, saved") if changed else tr("Settings")
    return say(lines(f"### {heading}", settings_in_words(new), note or None, *_role_faults(context, new)))


def _role_faults(context: Context, chosen: Settings) -> list[str]:
    guild, granted = context.interaction.guild, context.interaction.app_permissions
    fault = guild and chosen.ping_role and why_no_ping(guild.get_role(chosen.ping_role), granted)
    return [f"⚠️ {fault}"] if fault else []


async def check(context: Context) -> Screen:
    """This channel, the allowed ones, the log channel, and those of the most stalled games."""
    await require_moderator(context)
    guild, chosen = context.interaction.guild, await context.store.servers.settings(context.guild)
    tables = await context.store.tables.most_stalled(context.guild, _MOST_CHANNELS)
    faults, in_thread = _role_faults(context, chosen), isinstance(context.interaction.channel, discord.Thread)
    if fault := lacking_here(context.interaction) or await shut_out_of(context.interaction.channel):
        faults.append(labelled(f"<#{context.channel}>", fault))
    if not in_thread and (fault := lacking_here(context.interaction, new_thread=True)):
        faults.append(tr("Threads of <#{channel}>: {fault}", channel=context.channel, fault=fault))
    for number in dict.fromkeys([*chosen.channels, chosen.log_channel, *(table.channel for table in tables)]):
        channel = (
            guild.get_channel_or_thread(number) if guild and number and number != context.channel else None
        )
        if channel and (fault := lacking_in(channel) or await shut_out_of(channel)):
            faults.append(labelled(f"<#{number}>", fault))
    for table in tables:
        if table.pause and table.pause in CHANNEL_FAULTS:
            faults.append(labelled(f"<#{table.channel}> ({title_of(table)})", PAUSED[table.pause]()))
    return say(
        "\n".join(faults)
        or tr("I have every permission that I need, here and wherever games are being played.")
    )
