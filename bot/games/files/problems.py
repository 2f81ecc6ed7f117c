"""What is wrong with a map file, as one message that is safe to post."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches

from bot.games.reader import spelling
from bot.games.refusal import Refused
from bot.i18n import ntr

_MOST_SHOWN = 30
_LONGEST_LIST = 3400  # characters; a Discord message holds 4000


def quoted(text: str, longest: int = 32) -> str:
    """Text from the file, cut short and made inert. What cannot be seen is shown as TOML would escape it."""
    shown = "".join(letter if letter.isprintable() else _escaped(letter) for letter in text[:longest])
    return spelling.quoted(shown + ("…" if len(text) > longest else ""), len(shown) + 1)


def _escaped(letter: str) -> str:
    return " " if letter == "\t" else f"\\u{ord(letter):04X}"


def _map_has(count: int) -> str:
    return ntr("The map has {count} problem:", "The map has {count} problems:", count)


class Problems:
    def __init__(self, heading: Callable[[int], str] = _map_has) -> None:
        self.heading = heading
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
        raise Refused("\n".join([self.heading(len(self.found)), *lines]))
