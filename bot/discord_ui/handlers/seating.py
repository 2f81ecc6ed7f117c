"""Taking, leaving and arranging seats, by command or by button."""

from collections.abc import Callable
from functools import partial

from bot.catalog import DEFAULT_LEVEL
from bot.discord_ui.context import Context
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.permissions import require_permissions
from bot.games.reader.spelling import named
from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.i18n.formats import either
from bot.sessions.gate import require_room
from bot.sessions.model.log import Member
from bot.sessions.model.table import Status, Table
from bot.sessions.play import leaving, lobby

_SCORED = Template("The game is over, and is scored as it stands.")


async def join(context: Context, table: Table | None = None) -> Screen:
    table = table or await context.table()
    if context.member.id not in table.people:
        await require_room(context.store, context.guild, context.member.id, opening=False)
    confirmation = tr("You have a seat, and will be pinged when it is your turn.")
    return await change_table(context, leaving.join_or_take_seat, confirmation, table)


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
    meant = [variants[name][0]()] if name in variants else named(name, list(by_name))
    if len(meant) != 1:
        raise Refused(tr("Name one variant: {names}.", names=either(meant or list(by_name))))
    switch = partial(lobby.switch_variant, key=by_name[meant[0]])
    return await change_table(context, switch, tr("{variant} is switched.", variant=meant[0]))


async def start(context: Context) -> Screen:
    await require_permissions(context.interaction)
    return await change_table(
        context, lobby.start, tr("The game is on. Press **Play** under the board, or use `/play`.")
    )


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
    if not found.is_live and context.named_table is None:
        raise Refused(tr("There is no open game in this channel. Open one with `/game new`."))
    async with context.gate.change(found.id) as table:
        change(table, context.member)
    return Screen([confirmation], redundant=found.status is Status.LOBBY)
