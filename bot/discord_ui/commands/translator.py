"""Commands' descriptions and choices in each language that has a catalogue. Their names stay English."""

from collections.abc import Iterator
from typing import Any

from discord import Locale
from discord.app_commands import (
    Command,
    Group,
    TranslationContextLocation,
    TranslationContextTypes,
    Translator,
    locale_str,
)

from bot.discord_ui.commands import all_commands
from bot.i18n import speaking, translated
from bot.i18n.catalogues import BrokenLanguage
from bot.i18n.languages import ENGLISH, MESSAGES, Language, installed, language_for

_NAMES = (
    TranslationContextLocation.command_name,
    TranslationContextLocation.group_name,
    TranslationContextLocation.parameter_name,
)
_LONGEST_TEXT, _LARGEST_COMMAND = 100, 8000


class Descriptions(Translator):
    def __init__(self) -> None:
        self._languages = {locale: language_for(locale.value) for locale in Locale}

    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        if (language := self._languages[locale]) is ENGLISH or context.location in _NAMES:
            return None
        text = _in(language, string.message)
        return None if text == string.message else text


def require_commands_fit() -> None:
    """Discord would refuse all the commands for one text. Of each it counts the longest translation."""
    for command in all_commands():
        parts = list(_parts(command))
        longest = [0] * len(parts)
        for language in installed().values():
            texts = [_in(language, text) for _, text in parts]
            longest = list(map(max, longest, map(len, texts)))
            faults = [
                f"{text!r} is over {_LONGEST_TEXT} characters" for text in texts if len(text) > _LONGEST_TEXT
            ]
            if (size := sum(longest) + sum(len(name) for name, _ in parts)) > _LARGEST_COMMAND:
                faults.append(
                    f"/{command.name} comes to {size} characters, of the {_LARGEST_COMMAND} allowed"
                )
            if faults and language.folder:
                raise BrokenLanguage(language.folder / MESSAGES, faults)


def _parts(command: Command[Any, ..., Any] | Group) -> Iterator[tuple[str, str]]:
    """Each name or value, with its text."""
    yield command.name, command.description
    if isinstance(command, Group):
        for each in command.commands:
            yield from _parts(each)
    else:
        for option in command.parameters:
            yield option.display_name, option.description
            yield from ((str(choice.value), choice.name) for choice in option.choices)


def _in(language: Language, text: str) -> str:
    with speaking(language):
        return translated(text)
