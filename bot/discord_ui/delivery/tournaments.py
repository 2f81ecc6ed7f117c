"""A tournament's threads, its announcements, and the messages that are kept current."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.discord_ui.delivery.faults import faults_named
from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.members import AT_ONCE, find_member, named_by_gateway
from bot.discord_ui.messages.screen import Screen
from bot.discord_ui.messages.tournaments import announcements
from bot.discord_ui.messages.tournaments.sign_up import sign_up_screen
from bot.discord_ui.messages.tournaments.standings import standings_screen
from bot.discord_ui.permissions import THREAD_MINUTES
from bot.i18n import in_every_language
from bot.sessions.gate import Gate
from bot.sessions.model.preferences import Pings
from bot.sessions.model.table import Pause
from bot.sessions.store import Store
from bot.sessions.store.queries import Clock
from bot.sessions.store.timers import Timer
from bot.sessions.tournaments.changing import changing
from bot.sessions.tournaments.cup import Board, Cup, Fixture
from bot.sessions.tournaments.directing import block, loaded
from bot.sessions.workers.pacing import Pacer
from bot.sessions.workers.scheduler import CannotPost, Unreachable

_GATEWAY_PATIENCE, _GATEWAY_WAIT = 5, 2.5  # seconds; waiting saves a request for each entrant
_BETWEEN_EDITS = 4  # seconds, in which changes pile up to share the next edit


class Channels:
    """The `Venue` of every tournament."""

    def __init__(self, client: discord.Client, sender: Sender, clock: Clock) -> None:
        self._client, self._sender, self._clock = client, sender, clock

    def reaches(self, guild: int) -> bool:
        found = self._client.get_guild(guild)
        return found is not None and not found.unavailable

    async def absent(self, guild: int, users: Collection[int]) -> set[int]:
        """The gateway names a hundred members at once. Whoever it leaves out is asked about singly."""
        server, unseen = self._guild(guild), set(users)
        with faults_named():
            for some in discord.utils.as_chunks(list(users), AT_ONCE):
                found = await named_by_gateway(
                    self._client, server, some, _GATEWAY_PATIENCE, wait=_GATEWAY_WAIT
                )
                unseen -= {member.id for member in found}
            return {user for user in unseen if await find_member(self._client, server, user) is None}

    async def open_thread(self, store: Store, cup: Cup, fixture: Fixture) -> int:
        """With its players in it. A thread has no nonce, so one that a lost reply left is looked for."""
        name, guild = announcements.thread_name(cup, fixture), self._guild(cup.guild)
        with faults_named():
            thread = await _unused_thread(store, guild, cup, fixture) if fixture.asked else None
            if thread is None:
                parent = guild.get_channel(cup.channel) or await guild.fetch_channel(cup.channel)
                if not isinstance(parent, discord.TextChannel):
                    raise CannotPost(Pause.REJECTED)
                thread = await parent.create_thread(
                    name=name, type=discord.ChannelType.public_thread, auto_archive_duration=THREAD_MINUTES
                )
        for user in filter(None, (cup.entries[number].member.id for number in fixture.match.entrants)):
            # Someone who cannot be added holds up nobody else.
            with suppress(CannotPost), faults_named(), suppress(discord.NotFound):
                await thread.add_user(discord.Object(user))
        return thread.id

    async def announce_round(self, store: Store, cup: Cup) -> None:
        await self._announce(store, cup, f"round-{len(cup.rounds)}", *announcements.round_begun(cup))

    async def announce_end(self, store: Store, cup: Cup) -> None:
        screen, named = await asyncio.to_thread(announcements.ended, cup)
        await self._announce(store, cup, f"end-{len(cup.endings)}", screen, named)

    async def _announce(self, store: Store, cup: Cup, nonce: str, screen: Screen, named: list[int]) -> None:
        """It asks nothing of those it names, so whoever wants no ping here and now gets none."""
        now, pinged = self._clock(), []
        for user in named:
            wishes = await store.people.preferences(user)
            if wishes.pings_at(now) is Pings.CHANNEL and wishes.awake_from(now) <= now:
                pinged.append(user)
        await self._sender.announce(cup.channel, screen, f"{cup.nonce}-{nonce}", pinged)

    def _guild(self, guild: int) -> discord.Guild:
        if (found := self._client.get_guild(guild)) is None:
            raise Unreachable(guild)
        return found


async def _unused_thread(
    store: Store, guild: discord.Guild, cup: Cup, fixture: Fixture
) -> discord.Thread | None:
    names = in_every_language(lambda: announcements.thread_name(cup, fixture))  # the server's may change
    for thread in await guild.active_threads():
        is_ours = (thread.parent_id, thread.owner_id) == (cup.channel, guild.me.id) and thread.name in names
        if is_ours and await store.tables.in_channel(thread.id) is None:
            return thread
    return None


async def show_boards(sender: Sender, pacer: Pacer, gate: Gate, number: int) -> None:
    if (cup := await loaded(gate, Timer.BOARDS, number)) is None:
        return
    shown: dict[Board, tuple[int | None, int]] = {}
    for board, changes in cup.unshown.items():
        try:
            shown[board] = await _show(sender, cup, board)
        except CannotPost as error:  # its next change tries again
            shown[board] = cup.messages.get(board), changes
            if error.why is Pause.CHANNEL_GONE:
                await block(gate, number, cup.channel, error.why)
    async with gate.writing(timers=True) as store, changing(store, number) as current:
        for board, (message, changes) in shown.items() if current.channel == cup.channel else ():
            if message:
                current.messages[board] = message
            if (left := current.unshown.pop(board) - changes) > 0:
                current.unshown[board] = left
    await pacer.rest(_BETWEEN_EDITS)


async def _show(sender: Sender, cup: Cup, board: Board) -> tuple[int | None, int]:
    """Returns the message, and how many changes it is sure to show: a nonce may bring an earlier attempt."""
    message, changes = cup.messages.get(board), cup.unshown[board]
    screen = await asyncio.to_thread(sign_up_screen if board is Board.SIGN_UP else standings_screen, cup)
    if message and await sender.edit(cup.channel, message, screen):
        return message, changes
    if board is Board.SIGN_UP and (cup.length or not cup.is_live):
        return None, changes
    nonce = f"{cup.nonce}-{board[:2]}-{(message or 0) % 10**10}"
    return (await sender.show(cup.channel, screen, nonce)).id, 1
