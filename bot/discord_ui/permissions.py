"""What the bot must be allowed to do."""

from typing import Final

import discord

from bot.games.refusal import refuse_if
from bot.i18n import Template, tr
from bot.i18n.formats import listed

_NAMES = {
    "view_channel": Template("View Channel"),
    "send_messages": Template("Send Messages"),
    "send_messages_in_threads": Template("Send Messages in Threads"),
    "create_public_threads": Template("Create Public Threads"),
    "attach_files": Template("Attach Files"),
}
THREAD_MINUTES: Final = 10080  # a week, the longest that a quiet thread may stay open
MODERATOR = discord.Permissions(manage_messages=True)
NEEDED = discord.Permissions(**dict.fromkeys(_NAMES, True))


def lacking(granted: discord.Permissions, *, in_thread: bool, new_thread: bool = False) -> str | None:
    """A sentence that names what is missing, if anything is."""
    needed = ["view_channel", "send_messages_in_threads" if in_thread or new_thread else "send_messages"]
    needed += ["attach_files", "create_public_threads"] if new_thread else ["attach_files"]
    if missing := [f"**{_NAMES[name]()}**" for name in needed if not getattr(granted, name)]:
        return tr(
            "To run a game in this channel I need {permissions}. Ask a moderator to allow that.",
            permissions=listed(missing),
        )
    return None


def lacking_here(interaction: discord.Interaction, *, new_thread: bool = False) -> str | None:
    in_thread = isinstance(interaction.channel, discord.Thread)
    return lacking(interaction.app_permissions, in_thread=in_thread, new_thread=new_thread)


def lacking_in(channel: discord.abc.GuildChannel | discord.Thread) -> str | None:
    if isinstance(channel, discord.ForumChannel):
        # It has only threads. Its own method would hide Attach Files from whoever may not open one.
        return lacking(discord.abc.GuildChannel.permissions_for(channel, channel.guild.me), in_thread=True)
    return lacking(channel.permissions_for(channel.guild.me), in_thread=isinstance(channel, discord.Thread))


def why_no_ping(role: discord.Role | None, granted: discord.Permissions) -> str | None:
    if role is None:
        return tr("The role to ping for new tables no longer exists. Choose another with `/mod settings`.")
    if role.mentionable or granted.mention_everyone:
        return None
    return tr(
        "Discord does not let me ping {role}, so it is not told of new tables. "
        "A moderator can turn on **Allow anyone to mention this role** in its settings.",
        role=role.mention,
    )


async def shut_out_of(channel: object) -> str | None:
    """A private thread takes posts only from those who were added to it, whatever their permissions."""
    if isinstance(channel, discord.Thread) and channel.is_private():
        try:
            await channel.fetch_member(channel.guild.me.id)
        except (discord.NotFound, discord.Forbidden):
            return tr(
                "This thread is private, and I am not in it. Mention me in it to add me, and try again."
            )
    return None


async def require_permissions(interaction: discord.Interaction, *, new_thread: bool = False) -> None:
    refuse_if(lacking_here(interaction, new_thread=new_thread))
    if not new_thread:
        refuse_if(await shut_out_of(interaction.channel))
