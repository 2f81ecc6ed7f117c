"""Review: the coach on a finished game. Everyone gets its course, and a player their own decisions."""

from contextlib import suppress

from msgspec.structs import replace

from bot.discord_ui.context import Context
from bot.discord_ui.messages import review as screens
from bot.discord_ui.messages.menu_controls import Place
from bot.discord_ui.messages.screen import Screen
from bot.discord_ui.responses import NETWORK_FAULTS
from bot.games.menus import Menu, follow
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import Table
from bot.sessions.play.turns import Step
from bot.sessions.review.looks import Setting
from bot.sessions.review.model import Review, Verdict
from bot.sessions.store.reviews import NOBODYS
from bot.sessions.workers import painter, reviewer

_VERDICT_COST = 10  # in taps


async def overview(context: Context) -> Screen:
    return await _overview(context, *await _reviewed(context))


async def mistake(context: Context, move: int, *, marked: bool) -> Screen:
    table, review = await _reviewed(context)
    if (found := _named(review, move)) is None:
        return await _overview(context, table, review)
    advice, in_words = await reviewer.advice_on(table, found), await _in_words(context)
    return screens.mistake_screen(table, review, found, advice, in_words=in_words, marked=marked)


async def try_again(context: Context, step: Step, page: int) -> Screen:
    """The position comes from the member's own review, whatever seat the control names."""
    table, review = await _reviewed(context)
    if (found := _named(review, step.prompt)) is None:
        return await _overview(context, table, review)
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


async def _overview(context: Context, table: Table, review: Review) -> Screen:
    chart = None if await _in_words(context) else await painter.chart(table.guild, review.course)
    played = reviewer.whose(table, context.member.id) != NOBODYS
    return screens.overview_screen(table, review, chart, played=played)


async def _in_words(context: Context) -> bool:
    return (await context.store.people.preferences(context.member.id)).text


def _named(review: Review, move: int) -> Verdict | None:
    return next((each for each in review.mistakes if each.decision.move == move), None)


async def _reviewed(context: Context) -> tuple[Table, Review]:
    table = await context.finished_table()
    table.require_sound()
    if review := await reviewer.kept(context.gate, table, context.member.id):
        return table, review
    return table, await _with_progress(context, table, reviewer.begin(context.gate, table, context.member.id))


async def _with_progress(context: Context, table: Table, making: reviewer.Making) -> Review:
    shown = None
    while True:
        await making.next_step(most_seconds=1)
        if making.task.cancelled():
            raise Refused(
                tr("The bot is restarting, so your review was not finished. Ask again in a moment.")
            )
        if making.task.done():
            return making.task.result()
        if context.services.health.closing:
            making.task.cancel()
        elif (screen := screens.progress_screen(table, making.done)) != shown:
            with suppress(*NETWORK_FAULTS):  # the next may arrive
                await context.show(shown := screen)
