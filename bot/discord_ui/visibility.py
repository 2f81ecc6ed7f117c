"""Who can see a game's channel."""

import discord
from cachetools import TTLCache

from bot.discord_ui.members import find_member
from bot.discord_ui.messages.names import name_of
from bot.games.refusal import Refused
from bot.i18n import ntr, tr
from bot.i18n.formats import listed
from bot.sessions.model.table import Table
from bot.sessions.store.queries import Clock

_BELIEVED = 60  # seconds


def public_parent(channel: object) -> int | None:
    """The channel whose viewers all see this thread."""
    return channel.parent_id if isinstance(channel, discord.Thread) and not channel.is_private() else None


def visible_channels(interaction: discord.Interaction) -> list[int]:
    """Without a request to Discord, so a private thread counts only from inside it."""
    guild, member, here = interaction.guild, interaction.user, interaction.channel_id or 0
    if guild is None or not isinstance(member, discord.Member):
        return [here]
    threads = [thread for thread in guild.threads if thread.parent and not thread.is_private()]
    channels: list[discord.abc.GuildChannel | discord.Thread] = [*guild.channels, *threads]
    return [here, *(channel.id for channel in channels if channel.permissions_for(member).view_channel)]


async def may_look_at(interaction: discord.Interaction, table: Table) -> bool:
    member = interaction.user
    if interaction.channel_id == table.channel or any(holder.id == member.id for holder in table.holders):
        return True
    return isinstance(member, discord.Member) and await sees(member, table.parent or table.channel)


def readers_may_see(channel: object, other: int, its_parent: int | None = None) -> bool:
    """Whether all who read a channel can see another. With no member list, doubt counts as no."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return False
    if channel.id == other:
        return True
    here = channel.parent if isinstance(channel, discord.Thread) else channel
    there = channel.guild.get_channel(its_parent or other)  # never a private thread
    if here is None or there is None:
        return False
    viewers = _viewers(there)
    open_to_all = there.permissions_for(channel.guild.default_role).view_channel and all(viewers.values())
    return open_to_all or viewers == _viewers(here)


def _viewers(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    """The roles and members that it lets in or keeps out."""
    overwrites = channel.overwrites.items()
    return {who.id: own.view_channel for who, own in overwrites if own.view_channel is not None}


async def sees(member: discord.Member, channel_id: int) -> bool:
    guild = member.guild
    try:  # an archived thread is not cached
        channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
        allowed = channel.permissions_for(member)
        if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
            await channel.fetch_member(member.id)
    except (discord.NotFound, discord.Forbidden):
        return False
    return allowed.view_channel


async def require_players_see(interaction: discord.Interaction, table: Table, channel: int) -> None:
    """Their clocks would run where they could not play. Whoever has left the server is not asked about."""
    guild, unable = interaction.guild, []
    for seat in table.seats:
        member = guild and seat.user and await find_member(interaction.client, guild, seat.user)
        if member and not await sees(member, channel):
            unable.append(f"**{name_of(seat)}**")
    if unable:
        raise Refused(
            ntr(
                "{players} cannot see <#{channel}>, so the game cannot go there.",
                "{players} cannot see <#{channel}>, so the game cannot go there.",
                len(unable),
                players=listed(unable),
                channel=channel,
            )
        )


class Access:
    """Whether a player who is somewhere else could still have played in the game's channel.

    Discord does not tell this bot who leaves a server, so it asks, and believes the answer for a minute.
    """

    def __init__(self, clock: Clock) -> None:
        self._granted: TTLCache[tuple[int, int], bool] = TTLCache(10_000, _BELIEVED, clock)

    async def require(self, interaction: discord.Interaction, table: Table, *, afresh: bool) -> None:
        key = interaction.user.id, table.id
        if afresh:
            self._granted.pop(key, None)
        if key in self._granted:
            return
        member = await _member_of(interaction, table.guild)
        if member is None:
            raise Refused(tr("You are no longer on that game's server, so you cannot play it."))
        if member.is_timed_out():
            raise Refused(tr("You are timed out on that game's server, so you cannot play it for now."))
        if table.is_open and table.has_channel and not await sees(member, table.channel):
            raise Refused(tr("You cannot see that game's channel, so you cannot play it. Ask a moderator."))
        self._granted[key] = True


async def _member_of(interaction: discord.Interaction, guild_id: int) -> discord.Member | None:
    if interaction.guild_id == guild_id and isinstance(interaction.user, discord.Member):
        return interaction.user
    if (guild := interaction.client.get_guild(guild_id)) is None or guild.unavailable:
        raise Refused(tr("I cannot reach that game's server just now, so you cannot play it from here."))
    return await find_member(interaction.client, guild, interaction.user.id)
