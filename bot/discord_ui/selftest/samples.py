"""What the checks send: the games' real pictures, and the bot's emoji."""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path

from bot.catalog import GAMES
from bot.games.variants import STANDARD
from rendering.scene import Scene

_AS_EMOJI = "\N{VARIATION SELECTOR-16}"


@cache
def boards() -> list[Scene]:
    """Each game as it starts with a full table."""
    scenes = []
    for game in GAMES.values():
        edition = game.content.open_edition(game.content.default_edition())
        state = game.setup(edition, game.rules.SEATS[-1], bytes(32), STANDARD)
        scenes.append(game.scene(game.rules.view(state, 0), None))
    return scenes


def every_emoji() -> list[str]:
    """Read from the source, so that no list has to be kept in step with it."""
    source = "".join(file.read_text("utf-8") for file in Path(str(files("bot"))).rglob("*.py"))
    return sorted(filter(_is_emoji, set(re.findall(f"[^\\x00-\\x7f]{_AS_EMOJI}?", source))))


def _is_emoji(text: str) -> bool:
    # Unicode makes every symbol wide that is drawn as an emoji without being asked.
    return text.endswith(_AS_EMOJI) or (
        unicodedata.category(text) == "So" and unicodedata.east_asian_width(text) == "W"
    )
