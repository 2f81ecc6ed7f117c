"""The slash commands: their names, options and descriptions. Each hands over to what its button does."""

from typing import Any

from discord import Interaction, app_commands
from discord.app_commands import Choice, choices, describe, guild_only

from bot.catalog import DEFAULT_LEVEL, GAMES
from bot.discord_ui import guide, looking, panel, seating
from bot.discord_ui.autocomplete import suggest
from bot.discord_ui.move_commands import game_group
from bot.discord_ui.visit import Visit, visit_of
from bot.games.commands import Suggestion

_GAMES = [Choice(name=game.title, value=key) for key, game in GAMES.items()]
_LEVELS = [
    Choice(name=name, value=name) for name in dict.fromkeys(n for g in GAMES.values() for n in g.opponents)
]

game_commands = app_commands.Group(name="game", description="Open, join or leave a game", guild_only=True)


@game_commands.command(description="Open a lobby in this channel")
@describe(game="What to play", thread="Play in a new thread")
@choices(game=_GAMES)
async def new(interaction: Interaction, game: str, thread: bool = False) -> None:
    await visit_of(interaction).answer(seating.new, game, thread)


@game_commands.command(description="Take a seat in this channel's lobby")
async def join(interaction: Interaction) -> None:
    await visit_of(interaction).answer(seating.join)


@game_commands.command(description="Give up your seat in the lobby")
async def leave(interaction: Interaction) -> None:
    await visit_of(interaction).answer(seating.leave)


@game_commands.command(name="add-computer", description="Seat a computer player")
@describe(level="How well it plays")
@choices(level=_LEVELS)
async def add_computer(interaction: Interaction, level: str = DEFAULT_LEVEL) -> None:
    await visit_of(interaction).answer(seating.add_computer, level)


@game_commands.command(name="remove-computer", description="Free the seat of the last computer added")
async def remove_computer(interaction: Interaction) -> None:
    await visit_of(interaction).answer(seating.remove_computer)


@game_commands.command(description="Switch one of the game's variants on or off, in the lobby")
@describe(name="Which variant")
async def variant(interaction: Interaction, name: str) -> None:
    await visit_of(interaction).answer(seating.switch_variant, name)


@variant.autocomplete("name")
async def _variants(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def variants(visit: Visit) -> list[Suggestion]:
        return [Suggestion(v.name, v.key) for v in (await visit.table()).kind.rules.VARIANTS]

    return await suggest(interaction, typed, variants)


@game_commands.command(description="Start the game")
async def start(interaction: Interaction) -> None:
    await visit_of(interaction).answer(seating.start)


@game_commands.command(description="Close the lobby, or end a game in which you are the only person")
async def cancel(interaction: Interaction) -> None:
    await visit_of(interaction).answer(seating.cancel)


@game_commands.command(description="Leave a running game; a computer takes your seat")
@describe(confirm="Resign at once, without being asked again")
async def resign(interaction: Interaction, confirm: bool = False) -> None:
    await visit_of(interaction).answer(seating.resign if confirm else seating.ask_to_resign)


@app_commands.command(description="Open your private panel: what changed, and what you can do")
@guild_only
async def play(interaction: Interaction) -> None:
    await visit_of(interaction).answer(panel.play)


@app_commands.command(description="See what you hold, privately")
@guild_only
async def hand(interaction: Interaction) -> None:
    await visit_of(interaction).answer(looking.hand)


@app_commands.command(description="See the board and the standings")
@guild_only
async def board(interaction: Interaction) -> None:
    await visit_of(interaction).answer(looking.board)


@app_commands.command(description="Read what has happened in this game")
@describe(page="1 is the latest")
@guild_only
async def log(interaction: Interaction, page: app_commands.Range[int, 1] = 1) -> None:
    await visit_of(interaction).answer(looking.log, page)


@app_commands.command(description="Read the rules")
@describe(topic="A part of the rules", game="Left out, this channel's game")
@choices(game=_GAMES)
async def rules(interaction: Interaction, topic: str | None = None, game: str | None = None) -> None:
    await visit_of(interaction).answer(guide.rules, game, topic)


@rules.autocomplete("topic")
async def _topics(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def titles(visit: Visit) -> list[Suggestion]:
        game = interaction.namespace.game or await guide.game_here(visit)
        return [Suggestion(title, title) for title in guide.topics(game)]

    return await suggest(interaction, typed, titles)


@app_commands.command(name="help", description="How to use Tablehost")
async def show_help(interaction: Interaction) -> None:
    await visit_of(interaction).answer(guide.show_help)


def all_commands() -> list[app_commands.Command[Any, ..., None] | app_commands.Group]:
    return [game_commands, play, hand, board, log, rules, show_help, *map(game_group, GAMES)]
