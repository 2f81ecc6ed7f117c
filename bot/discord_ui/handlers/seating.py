"""Taking, leaving and arranging seats, by command or by button."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.catalog import DEFAULT_LEVEL
from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import require_moderator
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.finding import seated
from bot.discord_ui.messages.names import shown_name
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.permissions import require_permissions
from bot.discord_ui.visibility import may_look_at, sees
from bot.games.reader.spelling import named_by
from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.i18n.formats import either
from bot.sessions.gate import require_not_barred
from bot.sessions.model.lobby import Call
from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.table import Status, Table
from bot.sessions.play import leaving, lobby, pestering
from bot.sessions.records.results import audit
from bot.sessions.store import Store

_SCORED = Template("The game is over, and is scored as it stands.")
_BEGUN = Template("The game is on. Press **Play** under the board, or use `/play`.")


async def join(context: Context, found: Table | None = None) -> Screen:
    found = found or await _table(context)
    _require_open(context, found)
    if context.guild and not await may_look_at(context.interaction, found):
        raise Refused(tr("That table is in a channel that you cannot see."))
    table = await sit(context, found, leaving.join_or_take_seat)
    if table.channel != context.channel:
        return seated(table)
    confirmation = tr("You have a seat, and will be pinged when it is your turn.")
    return Screen([confirmation], redundant=found.status is Status.LOBBY)


async def sit(context: Context, found: Table, take: Callable[[Table, Member], None]) -> Table:
    member = context.member
    if not context.guild:  # a DM does not give their name on the server
        names = {guest.user: guest.name for guest in found.lobby.invitations}
        member = Member(member.id, names.get(member.id, member.name))

    async def accepted(store: Store) -> None:
        await store.quotas.refill(found.guild, pestering.invitations(found.guild, found.host, member.id))

    async with context.gate.change(found.id, also=accepted) as table:
        take(table, member)
    return table


async def decline(context: Context) -> Screen:
    async with context.gate.change((await _table(context)).id) as table:
        lobby.decline(table, context.member)
    return say(tr("You have declined, and the seat is free for someone else."))


async def invite(context: Context, member: discord.Member) -> Screen:
    found = await context.table()
    _require_open(context, found)
    moderator = await _as_moderator(context, found)
    allowed = moderator or context.member.id == found.host  # nobody else learns who is barred
    guest = await as_guest(context, member, found.channel) if allowed else Member(member.id, "")

    async def also(store: Store) -> None:
        await pestering.limit_invitation(store, table, context.member.id, guest.id)
        await store.tables.update(table)  # that may have dropped the ping
        if moderator:
            await _auditing(context, found, Kind.INVITED, guest)(store)

    async with context.gate.change(found.id, also=also) as table:
        lobby.invite(table, context.member, guest, moderator=moderator)
    return say(invitation_in_words(table, guest))


async def as_guest(context: Context, member: discord.Member, channel: int) -> Member:
    """Someone who may be invited to a table in that channel."""
    guest = Member(member.id, member.display_name)
    if member.bot:
        raise Refused(tr("A bot cannot take a seat."))
    await require_not_barred(context.store, context.guild, guest.id)
    if not await sees(member, channel):
        raise Refused(
            tr(
                "**{name}** cannot see <#{channel}>, so they could not play.",
                name=shown_name(guest),
                channel=channel,
            )
        )
    return guest


def invitation_in_words(table: Table, guest: Member) -> str:
    sentence = (
        Template("**{name}** is invited, and a seat is held for a day.")
        if table.lobby.calls.get(guest.id) is Call.INVITED
        else Template(
            "A seat is held for **{name}** for a day. They were invited before, so they get no ping."
        )
    )
    return sentence(name=shown_name(guest))


async def remove(context: Context, player: Member) -> Screen:
    found = await context.table()
    _require_open(context, found)
    moderator = await _as_moderator(context, found)
    also = _auditing(context, found, Kind.REMOVED, player) if moderator else None
    async with context.gate.change(found.id, also) as table:
        lobby.remove(table, context.member, player.id, moderator=moderator)
    return say(tr("**{name}** is removed, and can come back only if invited.", name=shown_name(player)))


async def leave(context: Context) -> Screen:
    return await change_table(context, lobby.leave, tr("You have left the table."))


async def add_computer(context: Context, level: str = DEFAULT_LEVEL) -> Screen:
    return await change_table(context, partial(lobby.add_computer, level=level), tr("A computer joins."))


async def remove_computer(context: Context) -> Screen:
    return await change_table(context, lobby.remove_computer, tr("A computer leaves."))


async def switch_variant(context: Context, name: str) -> Screen:
    """`name` is a variant's key, or words of its name."""
    if not (variants := (await context.table()).game.text.VARIANTS):
        raise Refused(tr("This game has no variants."))
    by_name = {title(): key for key, (title, _) in variants.items()}
    spellings = [(text, title()) for title, _ in variants.values() for text in (title(), title.message)]
    meant = [variants[name][0]()] if name in variants else named_by(name, spellings)
    if len(meant) != 1:
        raise Refused(tr("Name one variant: {names}.", names=either(meant or list(by_name))))
    switch = partial(lobby.switch_variant, key=by_name[meant[0]])
    return await change_table(context, switch, tr("{variant} is switched.", variant=meant[0]))


async def start(context: Context) -> Screen:
    if context.guild:
        await require_permissions(context.interaction)
    found = await _table(context)
    _require_open(context, found)
    moderator = await _as_moderator(context, found)
    also = _auditing(context, found, Kind.STARTED, None) if moderator else None
    async with context.gate.change(found.id, also) as table:
        lobby.start(table, context.member, moderator=moderator)
    if table.channel != context.channel:
        return seated(table)
    return Screen([_BEGUN()], redundant=True)


async def close_lobby(context: Context) -> Screen:
    """Apart from `cancel`, so that a late tap on a lobby can never end the game that it became."""
    return await change_table(context, lobby.close, tr("The lobby is closed."))


async def cancel(context: Context) -> Screen:
    table = await context.table()
    confirmation = _SCORED() if table.rated else tr("The game is cancelled, and the channel is free.")
    return await change_table(context, leaving.cancel, confirmation, table)


async def ask_to_resign(context: Context) -> Screen:
    leaving.seat_to_resign(table := await context.table(), context.member)
    label, verb = tr("Resign and end the game"), "end"
    if len(table.people) > 1:
        label, verb = tr("Resign"), "resign"
        question = tr("**Resign?** A computer takes your seat, you rank last, and you cannot come back.")
    elif table.rated:
        question = tr(
            "**End the game?** You are the last person here, so it is scored as it stands. "
            "Those who left before you rank last."
        )
    else:
        question = tr("**End the game?** You are the only person here, and it gets no score.")
    resigning = button(label, control_id(verb, table.id), style="danger")
    return say(question, *rows([resigning, button(tr("Keep playing"), control_id("play", table.id))]))


async def resign(context: Context) -> Screen:
    table = await context.table()
    confirmation = _SCORED() if table.rated and len(table.people) == 1 else tr("You have resigned.")
    return await change_table(context, leaving.resign, confirmation, table)


async def change_table(
    context: Context, change: Callable[[Table, Member], None], confirmation: str, found: Table | None = None
) -> Screen:
    found = found or await context.table()
    _require_open(context, found)
    async with context.gate.change(found.id) as table:
        change(table, context.member)
    return Screen([confirmation], redundant=found.status is Status.LOBBY)


def _require_open(context: Context, table: Table) -> None:
    if not table.is_live and context.named_table is None:
        raise Refused(tr("There is no open game in this channel. Open one with `/game new`."))


async def _table(context: Context) -> Table:
    """A lobby's ping can be answered in a DM, by those whom it has a seat for."""
    if context.guild or not (context.named_table or "").isdecimal():
        return await context.table()
    table = await context.store.tables.get(int(context.named_table or 0))
    if table is None or context.member.id not in (*table.people, *table.lobby.invited):
        raise Refused(tr("No seat is held for you there any more. If it has room, join it in its channel."))
    await context.services.access.require(context.interaction, table, afresh=True)
    return table


async def _as_moderator(context: Context, table: Table) -> bool:
    """Whether they act as one: a host needs no such right."""
    try:
        await require_moderator(context, table)
    except Refused:
        return False
    return context.member.id != table.host


def _auditing(
    context: Context, table: Table, kind: Kind, who: Member | None
) -> Callable[[Store], Awaitable[None]]:
    async def write(store: Store) -> None:
        await audit(store, table.guild, table.id, kind, News(who, by=context.member))
        context.gate.wake(context.gate.clock())

    return write
