"""Who is a moderator. Discord's own command permissions can be overridden, so every deed asks here."""

import discord

from bot.discord_ui.context import Context
from bot.games.refusal import Refused
from bot.sessions.model.table import Table
from bot.sessions.play.moderation import Authority


async def require_moderator(context: Context, table: Table | None = None) -> None:
    """Manage Messages in one channel only is good for that channel's game."""
    member, role = (
        context.interaction.user,
        (await context.store.servers.settings(context.guild)).moderator_role,
    )
    if isinstance(member, discord.Member):
        here = (
            table is not None
            and table.channel == context.channel
            and context.interaction.permissions.manage_messages
        )
        if here or member.guild_permissions.manage_messages or (role and member.get_role(role)):
            return
    raise Refused(
        "Only moderators can do that: members with Manage Messages, or with this server's moderator role."
    )


async def table_and_authority(context: Context, reason: str | None) -> tuple[Table, Authority]:
    await require_moderator(context, await context.find_table())
    return await context.table(), Authority(context.member, " ".join((reason or "").split()))
