"""The catalogues: a gettext file for each language but English, in `locales`."""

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


@dataclass(frozen=True, eq=False)
class Language:
    messages: NullTranslations
    locale: Locale
    file: Path | None = None

    def __reduce__(self) -> tuple[object, ...] | str:
        """A worker process reads the catalogue for itself, once."""
        return (_read, (self.file,)) if self.file else "ENGLISH"


ENGLISH = Language(NullTranslations(), Locale("en", "GB"))


@cache
def language_for(locale: str | None) -> Language:
    """From one of Discord's locales, such as `es-419`. Without one, the default."""
    code = (locale or DEFAULT).partition("-")[0]
    if code == "en":
        return ENGLISH
    if not (file := FOLDER / f"{code}.po").exists():
        return language_for(None)
    return _read(file)


@cache
def _read(file: Path) -> Language:
    write_mo(compiled := BytesIO(), read_po(BytesIO(file.read_bytes()), locale=file.stem))
    compiled.seek(0)
    return Language(GNUTranslations(compiled), Locale.parse(file.stem), file)
