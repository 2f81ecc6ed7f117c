"""Commands' descriptions and choices in each language that has a catalogue. Their names stay English."""

from discord import Locale
from discord.app_commands import TranslationContextLocation, TranslationContextTypes, Translator, locale_str

from bot.i18n import speaking, translated

_NAMES = (
    TranslationContextLocation.command_name,
    TranslationContextLocation.group_name,
    TranslationContextLocation.parameter_name,
)


class Descriptions(Translator):
    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        with speaking(locale.value):
            text = translated(string.message)
        return None if context.location in _NAMES or text == string.message else text
