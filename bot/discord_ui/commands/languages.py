"""The `language` option of `/preferences` and `/mod settings`. Each language is offered in its own words."""

from discord import Interaction
from discord.app_commands import Choice

from bot.discord_ui.commands.autocomplete import suggest
from bot.discord_ui.context import Context
from bot.discord_ui.handlers.languages import language_named, offered
from bot.games.commands import Suggestion


async def languages(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def every(context: Context) -> list[Suggestion]:
        meant = language_named(typed)  # it leads, since `es` is also a part of `inglés`
        ordered = sorted(offered().items(), key=lambda each: each[0] != meant)
        return [Suggestion(names[0], code, " ".join(names)) for code, names in ordered]

    return await suggest(interaction, typed, every)
