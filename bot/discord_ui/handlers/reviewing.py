"""Review: the coach on a finished game. Everyone gets its course, and a player their own decisions."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.catalog import View
from bot.discord_ui.context import Context
from bot.discord_ui.messages import review as screens
from bot.discord_ui.messages.menu_controls import Place
from bot.discord_ui.messages.screen import ALREADY_SHOWN, Screen
from bot.discord_ui.responses import NETWORK_FAULTS, Expired
from bot.games.menus import Menu, follow
from bot.i18n import current, tr
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import Table
from bot.sessions.play.turns import Step
from bot.sessions.review.looks import Setting
from bot.sessions.review.model import Review, Verdict
from bot.sessions.store.reviews import NOBODYS
from bot.sessions.workers import painter, reviewer

_VERDICT_COST = 10  # in taps
_LONGEST_ANSWER = 6  # seconds; after that nothing waits for a review, and it edits its message by itself


async def overview(context: Context) -> Screen:
    table = await _finished(context)
    if review := await reviewer.kept(context.gate, table, context.member.id):
        return await _overview(context, table, review)
    making = reviewer.begin(context.gate, table, context.member.id)
    progress = _Progress(context, table, making)
    making.watch(context.member.id, progress.update)
    await progress.update()
    either: list[asyncio.Future[Any]] = [making.outcome, progress.is_slow]
    await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    await progress.update()
    return ALREADY_SHOWN


async def mistake(context: Context, move: int, *, marked: bool) -> Screen:
    table = await _finished(context)
    if (named := await _named(context, table, move)) is None:
        return await overview(context)
    review, found = named
    advice, in_words = await reviewer.advice_on(table, found), await _in_words(context)
    return screens.mistake_screen(table, review, found, advice, in_words=in_words, marked=marked)


async def details(context: Context, move: int, page: int) -> Screen:
    table = await _finished(context)
    if (named := await _named(context, table, move)) is None:
        return await overview(context)
    return screens.details_screen(table, named[1], max(0, page), in_words=await _in_words(context))


async def try_again(context: Context, step: Step, page: int) -> Screen:
    table = await _finished(context)
    if (named := await _named(context, table, step.prompt)) is None:
        return await overview(context)
    review, found = named
    view = Setting(table.key, table.edition).view(found.decision)
    outcome = follow(table.game.menus.compose(view), step.picks)
    if isinstance(outcome, Menu):
        place = Place("try", table.id, step, page)
        return screens.menu_screen(table, found, outcome, place, in_words=await _in_words(context))
    tried = replace(found.decision, played=encode(outcome))
    if tried.played in (found.decision.played, found.better):
        verdict = replace(found, decision=tried)
    else:
        context.services.throttle.admit(context.member.id, cost=_VERDICT_COST)
        verdict = await reviewer.verdict_on(table, tried)
    return screens.verdict_screen(table, review, found, verdict, await reviewer.advice_on(table, verdict))


async def view_tried(context: Context, step: Step) -> View | None:
    """The position that a menu of **Try again** is about, if the member's review names it."""
    table = await _finished(context)
    named = await _named(context, table, step.prompt)
    return Setting(table.key, table.edition).view(named[1].decision) if named else None


async def _overview(context: Context, table: Table, review: Review) -> Screen:
    chart = None if await _in_words(context) else await painter.chart(table.guild, review.course)
    played = reviewer.whose(table, context.member.id) != NOBODYS
    return screens.overview_screen(table, review, chart, played=played)


async def _in_words(context: Context) -> bool:
    return (await context.store.people.preferences(context.member.id)).text


async def _named(context: Context, table: Table, move: int) -> tuple[Review, Verdict] | None:
    """From the member's own review, whoever was given the control."""
    if (review := await reviewer.kept(context.gate, table, context.member.id)) is None:
        return None
    return next(((review, each) for each in review.mistakes if each.decision.move == move), None)


async def _finished(context: Context) -> Table:
    table = await context.finished_table()
    table.require_sound()
    return table


class _Progress:
    """Keeps an answer up to date with a review that is being made, until it shows the review."""

    def __init__(self, context: Context, table: Table, making: reviewer.Making) -> None:
        self._context, self._table, self._making = context, table, making
        self._lock, self._began = asyncio.Lock(), time.perf_counter()
        self._shown: tuple[bool, int | None] | None = None
        self.is_slow = asyncio.Future[None]()

    async def update(self) -> None:
        if time.perf_counter() - self._began >= _LONGEST_ANSWER and not self.is_slow.done():
            self.is_slow.set_result(None)
        async with self._lock:
            ended, stage = self._making.outcome.done(), screens.stage_of(self._making.done)
            if self._shown != (ended, stage):
                with suppress(Expired, *NETWORK_FAULTS):  # the next may arrive, and there is Refresh
                    screen = await self._result() if ended else screens.progress_screen(self._table, stage)
                    await self._context.show(screen)
                    self._shown = ended, stage

    async def _result(self) -> Screen:
        if self._making.outcome.cancelled():
            why = tr("The bot is restarting, so your review was not finished. Ask again in a moment.")
        elif isinstance(outcome := self._making.outcome.result(), Review):
            return await _overview(self._context, self._table, outcome)
        elif outcome and self._making.language is current():  # spectators share one, whatever they read
            why = str(outcome)
        else:
            why = tr("Something went wrong on our side, so your review was not finished.")
        return screens.unfinished_screen(self._table, why)
