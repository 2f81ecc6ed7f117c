"""Commands for this channel's game, whichever it is."""

from typing import Any

from discord import Interaction
from discord.app_commands import Choice, Command, choices, command, describe, guild_only

from bot.discord_ui.commands.autocomplete import suggest
from bot.discord_ui.commands.options import GAME_CHOICES, Page, Text
from bot.discord_ui.context import Context
from bot.discord_ui.handlers import cards, guide, hints, inspecting, planning, rules, turns
from bot.discord_ui.handlers.person.games import next_game


@command(description="Open your private panel: what changed, and what you can do")
async def play(interaction: Interaction) -> None:
    await Context(interaction).answer(turns.play if interaction.guild_id else next_game)


@command(description="Get a suggested move, and why, in an unrated game or one that you play alone")
async def hint(interaction: Interaction) -> None:
    await Context(interaction).answer(hints.hint if interaction.guild_id else hints.hint_in_dm)


@command(description="See what you hold, privately")
@guild_only
async def hand(interaction: Interaction) -> None:
    await Context(interaction).answer(inspecting.hand)


@command(description="See the board and the standings")
@describe(text="In words, without a picture")
@guild_only
async def board(interaction: Interaction, text: bool | None = None) -> None:
    await Context(interaction).answer(inspecting.board, text)


@command(description="Read what has happened in this game")
@describe(page="1 is the latest")
@guild_only
async def log(interaction: Interaction, page: Page = 1) -> None:
    await Context(interaction).answer(inspecting.log, page)


@command(description="Take back your last move, if nothing was revealed and nobody has acted since")
@guild_only
async def undo(interaction: Interaction) -> None:
    await Context(interaction).answer(turns.take_back)


@command(description="Make your next moves ahead, in secret")
@describe(clear="Drop the plan that you have")
@guild_only
async def plan(interaction: Interaction, clear: bool = False) -> None:
    await Context(interaction).answer(planning.plans, clear)


@command(name="rules", description="Read the rules")
@describe(topic="A part of the rules, or a word to look up", game="Left out, this channel's game")
@choices(game=GAME_CHOICES)
async def show_rules(interaction: Interaction, topic: Text | None = None, game: str | None = None) -> None:
    await Context(interaction).answer(rules.rules, game, topic)


@show_rules.autocomplete("topic")
async def _topics(interaction: Interaction, typed: str) -> list[Choice[str]]:
    game = interaction.namespace.game
    return await suggest(interaction, typed, lambda context: rules.suggestions(context, game, typed))


@command(description="See what a card does")
@describe(name="The card's name")
async def card(interaction: Interaction, name: Text) -> None:
    await Context(interaction).answer(cards.card, name)


@card.autocomplete("name")
async def _cards(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await suggest(interaction, typed, cards.suggestions)


@command(name="help", description="How to use Tablehost")
async def show_help(interaction: Interaction) -> None:
    await Context(interaction).answer(guide.show_help)


COMMANDS: tuple[Command[Any, ..., None], ...] = (
    play,
    hint,
    hand,
    board,
    log,
    undo,
    plan,
    show_rules,
    card,
    show_help,
)
