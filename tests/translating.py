"""`python -m tests.translating [CODE...]` starts those languages' catalogues, or brings them up to date."""

import sys

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.i18n import languages
from bot.i18n.catalogues import BrokenLanguage, forms, locale_of
from tests.catalogue import template


def update(folder):
    """Returns how many messages need a translator."""
    file, locale = folder / languages.MESSAGES, locale_of(folder)
    if file.exists():
        with file.open("rb") as opened:
            catalogue = read_po(opened, locale, abort_invalid=True)
    else:
        catalogue = Catalog(locale, project="Tablehost", header_comment="", fuzzy=False)
    catalogue.update(template(), update_creation_date=False)
    folder.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as opened:
        write_po(opened, catalogue, width=120, ignore_obsolete=True, include_previous=True)
    return sum(bool(each.id) and (each.fuzzy or not all(forms(each.string))) for each in catalogue)


if __name__ == "__main__":
    present = sorted(file.parent.name for file in languages.FOLDER.glob(f"*/{languages.MESSAGES}"))
    for code in sys.argv[1:] or present:
        try:
            print(f"{code}: {update(languages.FOLDER / code.replace('-', '_'))} messages to translate")
        except BrokenLanguage as error:
            sys.exit(f"{code}: {error.faults[0]}")
