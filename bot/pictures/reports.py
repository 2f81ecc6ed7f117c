"""What the reports on a map and on a box have in common."""

from collections.abc import Iterable

from bot.games.files.problems import quoted
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import with_semicolons
from rendering.typeface import legible

Doubt = tuple[Template, list[str]]  # a warning, and the cases that it is about

_LONGEST_LIST = 200  # characters, so that a report fits one message


def lacking_letters(spellings: Iterable[str]) -> Doubt:
    """Of what pictures are asked to draw: each label, or name that has none."""
    warning = Template(
        "Warning: the picture's typeface lacks letters, so it draws {cases}. "
        "To choose the spelling, give a `label` in Latin, Greek or Cyrillic letters."
    )
    return warning, [
        tr("{name} as {drawn}", name=quoted(each), drawn=quoted(legible(each)))
        for each in dict.fromkeys(spellings)
        if legible(each) != each
    ]


def some(cases: list[str], most: int) -> str:
    named = cases[:most]
    while len(named) > 1 and len(with_semicolons(named)) > _LONGEST_LIST:
        named.pop()
    if more := len(cases) - len(named):
        return ntr(
            "{cases}; and {count} more", "{cases}; and {count} more", more, cases=with_semicolons(named)
        )
    return with_semicolons(named)
