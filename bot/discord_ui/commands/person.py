"""Commands about a person, across their games."""

from typing import Any

import discord
from discord import Interaction
from discord.app_commands import Choice, Command, autocomplete, choices, command, describe, guild_only

from bot.discord_ui.commands.autocomplete import suggest
from bot.discord_ui.commands.languages import languages
from bot.discord_ui.commands.options import GAME_CHOICES, Page, Text
from bot.discord_ui.context import Context
from bot.discord_ui.handlers import learning, sharing
from bot.discord_ui.handlers.person import absence, forgetting
from bot.discord_ui.handlers.person.games import games as list_games
from bot.discord_ui.handlers.person.preferences import preferences as change_preferences
from bot.discord_ui.messages.controls import OPTIONS_PER_LIST
from bot.games.commands import Suggestion
from bot.sessions.model.log import Member
from bot.sessions.model.preferences import Pings
from bot.sessions.times.zones import suggest_zones
from bot.sessions.workers import heavy


@command(description="List your games on every server, those that wait on you first")
@describe(page="Which page")
async def games(interaction: Interaction, page: Page = 1) -> None:
    await Context(interaction).answer(list_games, page)


@command(description="Learn a game by playing it, in private, a step at a time")
@describe(game="Which game")
@choices(game=GAME_CHOICES)
async def learn(interaction: Interaction, game: str) -> None:
    await Context(interaction).answer(learning.learn, game)


@command(description="Let a computer play your seats for a while")
@describe(until="Such as 2027-03-15, 15 March, friday or 3 days; or back")
async def away(interaction: Interaction, until: Text) -> None:
    await Context(interaction).answer(absence.away, until)


@command(description="See or change your time zone, quiet hours, pings, pictures and language")
@describe(
    time_zone="Your nearest large city",
    quiet_hours="Such as 22:00-07:00, or off",
    pings="Where you are told that it is your turn",
    text="Boards in words, for a screen reader",
    language="The language of all that only you see, DMs too",
)
@autocomplete(language=languages)
@choices(pings=[Choice(name=each.value, value=each.value) for each in Pings])
async def preferences(
    interaction: Interaction,
    time_zone: Text | None = None,
    quiet_hours: Text | None = None,
    pings: str | None = None,
    text: bool | None = None,
    language: Text | None = None,
) -> None:
    await Context(interaction).answer(change_preferences, time_zone, quiet_hours, pings, text, language)


@preferences.autocomplete("time_zone")
async def _time_zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def zones(context: Context) -> list[Suggestion]:
        found = await heavy.SHORT.run(context.guild, suggest_zones, typed[:100], OPTIONS_PER_LIST)
        return [Suggestion(zone.shown, zone.label) for zone in found]

    return await suggest(interaction, "", zones)  # unfiltered: `Bombay` is not in its label


@command(description="See someone's record on this server")
@describe(player="Left out, you")
@guild_only
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    user = player or interaction.user
    await Context(interaction).answer(sharing.stats, Member(user.id, user.display_name))


@command(description="See this server's highest ratings")
@describe(game="Left out, every game")
@choices(game=GAME_CHOICES)
@guild_only
async def leaderboard(interaction: Interaction, game: str | None = None) -> None:
    await Context(interaction).answer(sharing.leaderboard, game)


@command(name="forget-me", description="Erase your id and name from everything that the bot stores")
@describe(confirm="Erase at once, without being asked again")
async def forget_me(interaction: Interaction, confirm: bool = False) -> None:
    await Context(interaction).answer(forgetting.forget_me if confirm else forgetting.ask_to_forget)


COMMANDS: tuple[Command[Any, ..., None], ...] = (
    learn,
    games,
    away,
    preferences,
    stats,
    leaderboard,
    forget_me,
)
