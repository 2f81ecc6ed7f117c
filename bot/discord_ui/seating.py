"""What the `/game` commands and the lobby's buttons do."""

from collections.abc import Callable
from functools import partial

import discord

from bot.catalog import DEFAULT_LEVEL, GAMES
from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.permissions import require_permissions
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.visit import Visit
from bot.games.language import listed, matches
from bot.games.refusal import Refused
from bot.sessions import leaving, lobby
from bot.sessions.gate import ChannelBusy
from bot.sessions.table import Member, Status, Table


async def new(visit: Visit, game: str, thread: bool = False) -> Screen:
    interaction = visit.interaction
    require_permissions(interaction, new_thread=thread)
    channel = await _open_thread(visit, game) if thread else interaction.channel_id or 0
    try:
        await visit.gate.add(
            lobby.new_table(game, interaction.guild_id or 0, channel, visit.member, visit.gate.clock())
        )
    except ChannelBusy as busy:
        if _thread_parent(interaction) is None:
            raise
        offer = button("Open a thread", control_id("new-thread", "", game), "🧵", "primary")
        return say(f"{busy} `/play` shows it. Yours can have a thread of its own.", *rows([offer]))
    where = f" in <#{channel}>" if thread else ""
    return say(f"Your lobby is open{where}. Press **Start** when everyone has joined.")


async def new_in_thread(visit: Visit, game: str) -> Screen:
    return await new(visit, game, thread=True)


async def join(visit: Visit) -> Screen:
    return await _change(visit, lobby.join, "You have a seat. You will be pinged when the game starts.")


async def leave(visit: Visit) -> Screen:
    return await _change(visit, lobby.leave, "You have left the table.")


async def add_computer(visit: Visit, level: str = DEFAULT_LEVEL) -> Screen:
    return await _change(visit, partial(lobby.add_computer, level=level), "A computer joins.")


async def remove_computer(visit: Visit) -> Screen:
    return await _change(visit, lobby.remove_computer, "A computer leaves.")


async def switch_variant(visit: Visit, name: str) -> Screen:
    """`name` is a variant's key, or words of its name."""
    variants = (await visit.table()).kind.rules.VARIANTS
    named = [v for v in variants if name == v.key] or [v for v in variants if matches(name, v.name)]
    if len(named) != 1:
        names = listed([variant.name for variant in named or variants], "or")
        raise Refused(f"Name one variant: {names}." if variants else "This game has no variants.")
    return await _change(
        visit, partial(lobby.switch_variant, key=named[0].key), f"{named[0].name} is switched."
    )


async def start(visit: Visit) -> Screen:
    require_permissions(visit.interaction)
    return await _change(
        visit, lobby.start, "The game is on. Press **Play** under the board, or use `/play`."
    )


async def close_lobby(visit: Visit) -> Screen:
    """Apart from `cancel`, so that a late tap on a lobby can never end the game that it became."""
    return await _change(visit, lobby.close, "The lobby is closed.")


async def cancel(visit: Visit) -> Screen:
    return await _change(visit, leaving.cancel, "The game is cancelled, and the channel is free.")


async def ask_to_resign(visit: Visit) -> Screen:
    table = await visit.table()
    leaving.seat_to_resign(table, visit.member)
    outcome = (
        "You are the last person here, so the game ends"
        if len(table.people) == 1
        else "A computer takes your seat"
    )
    choices = [
        button("Resign", control_id("resign", table.id), style="danger"),
        button("Keep playing", control_id("play", table.id)),
    ]
    return say(f"**Resign?** {outcome}, and you cannot come back.", *rows(choices))


async def resign(visit: Visit) -> Screen:
    return await _change(visit, leaving.resign, "You have resigned.")


async def _change(visit: Visit, change: Callable[[Table, Member], None], confirmation: str) -> Screen:
    found = await visit.table()
    if not found.is_open and visit.interaction.message is None:
        raise Refused("There is no open game in this channel. Open one with `/game new`.")
    async with visit.gate.change(found.id) as table:
        change(table, visit.member)
    return Screen([confirmation], obvious=found.status is Status.LOBBY)


def _thread_parent(interaction: discord.Interaction) -> discord.TextChannel | None:
    channel = interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) and not parent.is_news() else None


async def _open_thread(visit: Visit, game: str) -> int:
    parent = _thread_parent(visit.interaction)
    if parent is None:
        raise Refused("I can open threads only in an ordinary text channel.")
    name = f"{GAMES[game].title}, {visit.member.name}’s table"
    try:
        return (await parent.create_thread(name=name[:100], type=discord.ChannelType.public_thread)).id
    except discord.HTTPException as error:
        raise Refused("Discord would not open a thread here. Try again, or use another channel.") from error
