"""The languages: a folder in `locales` for each but English, with its messages as a gettext file."""

from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

FOLDER = Path(__file__).with_name("locales")
DEFAULT = "en"
MESSAGES = "messages.po"


@dataclass(frozen=True, eq=False)
class Language:
    messages: NullTranslations
    locale: Locale
    folder: Path | None = None

    def __reduce__(self) -> tuple[object, ...] | str:
        """A worker process reads the catalogue for itself, once."""
        return (_read, (self.folder,)) if self.folder else "ENGLISH"


ENGLISH = Language(NullTranslations(), Locale("en", "GB"))


@cache
def language_for(locale: str | None) -> Language:
    """From one of Discord's locales, such as `es-419`. Without one, the default."""
    code = (locale or DEFAULT).partition("-")[0]
    if code == "en":
        return ENGLISH
    if not (FOLDER / code / MESSAGES).exists():
        return language_for(None)
    return _read(FOLDER / code)


@cache
def _read(folder: Path) -> Language:
    write_mo(compiled := BytesIO(), read_po(BytesIO((folder / MESSAGES).read_bytes()), locale=folder.name))
    compiled.seek(0)
    return Language(GNUTranslations(compiled), Locale.parse(folder.name), folder)
