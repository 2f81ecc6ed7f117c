"""Who is a moderator. Discord's own command permissions can be overridden, so every deed asks here."""

import discord

from bot.discord_ui.visit import Visit
from bot.games.refusal import Refused
from bot.sessions.moderation import Warrant
from bot.sessions.table import Table


async def require_moderator(visit: Visit, table: Table | None = None) -> None:
    """Manage Messages in one channel only is good for that channel's game."""
    member, role = visit.interaction.user, (await visit.store.servers.settings(visit.guild)).moderator_role
    if isinstance(member, discord.Member):
        here = (
            table is not None
            and table.channel == visit.channel
            and visit.interaction.permissions.manage_messages
        )
        if here or member.guild_permissions.manage_messages or (role and member.get_role(role)):
            return
    raise Refused(
        "Only moderators can do that: members with Manage Messages, or with this server's moderator role."
    )


async def table_and_warrant(visit: Visit, reason: str | None) -> tuple[Table, Warrant]:
    await require_moderator(visit, await visit.find_table())
    return await visit.table(), Warrant(visit.member, " ".join((reason or "").split()))
