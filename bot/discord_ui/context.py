"""One interaction: who made it, about which table, and the private answer that they always get."""

import asyncio
import logging
import re
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Concatenate, Final, ParamSpec, Protocol, cast
from weakref import WeakValueDictionary

import discord

from bot.discord_ui.health import Health
from bot.discord_ui.messages.names import link_to
from bot.discord_ui.messages.screen import Screen, drawn, say
from bot.discord_ui.responses import DEFER_AFTER, NETWORK_FAULTS, Expired, Responder
from bot.discord_ui.shown_turns import ShownTurns
from bot.discord_ui.throttle import Throttle
from bot.discord_ui.visibility import Access, may_look_at
from bot.games.reader.spelling import folded
from bot.games.refusal import Refused
from bot.i18n import in_every_language, speaking, tr
from bot.sessions.gate import Gate
from bot.sessions.maps import MapLibrary
from bot.sessions.model.lesson import Lesson, table_of
from bot.sessions.model.log import Member
from bot.sessions.model.preferences import USUAL, Preferences
from bot.sessions.model.table import Damaged, Pause, Status, Table
from bot.sessions.play import repairs
from bot.sessions.play.status import pause
from bot.sessions.records.locales import remember_locale
from bot.sessions.records.nicknames import Nicknames
from bot.sessions.workers.pacing import calling_for

log = logging.getLogger(__name__)

P = ParamSpec("P")

# Alone, or as a suggestion's label, which a phone may send in place of its value.
_GAME_NUMBER = re.compile(r"(?:[^·]+· \D*|(?P<word>[^\W\d]+))?\s*#?\s*(?P<number>\d{1,15})\.?(?: ·.*)?")
_LESSON_NUMBER = re.compile(r"-(\d{1,15})")


def _game_number(typed: str) -> int | None:
    """The word for a game may be copied from a post, which is in the server's language."""
    found = _GAME_NUMBER.fullmatch(typed.strip())
    if found and found["word"]:
        known = in_every_language(lambda: folded(tr("Game {number}", number="")))
        found = found if folded(found["word"]) in known else None
    return int(found["number"]) if found else None


class Services(Protocol):
    gate: Gate
    maps: MapLibrary
    throttle: Throttle
    health: Health
    nicknames: Nicknames
    access: Access
    shown_turns: ShownTurns
    opening: WeakValueDictionary[int, asyncio.Lock]  # by channel, server or member
    announce: Callable[[int, Screen, str], Awaitable[object]]  # in a channel, with a nonce


class Reach(Enum):
    """From where a player can act on their game."""

    SERVER = auto()
    ANYWHERE = auto()  # a DM too, once Discord confirms that they could have played in its channel
    ANYWHERE_AS_BEFORE = auto()  # the same, but a recent confirmation will do


class Context:
    def __init__(
        self, interaction: discord.Interaction, table: str | None = None, reach: Reach = Reach.SERVER
    ) -> None:
        """`table` is a game's number, from a control or as typed. Without it, the channel's is meant."""
        self.interaction, self.services = interaction, cast(Services, interaction.client)
        self.gate, self.store = self.services.gate, self.services.gate.store
        self.member = Member(interaction.user.id, interaction.user.display_name)
        self.guild, self.channel = interaction.guild_id or 0, interaction.channel_id or 0
        self.locale: str = interaction.locale.value
        self.named_table: Final = table
        self._reach, self._responder = reach, Responder(interaction, self.services.health)
        self._admitted = False  # by the throttle
        self.acknowledge = self._responder.acknowledge
        self.answered: asyncio.Future[bool] = asyncio.Future()  # whether the handler's screen reached Discord

    async def show(self, screen: Screen) -> None:
        await self._responder.send(await drawn(self.gate, screen))

    def one_at_a_time(self, subject: int) -> asyncio.Lock:
        """For work that takes a request, where the database alone cannot tell that a tap is a repeat."""
        return self.services.opening.setdefault(subject, asyncio.Lock())

    async def find_table(self, named: str | None = None) -> Table | None:
        """Only its own players reach a table from outside its server."""
        if (named := named or self.named_table) is None:
            return await self.store.tables.in_channel(self.channel)
        if self._lesson_number:
            return await self.table_of(await self.lesson())
        table = await self.store.tables.get(number) if (number := _game_number(named)) else None
        if table is None or table.channel == self.channel:
            return table
        has_played = any(holder.id == self.member.id for holder in table.holders)
        if has_played and self._reach is not Reach.SERVER:
            await self.services.access.require(self.interaction, table, afresh=self._reach is Reach.ANYWHERE)
            return table
        if has_played and table.guild != self.guild:
            if table.is_live and not table.has_channel:
                raise Refused(
                    tr(
                        "Use `/game resume game:{number}` in a channel of that game's server.",
                        number=table.id,
                    )
                )
            raise Refused(tr("That can only be done in the game's channel: {link}", link=link_to(table)))
        return table if table.guild == self.guild else None

    async def lesson(self) -> Lesson:
        """The one whose control was tapped. Nobody else's is ever found."""
        if lesson := await self.store.lessons.get(self.member.id, self._lesson_number):
            return lesson
        raise Refused(tr("That lesson has lapsed, or was begun again. `/learn` brings up the latest."))

    async def table_of(self, lesson: Lesson) -> Table:
        table = table_of(lesson, self.member)
        table.preferences = {self.member.id: await self.store.people.preferences(self.member.id)}
        return table

    @property
    def _lesson_number(self) -> int:
        """Only a control leads to a lesson, so commands always mean a real game."""
        found = self.interaction.message and _LESSON_NUMBER.fullmatch(self.named_table or "")
        return int(found[1]) if found else 0

    async def table(self, named: str | None = None) -> Table:
        if table := await self.find_table(named):
            return table
        if named or self.named_table:
            raise Refused(
                tr("This server has no game of that number.")
                if self.guild
                else tr("You have no seat in that game.")
            )
        raise Refused(tr("There is no game in this channel. Open one with `/game new`."))

    async def started_table(self) -> Table:
        """Where the channel has only a lobby, the game that finished before it."""
        table = await self.table()
        if self.named_table is None and table.snapshot is None:
            return await self.store.tables.finished_in(self.channel) or table
        return table

    async def finished_table(self, named: str | None = None) -> Table:
        """The one named, or the channel's latest to finish, whatever has been opened there since."""
        if not (named or self.named_table) and (table := await self.store.tables.finished_in(self.channel)):
            return table
        table = await self.table(named)
        if not await may_look_at(self.interaction, table):
            raise Refused(tr("That game is in a channel that you cannot see, so only its players can look."))
        if table.status is not Status.FINISHED:
            raise Refused(tr("That is only for finished games. `/game history` lists them."))
        return table

    async def answer(
        self,
        handler: Callable[Concatenate["Context", P], Awaitable[Screen]],
        *arguments: P.args,
        **options: P.kwargs,
    ) -> None:
        """Send what the handler returns, or why it refused. Only a slow answer is deferred."""
        with self.services.health.answering():
            work = asyncio.create_task(self._in_their_language(lambda: handler(self, *arguments, **options)))
            try:
                if not (await asyncio.wait([work], timeout=DEFER_AFTER))[0]:
                    await self.acknowledge()
                await work
            except (Expired, *NETWORK_FAULTS) as error:
                log.warning("An answer did not reach Discord: %s", type(error.__cause__ or error).__name__)
                await asyncio.gather(work, return_exceptions=True)

    async def reader(self) -> Preferences:
        """Their preferences, for their language. If the database fails, Discord's will do to say so."""
        with suppress(sqlite3.Error):
            return await self.store.people.preferences(self.member.id)
        return USUAL

    async def _in_their_language(self, handler: Callable[[], Awaitable[Screen]]) -> None:
        known = await self.reader()
        with speaking(known.language or self.locale):
            await self._answer(handler)
        if self._admitted and known.seen_in(self.locale) != known:
            await remember_locale(self.gate, self.member.id, self.locale)  # last, so that no tap waits for it

    async def _answer(self, handler: Callable[[], Awaitable[Screen]]) -> None:
        try:
            if self.services.health.closing:
                raise Refused(tr("The bot is restarting, so that did nothing. Try again in a moment."))
            with self.services.throttle.serving(self.member.id), calling_for(self.guild or self.member.id):
                self._admitted = True
                await self.services.nicknames.refresh(self.gate, self.guild, self.member)
                await self.show(await handler())
                self.answered.set_result(True)
        except Refused as refusal:
            await self._responder.send(say(str(refusal)), apart=True)
            if isinstance(refusal, Damaged):
                with suppress(Refused):
                    async with self.gate.change(refusal.table_id) as table:
                        pause(table, Pause.DAMAGED)
        except Expired:
            raise
        except Exception as error:
            if isinstance(error, NETWORK_FAULTS):
                log.warning("A request to Discord failed: %s", error)
            else:
                log.exception("An interaction failed")
            apology = tr(
                "Something went wrong on our side. "
                "Nothing that was confirmed is lost: `/play` shows where you stand."
            )
            with suppress(Exception):  # damage may have caused it
                found = await self.find_table()
                if found and found.is_lesson:
                    apology = tr("Something went wrong on our side. `/learn` brings your lesson back.")
                elif found and await repairs.needed(self.gate, found, suspect=True):
                    apology = str(Damaged(found))
            await self._responder.send(say(apology), apart=True)
        finally:
            if not self.answered.done():
                self.answered.set_result(False)
