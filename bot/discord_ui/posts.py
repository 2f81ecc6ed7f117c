"""The jobs that write in a channel: its lobby, and a post for each finished turn."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import discord

from bot.discord_ui import public
from bot.discord_ui.screen import Screen, build, say
from bot.discord_ui.story import latest, news, story
from bot.sessions.gate import Gate
from bot.sessions.jobs import Hopeless
from bot.sessions.table import Chore, Job, Status, Table

_MOST_LINES = 20
_UNKNOWN_MESSAGE = 10008


class Posts:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def lobby(self, gate: Gate, table: Table, job: Job) -> None:
        screen, message = public.lobby_screen(table), table.lobby_message
        with _hopeless_if_shut_out():
            if not (message and await self._edit(table, message, screen)) and table.status is Status.LOBBY:
                message = await self._send(table, screen, job)
        async with gate.change(table.id) as current:
            current.lobby_message = message
            current.finish(Chore.LOBBY, job)

    async def turn(self, gate: Gate, table: Table, job: Job) -> None:
        entries = await gate.store.entries(table, table.posted, table.announced)
        pinged: list[int] = []
        if table.status is Status.CANCELLED:
            screen, turn = say(news(table, entries[-1])), None
        else:
            parts, turn = public.board_parts(table, latest(story(table, entries), _MOST_LINES)), table.turn
            if table.status is Status.FINISHED:
                pinged = table.people
                parts.append(f"-# Thank you for playing, {' '.join(f'<@{user}>' for user in pinged)}")
            elif turn != table.pinged_turn and (
                seats := [s for s in table.to_act if not table.seats[s].level]
            ):
                pinged = [table.seats[seat].user or 0 for seat in seats]
                parts.append(public.call_to_play(table, seats))
            else:
                parts.append(public.awaited(table))
            screen = Screen([*parts, *public.play_row(table)])
        with _hopeless_if_shut_out():
            await self._send(table, screen, job, pinged)
        async with gate.change(table.id) as current:
            current.posted, current.pinged_turn = table.announced, turn
            current.finish(Chore.POST, job)

    async def _send(self, table: Table, screen: Screen, job: Job, pinged: Sequence[int] = ()) -> int:
        view, files = await build(screen)
        mentions = discord.AllowedMentions(users=[discord.Object(user) for user in pinged])
        channel = self._client.get_partial_messageable(table.channel)
        return (await channel.send(view=view, files=files, nonce=job.nonce, allowed_mentions=mentions)).id

    async def _edit(self, table: Table, message: int, screen: Screen) -> bool:
        """Whether the message was still there."""
        view, _ = await build(screen)
        try:
            await (
                self._client.get_partial_messageable(table.channel)
                .get_partial_message(message)
                .edit(view=view)
            )
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
            return False
        return True


@contextmanager
def _hopeless_if_shut_out() -> Iterator[None]:
    """Discord bans a bot that keeps asking for what it may not have."""
    try:
        yield
    except (discord.Forbidden, discord.NotFound) as error:
        raise Hopeless(str(error)) from error
