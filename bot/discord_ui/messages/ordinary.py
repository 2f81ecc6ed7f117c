"""A screen as an ordinary message. A push notification shows `content`, which the other kind lacks."""

from typing import NamedTuple

import discord
from discord import ui

from bot.discord_ui.messages.screen import Screen, Upload, fitted

_MOST_CONTENT = 2000


class Ordinary(NamedTuple):
    content: str
    files: list[discord.File]
    view: ui.View


def ordinary(screen: Screen) -> Ordinary:
    """Its text, then one picture, then its buttons. Discord would shrink and crop two pictures."""
    parts, view = fitted(screen.parts, _MOST_CONTENT - 2 * len(screen.parts)), ui.View(timeout=None)
    for number, row in enumerate(part for part in parts if isinstance(part, ui.ActionRow)):
        for control in row.children:
            control.row = number
            view.add_item(control)
    view.stop()  # the router answers taps
    files = [part.file() for part in parts if isinstance(part, Upload)][:1]
    content = "\n\n".join(part for part in parts if isinstance(part, str))
    return Ordinary(content.replace("\n\n#", "\n#"), files, view)  # a heading brings its own space
