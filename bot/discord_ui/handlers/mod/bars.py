"""Barring a member from the server's tables, and the list of those who are."""

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import require_moderator
from bot.discord_ui.messages.controls import page_turners
from bot.discord_ui.messages.names import shown_name
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import dated
from bot.games.refusal import Refused
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import lines, listed
from bot.sessions.model.log import Authority, Member
from bot.sessions.play import barring

_PER_PAGE = 15


async def bar(context: Context, member: Member, reason: str | None) -> Screen:
    authority = await _authority(context, reason)
    if member.id == context.member.id:
        raise Refused(tr("You cannot bar yourself."))
    if await barring.bar(context.gate, context.guild, member, authority):
        sentence = Template(
            "**{name}** is barred: they can take no seat on this server, and have lost any in its lobbies."
        )
    else:
        sentence = Template("**{name}** was already barred.")
    tables = await context.store.tables.of_person(member.id)
    running = [str(table.id) for table in tables if table.guild == context.guild and table.snapshot]
    left = ntr(
        "They still play in game {numbers}. `/mod replace` gives that seat to someone else.",
        "They still play in games {numbers}. `/mod replace` gives those seats to others.",
        len(running),
        numbers=listed(running),
    )
    return say(lines(sentence(name=shown_name(member)), left if running else ""))


async def unbar(context: Context, member: Member, reason: str | None) -> Screen:
    await barring.unbar(context.gate, context.guild, member, await _authority(context, reason))
    return say(tr("**{name}** may play on this server again.", name=shown_name(member)))


async def list_bars(context: Context, page: int) -> Screen:
    await require_moderator(context)
    found = await context.store.bars.latest(context.guild, _PER_PAGE + 1, (page - 1) * _PER_PAGE)
    entries = [
        f"- **{shown_name(member)}**" + (f" <@{member.id}>" if member.id else "") + f" · {dated(since)}"
        for member, since in found[:_PER_PAGE]
    ]
    return say(
        lines("### " + tr("Barred, the latest first"), *(entries or [tr("Nobody.")])),
        *page_turners(page, len(found) > _PER_PAGE, "mod-bars", ""),
    )


async def _authority(context: Context, reason: str | None) -> Authority:
    await require_moderator(context)
    return Authority(context.member, " ".join((reason or "").split()))
