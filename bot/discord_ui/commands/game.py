"""`/game`."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, autocomplete, choices, describe, rename

from bot.catalog import DEFAULT_LEVEL, GAMES
from bot.discord_ui.commands import options
from bot.discord_ui.commands.autocomplete import suggest
from bot.discord_ui.commands.options import Page, Text, Turn, finished_games
from bot.discord_ui.context import Context
from bot.discord_ui.handlers import archive, finding, opening, reviewing, seating, voting
from bot.games.commands import Suggestion
from bot.sessions.model.log import Member
from bot.sessions.model.table import Status

_LEVELS = dict.fromkeys(level for game in GAMES.values() for level in game.opponents)
_WHICH = "Left out, the latest to finish in this channel"
Seats = Range[int, 1, 99]  # the game says how many it takes

group = app_commands.Group(name="game", description="Open, join or leave a game", guild_only=True)


@group.command(description="Open a lobby in this channel")
@rename(map_name="map")
@describe(
    game="What to play",
    turn_time=options.TURN_TIME,
    on_timeout=options.ON_TIMEOUT,
    thread="Play in a new thread",
    map_name="A map or a box. Left out, this server's default",
    seats="Start by itself with this many players",
    invite="Hold a seat for this member",
    private="Admit only those who are invited",
    rated="Whether it counts for the ratings. Left out, yes",
    time_bank=options.TIME_BANK,
)
@choices(game=options.GAME_CHOICES, on_timeout=options.TIMEOUT_CHOICES)
async def new(
    interaction: Interaction,
    game: str,
    turn_time: Text | None = None,
    on_timeout: str | None = None,
    thread: bool = False,
    map_name: Text | None = None,
    seats: Seats | None = None,
    invite: discord.Member | None = None,
    private: bool = False,
    rated: bool = True,
    time_bank: Text | None = None,
) -> None:
    await Context(interaction).answer(
        opening.new,
        game,
        turn_time,
        on_timeout,
        map_name,
        thread,
        seats=seats,
        guest=invite,
        private=private,
        rated=rated,
        time_bank=time_bank,
    )


@new.autocomplete("map_name")
async def _maps(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def names(context: Context) -> list[Suggestion]:
        game = interaction.namespace.game or options.GAME_CHOICES[0].value
        return [
            Suggestion(name, name)
            for name in await context.services.maps.names(context.store, context.guild, game)
        ]

    return await suggest(interaction, typed, names)


@group.command(description="Get a seat at an open table, or see which are open")
@describe(
    game="Seats you at the oldest table that fits, or opens one. Left out, lists the tables",
    seats="Only a table that starts itself with this many players",
    turn_time=options.TURN_TIME,
)
@choices(game=options.GAME_CHOICES)
async def find(
    interaction: Interaction,
    game: str | None = None,
    seats: Seats | None = None,
    turn_time: Text | None = None,
) -> None:
    await Context(interaction).answer(finding.find, game, seats, turn_time)


@group.command(description="Hold a seat in your lobby for a member, and ping them")
@describe(member="Who")
async def invite(interaction: Interaction, member: discord.Member) -> None:
    await Context(interaction).answer(seating.invite, member)


@group.command(description="Take someone's seat or invitation in your lobby away")
@describe(player="Who")
async def remove(interaction: Interaction, player: discord.User) -> None:
    await Context(interaction).answer(seating.remove, Member(player.id, player.display_name))


@group.command(description="Take a seat in this channel's lobby, or one that is on offer")
async def join(interaction: Interaction) -> None:
    await Context(interaction).answer(seating.join)


@group.command(description="Give up your seat in the lobby")
async def leave(interaction: Interaction) -> None:
    await Context(interaction).answer(seating.leave)


@group.command(name="add-computer", description="Seat a computer player")
@describe(level="How well it plays")
@choices(level=[Choice(name=level, value=level) for level in _LEVELS])
async def add_computer(interaction: Interaction, level: str = DEFAULT_LEVEL) -> None:
    await Context(interaction).answer(seating.add_computer, level)


@group.command(name="remove-computer", description="Free the seat of the last computer added")
async def remove_computer(interaction: Interaction) -> None:
    await Context(interaction).answer(seating.remove_computer)


@group.command(description="Switch one of the game's variants on or off, in the lobby")
@describe(name="Which variant")
async def variant(interaction: Interaction, name: Text) -> None:
    await Context(interaction).answer(seating.switch_variant, name)


@variant.autocomplete("name")
async def _variants(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def variants(context: Context) -> list[Suggestion]:
        return [
            Suggestion(name(), key) for key, (name, _) in (await context.table()).game.text.VARIANTS.items()
        ]

    return await suggest(interaction, typed, variants)


@group.command(description="Start the game")
async def start(interaction: Interaction) -> None:
    await Context(interaction).answer(seating.start)


@group.command(description="Close the lobby, or end a game in which you are the only person")
async def cancel(interaction: Interaction) -> None:
    await Context(interaction).answer(seating.cancel)


@group.command(description="Leave a running game; a computer takes your seat")
@describe(confirm="Resign at once, without being asked again")
async def resign(interaction: Interaction, confirm: bool = False) -> None:
    await Context(interaction).answer(seating.resign if confirm else seating.ask_to_resign)


@group.command(name="vote-out", description="Vote to remove whoever is overdue; a computer takes their seat")
async def vote_out(interaction: Interaction) -> None:
    await Context(interaction).answer(voting.vote)


@group.command(description="Go on with a game of yours that is paused or shelved")
@describe(game="Left out, this channel's")
async def resume(interaction: Interaction, game: Text | None = None) -> None:
    await Context(interaction, game).answer(opening.resume)


@resume.autocomplete("game")
async def _stopped(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def mine(context: Context) -> list[Suggestion]:
        tables = await context.store.tables.of_person(context.member.id)
        return options.numbered(
            [t for t in tables if t.guild == context.guild and t.status in (Status.PAUSED, Status.SHELVED)]
        )

    return await suggest(interaction, typed, mine)


@group.command(description="Open a lobby like that of a finished game")
@describe(game=_WHICH)
@autocomplete(game=finished_games)
async def rematch(interaction: Interaction, game: Text | None = None) -> None:
    await Context(interaction, game).answer(opening.rematch)


@group.command(description="List this server's finished games")
@describe(page="1 is the latest")
async def history(interaction: Interaction, page: Page = 1) -> None:
    await Context(interaction).answer(archive.history, page)


@group.command(description="Watch a finished game again")
@describe(
    game=_WHICH,
    turn="Show the board after this turn, in place of the animation",
    my_seat="Watch from your own seat, with your hand as it was",
)
@autocomplete(game=finished_games)
async def replay(
    interaction: Interaction, game: Text | None = None, turn: Turn | None = None, my_seat: bool = False
) -> None:
    context = Context(interaction, game)
    if turn is None:
        await context.answer(archive.replay, own=my_seat)
    else:
        await context.answer(archive.step, turn, own=my_seat)


@group.command(description="See how a finished game went, and your costliest decisions")
@describe(game=_WHICH)
@autocomplete(game=finished_games)
async def review(interaction: Interaction, game: Text | None = None) -> None:
    await Context(interaction, game).answer(reviewing.overview)


@group.command(description="Download a finished game, with the seed of its shuffles")
@describe(game=_WHICH)
@autocomplete(game=finished_games)
async def export(interaction: Interaction, game: Text | None = None) -> None:
    await Context(interaction, game).answer(archive.export)
