"""A screen as an ordinary message. A push notification shows `content`, which the other kind lacks."""

from typing import NamedTuple

import discord
from discord import ui
from msgspec.structs import replace

from bot.discord_ui.messages.screen import Screen, fitted, pictures
from rendering.scene import Scene

_MOST_CONTENT = 2000


class Ordinary(NamedTuple):
    content: str
    files: list[discord.File]
    view: ui.View


async def ordinary(screen: Screen) -> Ordinary:
    """Its text, then one picture, then its buttons. Discord would shrink and crop two pictures."""
    parts, view = fitted(screen.parts, _MOST_CONTENT - len(screen.parts)), ui.View(timeout=None)
    for number, row in enumerate(part for part in parts if isinstance(part, ui.ActionRow)):
        for control in row.children:
            control.row = number
            view.add_item(control)
    view.stop()  # the router answers taps
    board = next((part for part in parts if isinstance(part, Scene)), None)
    files = [upload.file() for upload in await pictures(replace(board, cards=None))] if board else []
    return Ordinary("\n".join(part for part in parts if isinstance(part, str)), files, view)
