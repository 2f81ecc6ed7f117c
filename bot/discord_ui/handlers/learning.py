"""`/learn`, and the taps on a lesson's panel."""

import logging

from bot.discord_ui.context import Context
from bot.discord_ui.messages.controls import rows
from bot.discord_ui.messages.lesson import begin_again_button, last_screen, lesson_screen
from bot.discord_ui.messages.menu_controls import Place
from bot.discord_ui.messages.screen import Screen, drawn
from bot.games.menus import Menu
from bot.i18n import tr
from bot.sessions.model.lesson import LEARNER, Lesson
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.table import Damaged
from bot.sessions.play import lessons, teaching
from bot.sessions.play.moves import sync_from_state
from bot.sessions.play.turns import Step, follow_step
from bot.sessions.workers import heavy

log = logging.getLogger(__name__)


async def learn(context: Context, game: str, instead_of: str = "") -> Screen:
    """Their lesson where they left it, unless it is over, or `instead_of` is its number."""
    lesson, notice = await context.store.lessons.of_game(context.member.id, game), ""
    if lesson and not lesson.progress.over and str(lesson.number) != instead_of:
        try:
            return await drawn(context.gate, await _resumed(context, lesson))
        except (Damaged, *DAMAGE) as error:
            log.warning("Lesson %s cannot be shown: %s", lesson.number, type(error).__name__)
            notice = "⚠️ " + tr("Your earlier lesson could not be loaded, so this one begins afresh.")
    lesson = await lessons.begin(context.gate, _server(context), context.member.id, game, lesson)
    return await _show(context, lesson, notice=notice)


async def play(context: Context, notice: str = "") -> Screen:
    return await _show(context, await context.lesson(), notice=notice)


async def advance(context: Context, step: Step, page: int) -> Screen:
    lesson = await context.lesson()
    outcome = follow_step(table := await context.table_of(lesson), step)
    if isinstance(outcome, Menu):
        return await _show(context, lesson, (outcome, Place("pick", table.id, step, page)))
    lesson = await lessons.move(context.gate, _server(context), context.member.id, lesson, outcome)
    context.services.throttle.refill(context.member.id)
    return await _show(context, lesson)


async def _resumed(context: Context, lesson: Lesson) -> Screen:
    screen = await _show(context, lesson)
    if not lesson.progress.learnt:
        return screen
    return Screen([*screen.parts, *rows([begin_again_button(await context.table_of(lesson))])])


async def _show(
    context: Context, lesson: Lesson, opened: tuple[Menu, Place] | None = None, notice: str = ""
) -> Screen:
    table = await context.table_of(lesson)
    view = table.view(LEARNER)  # so that damage shows here, and not in a worker
    if lesson.progress.over:
        sync_from_state(table, new_turn=False)  # which scores it
        return last_screen(table, lesson.progress, on_a_server=bool(context.guild))
    guidance = await heavy.SHORT.run(_server(context), teaching.guidance, lesson)
    if opened is None:
        opened = (
            next(table.game.menus.compose(view)),
            Place("pick", table.id, Step(LEARNER, lesson.progress.prompt)),
        )
    return lesson_screen(table, lesson.progress, guidance, opened, notice)


def _server(context: Context) -> int:
    """Whom its work is charged to."""
    return context.guild or context.member.id
