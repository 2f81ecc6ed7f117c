"""Every message that a user can see. `python -m tests.catalogue` prints them as a gettext template."""

import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po
from discord import app_commands

from bot.catalog import GAMES
from bot.discord_ui.commands import all_commands
from bot.games.rulebook import sections
from bot.games.tramways.content import default_edition, open_edition

SOURCE = Path(__file__).parents[1] / "bot"
KEYWORDS = {"tr": None, "Template": None, "ntr": (1, 2)}


def _command_texts():
    for top in all_commands():
        yield top.description
        for command in top.commands if isinstance(top, app_commands.Group) else [top]:
            yield command.description
            for option in command.parameters:
                yield option.description
                yield from (choice.name for choice in option.choices)


def shipped_texts():
    """What is looked up by `translated`."""
    yield from _command_texts()
    yield from (card.name for card in open_edition(default_edition()).cards if card.name)
    yield from (
        text
        for game in GAMES.values()
        for section in sections(game.text.RULEBOOK).items()
        for text in section
    )


@cache
def messages():
    """Each a string, or a pair of singular and plural."""
    found = [message for _, _, message, _, _ in extract_from_dir(SOURCE, keywords=KEYWORDS)]
    return list(dict.fromkeys([*found, *shipped_texts()]))


if __name__ == "__main__":
    template = Catalog(project="Tablehost")
    for message in messages():
        template.add(message)
    write_po(sys.stdout.buffer, template)
