"""Finished games: the list of them, replays and exports."""

import asyncio
from bisect import bisect_right
from collections.abc import Sequence
from itertools import takewhile

import discord

from bot.discord_ui.context import Context
from bot.discord_ui.messages.controls import button, control_id, dropdown, page_turners, rows
from bot.discord_ui.messages.final_score import final_score, scores_in_a_line
from bot.discord_ui.messages.log import latest, story
from bot.discord_ui.messages.names import names_after, title_of
from bot.discord_ui.messages.screen import Screen, Upload, say
from bot.discord_ui.messages.times import dated
from bot.discord_ui.visibility import visible_channels
from bot.games.refusal import Refused
from bot.sessions.model.log import Entry
from bot.sessions.model.table import Table
from bot.sessions.play.replay import replayed, standing_moves, state_after
from bot.sessions.records import exports
from rendering.animation import animate

_GAMES_PER_PAGE = 8
_LARGEST_FILE = 9 * 1024 * 1024  # Discord takes 10 MiB
_LEAP = 10
_FILM_COST = 20  # in taps


async def history(context: Context, page_number: int | str = 1) -> Screen:
    page = int(page_number)
    channels, skipped = visible_channels(context.interaction), (page - 1) * _GAMES_PER_PAGE
    found = await context.store.tables.finished(
        context.guild, context.member.id, channels, _GAMES_PER_PAGE + 1, skipped
    )
    if not (tables := found[:_GAMES_PER_PAGE]):
        raise Refused(
            "No game has been finished yet in a channel that you can see."
            if page == 1
            else "There are not that many pages."
        )

    def entry(table: Table) -> str:
        rated = "rated" if table.rated else "unrated"
        return f"**{title_of(table)}**\n{scores_in_a_line(table)}\n-# {dated(table.active)}, {rated}"

    watch = (discord.SelectOption(label=title_of(table), value=str(table.id)) for table in tables)
    return say(
        "\n".join(["### Finished games", *map(entry, tables)]),
        dropdown("Watch a replay…", control_id("replay-of", ""), watch),
        *page_turners(page, len(found) > len(tables), "history", ""),
    )


async def replay_of(context: Context, number: str) -> Screen:
    context.named_table = number
    return await replay(context)


async def replay(context: Context) -> Screen:
    table, entries = await _finished(context)
    context.services.throttle.admit(context.member.id, cost=_FILM_COST)
    await context.acknowledge()
    film = await asyncio.to_thread(_film, table, standing_moves(entries))
    controls = [
        button("Step through it", control_id("step", table.id, "", 1)),
        button("Export", control_id("export", table.id)),
    ]
    upload = Upload("replay.gif", film, "An animation of the board after each turn of the game.")
    return Screen([f"### {title_of(table)}", upload, *rows(controls)])


async def step(context: Context, _: str, number: int | str) -> Screen:
    """The board after a turn, which has the number that the log and a rewind give it."""
    table, entries = await _finished(context)
    moves, rules = standing_moves(entries), table.game.rules
    turns = list(dict.fromkeys(move.turn for move in moves)) or [0]
    place = max(0, bisect_right(turns, int(number)) - 1)  # a turn that had to be passed has no move
    shown, made = turns[place], list(takewhile(lambda move: move.turn <= turns[place], moves))
    view = rules.view(await asyncio.to_thread(state_after, table, made), None)
    happened = latest(story(table, [move for move in made if move.turn == shown]), 12)
    leaps = ((f"−{_LEAP}", -_LEAP), ("Previous", -1), ("Next", 1), (f"+{_LEAP}", _LEAP))
    controls = [
        button(label, control_id("step", table.id, leap, turns[to]))
        for label, leap in leaps
        if (to := min(max(0, place + leap), len(turns) - 1)) != place
    ]
    names = names_after(table, made[-1].number if made else 0)
    standings = "\n".join(
        final_score(table) if shown == turns[-1] else table.game.text.standings(view, names)
    )
    return Screen(
        [
            f"### Turn {shown} of {turns[-1]}\n{happened}",
            table.game.scene(view, None),
            standings,
            *rows(controls),
        ]
    )


async def export(context: Context) -> Screen:
    table, entries = await _finished(context)
    return Screen(
        [
            f"**{title_of(table)}.** Its first post showed the hash `{exports.seed_hash(table.seed)}`. "
            "This file holds the seed and every move, and `tablehost replay FILE` checks them.",
            Upload(f"tablehost-{table.id}.json", exports.export(table, entries)),
        ]
    )


async def _finished(context: Context) -> tuple[Table, list[Entry]]:
    table = await context.finished_table()
    return table, await context.store.tables.whole_log(table)


def _film(table: Table, moves: Sequence[Entry]) -> bytes:
    rules, scenes = table.game.rules, {}
    for state in replayed(table, moves):
        if rules.turn(state) not in scenes:
            scenes[rules.turn(state)] = table.game.scene(rules.view(state, None), None)
    return animate(list(scenes.values()), _LARGEST_FILE)
