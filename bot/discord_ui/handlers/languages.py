"""Reading a language that someone has typed or chosen."""

import re

from babel import Locale

from bot.games.reader.spelling import named_by
from bot.games.refusal import Refused
from bot.i18n import in_every_language, tr
from bot.i18n.formats import either
from bot.i18n.languages import AUTO, installed


def _automatic() -> str:
    return tr("Automatic: as in Discord")


def offered() -> dict[str, list[str]]:
    """Each code with all that names it, its label first. Whatever someone reads, they can find their own."""
    names = {AUTO: [_automatic(), AUTO, *in_every_language(_automatic)]}
    for code, language in installed().items():
        called = (Locale.parse(code).get_display_name(other.locale) for other in installed().values())
        names[code] = [language.name, code, *filter(None, called)]
    return names


def language_named(typed: str) -> str | None:
    """Its code, or `AUTO`. A region, as in `es-419`, is left out unless it has a catalogue of its own."""
    spellings = [(name, code) for code, names in offered().items() for name in names]
    meant = named_by(typed, spellings) or named_by(re.split("[-_,(]", typed)[0], spellings)
    return meant[0] if len(meant) == 1 else None


def read_language(typed: str) -> str:
    if code := language_named(typed):
        return code
    known = [f"`{code}` ({language.name})" for code, language in installed().items()]
    raise Refused(
        tr("I do not have that language. Choose {languages}.", languages=either([f"`{AUTO}`", *known]))
    )
