"""Posting a result, a replay, stats or the leaderboard in the channel.

What is posted is made afresh from what spectators may see, and never copied from the private message.
"""

from hashlib import sha256

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.handlers import archive
from bot.discord_ui.handlers.person import records
from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import rows
from bot.discord_ui.messages.names import shown_name, title_of
from bot.discord_ui.messages.screen import Screen, drawn, say
from bot.discord_ui.messages.sharing import share_button
from bot.discord_ui.messages.times import relative
from bot.discord_ui.permissions import lacking_here
from bot.discord_ui.visibility import readers_may_see
from bot.games.refusal import Refused
from bot.i18n import current, speaking, tr
from bot.sessions.model.fingerprints import fingerprint
from bot.sessions.model.log import Member
from bot.sessions.model.pace import DAY, MINUTE
from bot.sessions.model.table import Table
from bot.sessions.store.quotas import Quota
from bot.sessions.workers.scheduler import CannotPost, Unreachable

_SHARES, _WITHIN = 5, 10 * MINUTE  # for each member
_REMEMBERED = 30 * DAY  # longer than a client keeps a private message


async def stats(context: Context, member: Member) -> Screen:
    screen = await records.stats(context, member)
    own = share_button(context.guild, None, "stats", "") if member.id == context.member.id else []
    return Screen([*screen.parts, *rows(own)])


async def leaderboard(context: Context, game: str | None) -> Screen:
    screen = await records.leaderboard(context, game)
    return Screen([*screen.parts, *rows(share_button(context.guild, None, "leaderboard", game or ""))])


async def share(context: Context, what: str, detail: str) -> Screen:
    _require_rights(context.interaction)
    table = await context.finished_table() if context.named_table else None
    if table and not readers_may_see(context.interaction.channel, table.channel, table.parent):
        raise Refused(
            tr(
                "Not everyone who reads this channel can see that game's. Share it in {channel}.",
                channel=f"<#{table.channel}>",
            )
        )
    message, guild = context.interaction.message, context.guild
    tapped = sha256(repr((message and message.id, table and table.id, what, detail)).encode()).hexdigest()[
        :20
    ]
    once = Quota(f"shared {tapped}", 1, _REMEMBERED)
    rate = Quota(f"share {fingerprint(guild, context.member.id)}", _SHARES, _WITHIN)
    await context.acknowledge(thinking=True)  # the answer then leaves the tapped message as it is
    async with context.one_at_a_time(context.member.id):
        if await context.store.quotas.spent_until(guild, once):
            return say(tr("You have shared that already."))
        if until := await context.store.quotas.spent_until(guild, rate):
            raise Refused(tr("You have shared a lot just now. Try again {time}.", time=relative(until)))
        await _post(context, table, what, detail, nonce=tapped)
        async with context.gate.writing() as store:
            await store.quotas.take(guild, once)
            await store.quotas.take(guild, rate)
    return say(tr("It is shared in this channel."))


def _require_rights(interaction: discord.Interaction) -> None:
    theirs, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    if not (
        interaction.guild_id and (theirs.send_messages_in_threads if in_thread else theirs.send_messages)
    ):
        raise Refused(tr("You cannot send messages in this channel, so you cannot share here."))
    if lacking_here(interaction):
        raise Refused(tr("I may not post in this channel. A moderator can see why with `/mod check`."))


async def _post(context: Context, table: Table | None, what: str, detail: str, nonce: str) -> None:
    language = await context.store.servers.language(context.guild)  # the whole channel reads it
    try:
        with speaking(language):
            credit = "-# " + tr("Shared by **{name}**", name=shown_name(context.member))
            content = await _content(context, table, what, detail)
            screen = await drawn(context.gate, Screen([credit, *content.parts]))
            await context.services.announce(context.channel, screen, nonce)
    except Refused:
        if language is not current():
            await _content(context, table, what, detail)  # to be refused in their own language
        raise
    except (CannotPost, Unreachable) as error:
        raise Refused(tr("Discord did not take the post, so nothing was shared. Try again later.")) from error


async def _content(context: Context, table: Table | None, what: str, detail: str) -> Screen:
    if table is None:
        if what == "stats":
            return await records.stats(context, context.member)
        board = await records.leaderboard(context, detail or None)
        return Screen(["## " + tr("Leaderboard"), *board.parts])
    if what == "replay":
        return await archive.animated(context, table)
    # Not headed "Final score", which marks the last post of this channel's own game.
    parts = (
        (await archive.after_turn(context, table, int(detail)))[0]
        if detail
        else public.board_parts(table)[1:]
    )
    return Screen([f"### {title_of(table)}", *parts])
