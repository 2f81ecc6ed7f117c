"""The buttons that lead to a lesson."""

from bot.discord_ui.messages.controls import Button, button, control_id
from bot.i18n import tr
from bot.sessions.model.seat import Seat
from bot.sessions.model.table import Table

_OFFERED_UNTIL = 16  # a seat's prompt: about its first six turns


def learn_button(game: str, label: str = "") -> Button:
    return button(label or tr("Learn to play"), control_id("learn", "", game), "📘")


def lesson_offer(table: Table, player: Seat) -> list[Button]:
    is_early = table.is_live and player.prompt < _OFFERED_UNTIL
    return [learn_button(table.key)] if player.newcomer and is_early else []
