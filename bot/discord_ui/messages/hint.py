"""A hint: the move, why, and one tap to make it."""

from bot.discord_ui.messages.controls import Button, button, control_id, rows
from bot.discord_ui.messages.details import details_button
from bot.discord_ui.messages.menu_controls import Place
from bot.discord_ui.messages.names import marked, names_at, title_of
from bot.discord_ui.messages.rules import rule_button
from bot.discord_ui.messages.screen import Screen
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions.model.table import Table
from bot.sessions.play.hints import why_no_hints
from bot.sessions.play.turns import Step
from bot.sessions.workers.hints import Hint
from bot.sessions.workers.painter import Picture


def hint_button(table: Table) -> list[Button]:
    return [] if why_no_hints(table) else [button(tr("Hint"), control_id("hint", table.id), "💡")]


def hint_screen(table: Table, step: Step, hint: Hint, *, elsewhere: bool) -> Screen:
    """`elsewhere` is whether it is read outside the game's channel."""
    text, view = table.game.text, table.view(step.seat)
    in_words = table.preferences_of(table.seats[step.seat]).text
    last = Place("pick", table.id, step._replace(picks=hint.picks[:-1]))
    advice = lines(tr("💡 Hint: **{move}**", move=hint.move), *(f"- {reason}" for reason in hint.reasons))
    cost = hint.confirmation.wording(names_at(table), picture=not in_words) if hint.confirmation else ""
    choices = [
        button(tr("Confirm"), last.with_picks(*hint.picks), style="success"),
        button(tr("Choose myself"), last.with_picks()),
    ]
    return Screen(
        [
            lines(
                "### " + marked(step.seat, text.headline(view)), f"-# {title_of(table)}" if elsewhere else ""
            ),
            lines(*text.table_in_words(view), *text.holdings(view))
            if in_words
            else Picture(table, step.seat, hint.draft),
            advice,
            cost,
            *rows(choices),
            *rows([rule_button(last), details_button(last)]),
        ]
    )
