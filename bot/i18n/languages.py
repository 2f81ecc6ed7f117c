"""The languages: a folder in `locales` for each but English, with its messages as a gettext file."""

from dataclasses import dataclass
from functools import cache
from gettext import NullTranslations
from pathlib import Path

from babel import Locale

from bot.i18n.catalogues import compiled, locale_of, read_catalogue

FOLDER = Path(__file__).with_name("locales")
MESSAGES = "messages.po"
AUTO = "auto"  # in place of a code: whatever Discord says


@dataclass(frozen=True, eq=False)
class Language:
    messages: NullTranslations
    locale: Locale
    folder: Path | None = None

    @property
    def name(self) -> str:
        """As its own readers write it."""
        name = Locale.parse(self.folder.name if self.folder else "en").display_name or ""
        return name[:1].upper() + name[1:]

    def __reduce__(self) -> tuple[object, ...] | str:
        """A worker process reads the catalogue for itself, once, and only if it is given such work."""
        return (language_in, (self.folder,)) if self.folder else "ENGLISH"


ENGLISH = Language(NullTranslations(), Locale("en", "GB"))


@cache
def installed() -> dict[str, Language]:
    """By code. The first call reads every catalogue, which is too slow for the event loop."""
    folders = sorted(file.parent for file in FOLDER.glob(f"*/{MESSAGES}"))
    return {"en": ENGLISH} | {folder.name: language_in(folder) for folder in folders}


def language_for(locale: str | None) -> Language:
    """From a code, or one of Discord's locales. `pt-BR` is `pt_BR`, or else `pt`, or else English."""
    if locale is None:
        return ENGLISH
    known = installed()
    return known.get(locale.replace("-", "_")) or known.get(locale.partition("-")[0], ENGLISH)


@cache
def language_in(folder: Path) -> Language:
    return Language(compiled(read_catalogue(folder / MESSAGES)), locale_of(folder), folder)
