"""`/mod`. It has no default permissions, which would hide it from a server's own moderator role."""

from collections.abc import Callable
from typing import Any, TypeVar

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range, autocomplete, choices, describe

from bot.discord_ui.commands import options
from bot.discord_ui.commands.autocomplete import suggest
from bot.discord_ui.commands.languages import languages
from bot.discord_ui.commands.options import Page, Text, Turn
from bot.discord_ui.context import Context
from bot.discord_ui.handlers.languages import read_language
from bot.discord_ui.handlers.mod import bars, interventions, maps, overview, rewinding, setup
from bot.discord_ui.handlers.mod.authority import require_moderator
from bot.games.commands import Suggestion
from bot.sessions.maps import added_maps
from bot.sessions.model.log import Member
from bot.sessions.model.settings import Settings
from bot.sessions.times.reading import changed_pace

Callback = TypeVar("Callback", bound=Callable[..., Any])
Reason = Range[str, 1, 200]
Cap = Range[int, 1, 10_000]

group = app_commands.Group(
    name="mod", description="For moderators: look after this server's games", guild_only=True
)


async def _live_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def live(context: Context) -> list[Suggestion]:
        await require_moderator(context)
        return options.numbered(await context.store.tables.most_stalled(context.guild, 100))

    return await suggest(interaction, typed, live)


def _on_a_game(callback: Callback) -> Callback:
    describe(game="Its number. Left out, this channel's", reason="Why; the table is told")(callback)
    return autocomplete(game=_live_games)(callback)


@group.command(name="list", description="List this server's games, the most stalled first")
@describe(page="Which page")
async def list_games(interaction: Interaction, page: Page = 1) -> None:
    await Context(interaction).answer(overview.list_games, page)


@group.command(description="Stop a game and its clocks")
@_on_a_game
async def pause(interaction: Interaction, game: Text | None = None, reason: Reason | None = None) -> None:
    await Context(interaction, game).answer(interventions.pause, reason)


@group.command(description="Go on with a paused or shelved game")
@_on_a_game
async def resume(interaction: Interaction, game: Text | None = None, reason: Reason | None = None) -> None:
    await Context(interaction, game).answer(interventions.resume, reason)


@group.command(description="Ping whoever is awaited")
@_on_a_game
async def nudge(interaction: Interaction, game: Text | None = None, reason: Reason | None = None) -> None:
    await Context(interaction, game).answer(interventions.nudge, reason)


@group.command(description="Give whoever is awaited more time")
@describe(time="Such as 12h. Left out, a whole turn's time")
@_on_a_game
async def extend(
    interaction: Interaction, time: Text | None = None, game: Text | None = None, reason: Reason | None = None
) -> None:
    await Context(interaction, game).answer(interventions.extend, time, reason)


@group.command(description="Make the safest move for whoever is awaited")
@_on_a_game
async def skip(interaction: Interaction, game: Text | None = None, reason: Reason | None = None) -> None:
    await Context(interaction, game).answer(interventions.skip, reason)


@group.command(description="Give a seat to a member, to the first who asks, or to a computer")
@describe(
    player="Whose seat",
    substitute="Who gets it. Left out, a computer plays it",
    offer="Without a substitute: whether the first who asks may take it. Left out, yes",
    seat="The seat's number, in place of a player",
)
@_on_a_game
async def replace(
    interaction: Interaction,
    player: discord.User | None = None,
    substitute: discord.Member | None = None,
    offer: bool = True,
    seat: Range[int, 1, 9] | None = None,
    game: Text | None = None,
    reason: Reason | None = None,
) -> None:
    await Context(interaction, game).answer(interventions.replace, player, seat, substitute, offer, reason)


@group.command(description="Take a game back to the start of an earlier turn")
@describe(turn="Left out, choose from a list", confirm="Rewind at once, without being told what was revealed")
@_on_a_game
async def rewind(
    interaction: Interaction,
    turn: Turn | None = None,
    confirm: bool = False,
    game: Text | None = None,
    reason: Reason | None = None,
) -> None:
    context = Context(interaction, game)
    if confirm and turn is not None:
        await context.answer(rewinding.rewind, turn, None, reason)
    else:
        await context.answer(rewinding.ask, turn, reason)


@group.command(description="Move a game to another channel or thread")
@describe(channel="Left out, this one")
@_on_a_game
async def move(
    interaction: Interaction,
    channel: discord.TextChannel | discord.Thread | None = None,
    game: Text | None = None,
    reason: Reason | None = None,
) -> None:
    await Context(interaction, game).answer(interventions.move, channel, reason)


@group.command(description="End a game, with or without a score")
@describe(score="Whether it is scored as it stands. Left out, you are asked")
@_on_a_game
async def end(
    interaction: Interaction,
    score: bool | None = None,
    game: Text | None = None,
    reason: Reason | None = None,
) -> None:
    await Context(interaction, game).answer(interventions.end, score, reason)


async def _rated_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def rated(context: Context) -> list[Suggestion]:
        await require_moderator(context)
        return options.numbered(await context.store.tables.latest_rated(context.guild, 100))

    return await suggest(interaction, typed, rated)


@group.command(description="Take a game out of the ratings, whether it is running or finished")
@describe(game="Its number. Left out, this channel's", reason="Why; the table is told")
@autocomplete(game=_rated_games)
async def void(interaction: Interaction, game: Text | None = None, reason: Reason | None = None) -> None:
    await Context(interaction, game).answer(interventions.void, reason)


@group.command(description="Keep a member from this server's tables, or see who is barred")
@describe(member="Left out, lists who is barred", reason="Why; it goes in the audit")
async def bar(
    interaction: Interaction, member: discord.User | None = None, reason: Reason | None = None
) -> None:
    if member is None:
        await Context(interaction).answer(bars.list_bars, 1)
    else:
        await Context(interaction).answer(bars.bar, Member(member.id, member.display_name), reason)


@group.command(description="Let a barred member play again")
@describe(member="Who", reason="Why; it goes in the audit")
async def unbar(interaction: Interaction, member: discord.User, reason: Reason | None = None) -> None:
    await Context(interaction).answer(bars.unbar, Member(member.id, member.display_name), reason)


@group.command(description="Read what moderators have done")
@describe(game="Its number. Left out, every game", page="1 is the latest")
@autocomplete(game=_live_games)
async def audit(interaction: Interaction, game: Text | None = None, page: Page = 1) -> None:
    await Context(interaction, game).answer(overview.audit, page)


@group.command(description="See or change this server's settings")
@describe(
    moderator_role="A role whose members are moderators too",
    allow_channel="Allow games here. Once any is listed, only listed channels are allowed",
    disallow_channel="Take a channel off that list",
    turn_time=options.TURN_TIME,
    on_timeout=options.ON_TIMEOUT,
    time_bank=options.TIME_BANK,
    games_per_server="How many games may be open at once",
    games_per_member="How many open games a member may be in",
    log_channel="Where interventions are copied",
    fold_posts="Take the board off a post once a newer one has it",
    ping_role="A role to ping for new public tables, at most once an hour",
    default_map="The map or box for new games of its game",
    language="The language of public posts",
    reset="Put one setting back to its default",
)
@choices(
    on_timeout=options.TIMEOUT_CHOICES,
    reset=[Choice(name=name, value=name) for name in Settings.__struct_fields__],
)
@autocomplete(default_map=options.maps, language=languages)
async def settings(
    interaction: Interaction,
    moderator_role: discord.Role | None = None,
    allow_channel: discord.TextChannel | discord.ForumChannel | None = None,
    disallow_channel: discord.TextChannel | discord.ForumChannel | None = None,
    turn_time: Text | None = None,
    on_timeout: str | None = None,
    time_bank: Text | None = None,
    games_per_server: Cap | None = None,
    games_per_member: Cap | None = None,
    log_channel: discord.TextChannel | None = None,
    fold_posts: bool | None = None,
    ping_role: discord.Role | None = None,
    reset: str | None = None,
    default_map: Text | None = None,
    language: Text | None = None,
) -> None:
    def change(old: Settings) -> Settings:
        listed = (*old.channels, allow_channel.id) if allow_channel else old.channels
        return Settings(
            moderator_role=moderator_role.id if moderator_role else old.moderator_role,
            channels=tuple(
                dict.fromkeys(c for c in listed if not disallow_channel or c != disallow_channel.id)
            ),
            pace=changed_pace(old.pace, turn_time, on_timeout, time_bank),
            games_per_server=games_per_server or old.games_per_server,
            games_per_member=games_per_member or old.games_per_member,
            log_channel=log_channel.id if log_channel else old.log_channel,
            fold_posts=old.fold_posts if fold_posts is None else fold_posts,
            ping_role=ping_role.id if ping_role else old.ping_role,
            default_map=old.default_map,
            language=read_language(language) if language else old.language,
        )

    await Context(interaction).answer(setup.settings, reset, default_map, change)


@group.command(description="Name any permissions that the bot is missing")
async def check(interaction: Interaction) -> None:
    await Context(interaction).answer(setup.check)


@group.command(name="map-add", description="Add an Amsterdam map or a Tramways box to this server")
@describe(file="Its file, in TOML", default="Make it the default for new games")
async def map_add(interaction: Interaction, file: discord.Attachment, default: bool | None = None) -> None:
    await Context(interaction).answer(maps.add_map, file, default)


@group.command(
    name="map-remove", description="Remove a map or a box from this server; games that use it go on"
)
@describe(name="Which map or box")
async def map_remove(interaction: Interaction, name: Text) -> None:
    await Context(interaction).answer(maps.remove_map, name)


@map_remove.autocomplete("name")
async def _added_maps(interaction: Interaction, typed: str) -> list[Choice[str]]:
    async def names(context: Context) -> list[Suggestion]:
        return [Suggestion(name, name) for name in await added_maps(context.store, context.guild)]

    return await suggest(interaction, typed, names)
