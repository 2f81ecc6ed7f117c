"""A message before it is sent: text, a picture and controls, fitted to Discord's limits."""

from collections.abc import Sequence
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

import discord
from discord import ui

from bot.discord_ui.messages.controls import Row, button, control_id, rows
from bot.i18n import tr
from bot.i18n.formats import shortened
from bot.sessions.gate import Gate
from bot.sessions.workers.painter import Drawn, Picture, draw


class Upload(NamedTuple):
    """Shown as a picture if it has alt text, and otherwise offered to download."""

    name: str
    content: bytes
    alt_text: str | None = None

    @property
    def description(self) -> str | None:
        return self.alt_text and shortened(self.alt_text, _MOST_ALT_TEXT)

    def file(self) -> discord.File:
        return discord.File(BytesIO(self.content), self.name, description=self.description)


Part = str | Picture | Upload | Row

_MOST_TEXT, _MOST_COMPONENTS = 4000, 40
_MOST_ALT_TEXT = 1024
_PICTURE_NAMES = ("board.png", "cards.png")


class Screen(NamedTuple):
    parts: Sequence[Part]
    redundant: bool = False  # not worth a message when a public button has just shown the same


ALREADY_SHOWN = Screen(())  # from a handler that has shown its answer itself


def say(sentence: str, *controls: Row) -> Screen:
    return Screen([sentence, *controls])


def uploads(pictures: Sequence[Drawn]) -> list[Upload]:
    return [
        Upload(name, picture.png, picture.alt_text)
        for name, picture in zip(_PICTURE_NAMES, pictures, strict=False)
    ]


async def drawn(gate: Gate, screen: Screen) -> Screen:
    """With its pictures as files, which is how it must be before it is sent."""
    parts: list[Part] = []
    for part in screen.parts:
        if isinstance(part, Picture):
            parts += uploads(pictures := await draw(gate, part))
            if pictures[0].is_close_up and part.table.is_live:  # a review shows an earlier position
                parts += rows([button(tr("Whole map"), control_id("whole", part.table.id), "🗺️")])
        else:
            parts.append(part)
    return screen._replace(parts=parts)


def build(screen: Screen) -> tuple[ui.LayoutView, list[discord.File]]:
    view, files = ui.LayoutView(timeout=None), []
    for part in fitted(_few_enough(screen.parts), _MOST_TEXT):
        assert not isinstance(part, Picture)
        if isinstance(part, str):
            if view.children and isinstance(view.children[-1], ui.TextDisplay):
                view.add_item(ui.Separator(visible=False))
            view.add_item(ui.TextDisplay(part))
        elif isinstance(part, Upload):
            # Each has a gallery to itself, since Discord crops the pictures of a shared one.
            files.append(file := part.file())
            item = discord.MediaGalleryItem(file, description=part.description)
            view.add_item(ui.MediaGallery(item) if part.alt_text else ui.File(file))
        else:
            view.add_item(part)
    view.stop()  # the router answers taps; a live view would stay in memory for ever
    return view, files


def _few_enough(parts: Sequence[Part]) -> list[Part]:
    """If there would be too many components, neighbouring texts share one, and need no space between."""
    runs = [list(run) for _, run in groupby((part for part in parts if part != ""), type)]
    texts = [run for run in runs if isinstance(run[0], str)]
    controls = sum(len(part.children) for part in parts if isinstance(part, ui.ActionRow))
    if sum(map(len, runs)) + sum(len(run) - 1 for run in texts) + controls > _MOST_COMPONENTS:
        for run in texts:
            run[:] = ["\n\n".join(map(str, run))]
    return [part for run in runs for part in run]


def fitted(parts: Sequence[Part], most: int) -> list[Part]:
    """Without empty text, and with the longest text cut at a line's end if the whole is too long."""
    kept_parts = [part for part in parts if part != ""]
    texts = {index: part for index, part in enumerate(kept_parts) if isinstance(part, str)}
    while (excess := sum(map(_length, texts.values())) - most) > 0:
        index, cut = (
            max(texts, key=lambda index: len(texts[index])),
            "\n-# " + tr("… and more than fits here"),
        )
        kept = texts[index][: max(len(texts[index]) // 2, len(texts[index]) - excess) - len(cut)]
        kept_parts[index] = texts[index] = kept.rsplit("\n", 1)[0] + cut
    return kept_parts


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2  # the larger count, should Discord count an emoji as two
