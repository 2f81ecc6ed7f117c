"""Reading a gettext file, and refusing one that would go wrong when a message is shown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from gettext import GNUTranslations, c2py
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

_MOST_LISTED = 20
_COUNTS = range(200)  # enough to reach every plural form of any language
_COUNT = {"{count}"}
_COMMAND = re.compile(r"`/[a-z][^`]*`")


class BrokenLanguage(Exception):
    """For the operator, and so in English."""

    def __init__(self, file: Path, faults: Iterable[str]) -> None:
        self.file, self.faults = file, list(faults)

    def __str__(self) -> str:
        more = len(self.faults) - _MOST_LISTED
        listed = [*self.faults[:_MOST_LISTED], *([f"and {more} more"] if more > 0 else [])]
        return "\n- ".join([f"{self.file} cannot be used. Correct it, or move its folder away:", *listed])


def locale_of(folder: Path) -> Locale:
    try:
        return Locale.parse(folder.name)
    except (ValueError, UnknownLocaleError) as error:
        raise BrokenLanguage(folder, ["its name is no language's code, such as it or pt_BR"]) from error


def read_catalogue(file: Path) -> Catalog:
    """A message that it does not list is shown in English."""
    locale = locale_of(file.parent)
    try:
        catalogue = read_po(BytesIO(file.read_bytes()), locale=locale, abort_invalid=True)
    except (PoFileError, OSError, ValueError, LookupError) as error:
        raise BrokenLanguage(file, [f"it cannot be read as a gettext file: {error}"]) from error
    if faults := list(_faults(catalogue)):
        raise BrokenLanguage(file, faults)
    return catalogue


def require_no_gaps(files: Sequence[Path]) -> None:
    """An installed bot has no list of its messages, so each catalogue is held to what all the others have."""
    listed = {file: {(forms(each.id)[0], each.context) for each in read_catalogue(file)} for file in files}
    for file in files:
        others = [listed[other] for other in files if other != file]
        if others and (missing := set.intersection(*others) - listed[file]):
            raise BrokenLanguage(file, sorted(f"{english[:60]!r}: it is missing" for english, _ in missing))


def compiled(catalogue: Catalog) -> GNUTranslations:
    write_mo(file := BytesIO(), catalogue)
    file.seek(0)
    return GNUTranslations(file)


def forms(text: str | Iterable[str] | None) -> list[str]:
    """Of a message or its translation: one, or one for each plural form."""
    return [text] if isinstance(text, str) else list(text or [""])


def about(message: Message) -> str:
    english = forms(message.id)[0]
    return f"line {message.lineno}, {english[:60]!r}" if message.lineno else repr(english[:60])


def _faults(catalogue: Catalog) -> Iterator[str]:
    if not len(catalogue):
        yield "it has no messages"
    try:
        reached = set(map(c2py(catalogue.plural_expr), _COUNTS))
    except (ValueError, ArithmeticError):
        reached = set()
    if not reached or not reached <= set(range(catalogue.num_plurals)):
        yield f"its Plural-Forms header does not give each count one of {catalogue.num_plurals} forms"
    for message in catalogue:
        if message.id and (fault := _fault_in(message, catalogue.num_plurals)):
            yield f"{about(message)}: {fault}"


def _fault_in(message: Message, plurals: int) -> str | None:
    english, translations = forms(message.id), forms(message.string)
    if not any(text.strip() for text in translations):
        return "it is not translated"
    if message.fuzzy:
        return "it is marked fuzzy"
    if len(translations) != (wanted := plurals if message.pluralizable else 1) or not all(translations):
        return f"its number of plural forms must be {wanted}"
    for number, text in enumerate(translations):
        singular = not number and plurals > 1
        originals = english if singular else english[-1:]
        slots = [_slots(original) for original in originals]
        if message.pluralizable:  # any form may add the count, and the singular may spell it out
            slots += [each | _COUNT for each in slots] + [each - _COUNT for each in slots if singular]
        if _slots(text) not in slots:
            return f"its slots must be: {' '.join(sorted(slots[0])) or 'none'}"
        if _commands(text) not in map(_commands, originals):
            return f"the commands in it must be: {' '.join(sorted(_commands(originals[0]))) or 'none'}"
    return None


def _slots(text: str) -> set[str]:
    try:
        return {
            "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
            for _, name, spec, conversion in Formatter().parse(text)
            if name is not None
        }
    except ValueError:
        return {"a brace without its pair"}


def _commands(text: str) -> set[str]:
    return set(_COMMAND.findall(text))
