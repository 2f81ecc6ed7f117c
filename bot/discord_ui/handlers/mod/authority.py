"""Who is a moderator. Discord's own command permissions can be overridden, so every handler asks here."""

import re

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.messages.names import plain
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.log import Authority
from bot.sessions.model.table import Table

_MARKED_REASON = re.compile("\N{WORD JOINER}(.*)\N{WORD JOINER}")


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
        tr("Only moderators can do that: members with Manage Messages, or with this server's moderator role.")
    )


async def table_and_authority(context: Context, reason: str | None) -> tuple[Table, Authority]:
    await require_moderator(context, await context.find_table())
    return await context.table(), Authority(
        context.member, " ".join((reason or _reason_shown(context)).split())
    )


def show_reason(authority: Authority) -> str:
    """A reason is too long for a control's id, so it travels in the confirmation, between unseen marks."""
    marked_reason = f"\N{WORD JOINER}{plain(authority.reason)}\N{WORD JOINER}"
    return "-# " + tr("Reason: {reason}", reason=marked_reason) if authority.reason else ""


def _reason_shown(context: Context) -> str:
    message = context.interaction.message
    text = getattr(message.components[0], "content", "") if message and message.components else ""
    found = _MARKED_REASON.search(text)
    return re.sub(r"\\(.)|[\u200b\u2068\u2069]", r"\1", found[1]) if found else ""
