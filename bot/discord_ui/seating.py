"""Taking, leaving and arranging seats, by command or by button."""

from collections.abc import Callable
from functools import partial

from bot.catalog import DEFAULT_LEVEL
from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.permissions import require_permissions
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.visit import Visit
from bot.games.language import listed, named
from bot.games.refusal import Refused
from bot.sessions import leaving, lobby
from bot.sessions.gate import require_room
from bot.sessions.log import Member
from bot.sessions.table import Status, Table

_SCORED = "The game is over, and is scored as it stands."


async def join(visit: Visit) -> Screen:
    if visit.member.id not in (await visit.table()).people:
        await require_room(visit.store, visit.guild, visit.member.id, opening=False)
    return await change_table(
        visit, leaving.join_or_take_seat, "You have a seat, and will be pinged when it is your turn."
    )


async def leave(visit: Visit) -> Screen:
    return await change_table(visit, lobby.leave, "You have left the table.")


async def add_computer(visit: Visit, level: str = DEFAULT_LEVEL) -> Screen:
    return await change_table(visit, partial(lobby.add_computer, level=level), "A computer joins.")


async def remove_computer(visit: Visit) -> Screen:
    return await change_table(visit, lobby.remove_computer, "A computer leaves.")


async def switch_variant(visit: Visit, name: str) -> Screen:
    """`name` is a variant's key, or words of its name."""
    variants = (await visit.table()).kind.rules.VARIANTS
    by_name = {variant.name: variant for variant in variants}
    meant = [v.name for v in variants if name == v.key] or named(name, list(by_name))
    if len(meant) != 1:
        names = listed(meant or list(by_name), "or")
        raise Refused(f"Name one variant: {names}." if variants else "This game has no variants.")
    switch = partial(lobby.switch_variant, key=by_name[meant[0]].key)
    return await change_table(visit, switch, f"{meant[0]} is switched.")


async def start(visit: Visit) -> Screen:
    require_permissions(visit.interaction)
    return await change_table(
        visit, lobby.start, "The game is on. Press **Play** under the board, or use `/play`."
    )


async def close_lobby(visit: Visit) -> Screen:
    """Apart from `cancel`, so that a late tap on a lobby can never end the game that it became."""
    return await change_table(visit, lobby.close, "The lobby is closed.")


async def cancel(visit: Visit) -> Screen:
    rated = (await visit.table()).rated
    return await change_table(
        visit, leaving.cancel, _SCORED if rated else "The game is cancelled, and the channel is free."
    )


async def ask_to_resign(visit: Visit) -> Screen:
    table = await visit.table()
    leaving.seat_to_resign(table, visit.member)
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


async def resign(visit: Visit) -> Screen:
    table = await visit.table()
    scored = table.rated and len(table.people) == 1
    return await change_table(visit, leaving.resign, _SCORED if scored else "You have resigned.")


async def change_table(visit: Visit, change: Callable[[Table, Member], None], confirmation: str) -> Screen:
    found = await visit.table()
    if not found.is_live and visit.named_table is None:
        raise Refused("There is no open game in this channel. Open one with `/game new`.")
    async with visit.gate.change(found.id) as table:
        change(table, visit.member)
    return Screen([confirmation], obvious=found.status is Status.LOBBY)
