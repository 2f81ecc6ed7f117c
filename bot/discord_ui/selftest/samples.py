"""What the checks send: the games' real pictures, and the bot's emoji."""

import re
import unicodedata
from importlib.resources import files
from pathlib import Path

from bot.discord_ui.messages.screen import Upload, uploads
from bot.sessions.workers.painter import opening_boards

_AS_EMOJI = "\N{VARIATION SELECTOR-16}"


def boards() -> list[list[Upload]]:
    return [uploads(board) for board in opening_boards()]


def every_emoji() -> list[str]:
    """Read from the source, so that no list has to be kept in step with it."""
    source = "".join(file.read_text("utf-8") for file in Path(str(files("bot"))).rglob("*.py"))
    return sorted(filter(_is_emoji, set(re.findall(f"[^\\x00-\\x7f]{_AS_EMOJI}?", source))))


def _is_emoji(text: str) -> bool:
    # Unicode makes every symbol wide that is drawn as an emoji without being asked.
    return text.endswith(_AS_EMOJI) or (
        unicodedata.category(text) == "So" and unicodedata.east_asian_width(text) == "W"
    )
