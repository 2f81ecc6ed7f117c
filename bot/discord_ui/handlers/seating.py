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
from bot.i18n.formats import either
from bot.sessions.gate import require_room
from bot.sessions.model.log import Member
from bot.sessions.model.table import Status, Table
from bot.sessions.play import leaving, lobby

_SCORED = "The game is over, and is scored as it stands."


async def join(context: Context) -> Screen:
    if context.member.id not in (await context.table()).people:
        await require_room(context.store, context.guild, context.member.id, opening=False)
    return await change_table(
        context, leaving.join_or_take_seat, "You have a seat, and will be pinged when it is your turn."
    )


async def leave(context: Context) -> Screen:
    return await change_table(context, lobby.leave, "You have left the table.")


async def add_computer(context: Context, level: str = DEFAULT_LEVEL) -> Screen:
    return await change_table(context, partial(lobby.add_computer, level=level), "A computer joins.")


async def remove_computer(context: Context) -> Screen:
    return await change_table(context, lobby.remove_computer, "A computer leaves.")


async def switch_variant(context: Context, name: str) -> Screen:
    """`name` is a variant's key, or words of its name."""
    variants = (await context.table()).game.text.VARIANTS
    by_name = {title(): key for key, (title, _) in variants.items()}
    meant = [variants[name][0]()] if name in variants else named(name, list(by_name))
    if len(meant) != 1:
        names = either(meant or list(by_name))
        raise Refused(f"Name one variant: {names}." if variants else "This game has no variants.")
    switch = partial(lobby.switch_variant, key=by_name[meant[0]])
    return await change_table(context, switch, f"{meant[0]} is switched.")


async def start(context: Context) -> Screen:
    require_permissions(context.interaction)
    return await change_table(
        context, lobby.start, "The game is on. Press **Play** under the board, or use `/play`."
    )


async def close_lobby(context: Context) -> Screen:
    """Apart from `cancel`, so that a late tap on a lobby can never end the game that it became."""
    return await change_table(context, lobby.close, "The lobby is closed.")


async def cancel(context: Context) -> Screen:
    rated = (await context.table()).rated
    return await change_table(
        context, leaving.cancel, _SCORED if rated else "The game is cancelled, and the channel is free."
    )


async def ask_to_resign(context: Context) -> Screen:
    table = await context.table()
    leaving.seat_to_resign(table, context.member)
    if len(table.people) > 1:
        question = "**Resign?** A computer takes your seat, you rank last, and you cannot come back."
    elif table.rated:
        question = (
            "**End the game?** You are the last person here, so it is scored as it stands. "
            "Those who left before you rank last."
        )
    else:
        question = "**End the game?** You are the only person here, and it gets no score."
    choices = [
        button("Resign", control_id("resign", table.id), style="danger")
        if len(table.people) > 1
        else button("Resign and end the game", control_id("end", table.id), style="danger"),
        button("Keep playing", control_id("play", table.id)),
    ]
    return say(question, *rows(choices))


async def resign(context: Context) -> Screen:
    table = await context.table()
    scored = table.rated and len(table.people) == 1
    return await change_table(context, leaving.resign, _SCORED if scored else "You have resigned.")


async def change_table(
    context: Context, change: Callable[[Table, Member], None], confirmation: str
) -> Screen:
    found = await context.table()
    if not found.is_live and context.named_table is None:
        raise Refused("There is no open game in this channel. Open one with `/game new`.")
    async with context.gate.change(found.id) as table:
        change(table, context.member)
    return Screen([confirmation], obvious=found.status is Status.LOBBY)
