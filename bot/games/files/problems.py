"""What is wrong with a map file, as one message that is safe to post."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from bot.games.refusal import Refused
from bot.i18n import ntr

_MOST_SHOWN = 30
_LONGEST_LIST = 3400  # characters; a Discord message holds 4000
_NOT_PLAIN = re.compile(r"[^\w '’\"“”.,&=+{}-]")


def quoted(text: str, longest: int = 32) -> str:
    """Text from the file, cut short, with nothing left that could mention, link or end the quotation."""
    plain = _NOT_PLAIN.sub("?", text[:longest]).strip()
    return f"`{plain or ' '}{'…' if len(text) > longest else ''}`"


class Problems:
    def __init__(self) -> None:
        self.found: list[str] = []

    def add(self, *sentences: str) -> None:
        self.found.append(" ".join(sentences))

    def nearest(self, typed: str, known: Iterable[str]) -> str | None:
        """What was probably meant. Guessing is slow, so it stops long after the message is full."""
        if len(self.found) > 20 * _MOST_SHOWN:
            return None
        return next(iter(get_close_matches(typed, list(known), n=1)), None)

    def refuse_if_any(self) -> None:
        if not self.found:
            return
        lines = [f"- {problem}" for problem in self.found[:_MOST_SHOWN]]
        while len("\n".join(lines)) > _LONGEST_LIST:
            lines.pop()
        if unshown := len(self.found) - len(lines):
            lines.append("- " + ntr("…and {count} more.", "…and {count} more.", unshown))
        heading = ntr("The map has {count} problem:", "The map has {count} problems:", len(self.found))
        raise Refused("\n".join([heading, *lines]))
