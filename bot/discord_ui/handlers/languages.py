"""Reading a language that someone has typed or chosen."""

from babel import Locale

from bot.games.reader.spelling import folded
from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.i18n.formats import either
from bot.i18n.languages import AUTO, installed

_AUTOMATIC = Template("Automatic: as in Discord")


def offered() -> dict[str, list[str]]:
    """Each code with all that names it, its label first. Whatever someone reads, they can find their own."""
    names = {AUTO: [_AUTOMATIC(), _AUTOMATIC.message, AUTO, "automatic"]}
    for code, language in installed().items():
        called = (Locale.parse(code).get_display_name(other.locale) for other in installed().values())
        names[code] = [language.name, code, *filter(None, called)]
    return names


def read_language(typed: str) -> str:
    """Its code, or `AUTO`. A region, as in `es-419`, is left out unless it has a catalogue of its own."""
    choices = offered()
    for wanted in (typed, typed.replace("_", "-").partition("-")[0]):
        for code, names in choices.items():
            if folded(wanted) in map(folded, names):
                return code
    known = [f"`{code}` ({language.name})" for code, language in installed().items()]
    raise Refused(
        tr("I do not have that language. Choose {languages}.", languages=either([f"`{AUTO}`", *known]))
    )
