"""Buttons and lists. A control's id says all that a tap needs, so it works after any restart."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

import discord
from discord import ui

from bot.discord_ui.messages.era import stamped
from bot.i18n import tr
from bot.i18n.formats import shortened

Row = ui.ActionRow[Any]
Button = ui.Button[Any]

BUTTONS_PER_ROW = 5
OPTIONS_PER_LIST = 25

_lists_made = count()


def control_id(verb: str, *arguments: object) -> str:
    return ":".join((stamped(verb), *map(str, arguments)))


def button(label: str, action: str, emoji: str | None = None, style: str = "secondary") -> Button:
    return ui.Button(
        label=shortened(label, 80), custom_id=action, emoji=emoji, style=discord.ButtonStyle[style]
    )


def rows(buttons: Sequence[Button]) -> list[Row]:
    return [
        ui.ActionRow(*buttons[at : at + BUTTONS_PER_ROW]) for at in range(0, len(buttons), BUTTONS_PER_ROW)
    ]


def page_turners(page: int, more: bool, verb: str, *arguments: object, by_time: bool = False) -> list[Row]:
    """The page's number is the control's last argument."""
    back, onward = (tr("Later"), tr("Earlier")) if by_time else (tr("Previous"), tr("Next"))
    turns = ((back, page - 1, page > 1), (onward, page + 1, more))
    return rows([button(label, control_id(verb, *arguments, to)) for label, to, offered in turns if offered])


def dropdown(title: str, action: str, options: Iterable[discord.SelectOption], at_once: int = 1) -> Row:
    """The values chosen arrive as the control's last arguments."""
    offered = list(options)
    most = min(at_once, len(offered))
    # A client may take a list in the same place for the same list, and ignore a choice that it still shows.
    identity = 1_000_000 + next(_lists_made) % 1_000_000_000
    return ui.ActionRow(
        ui.Select(
            custom_id=action, placeholder=shortened(title, 150), options=offered, max_values=most, id=identity
        )
    )
