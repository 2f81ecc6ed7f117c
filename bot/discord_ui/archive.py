"""Finished games: the list of them, replays and exports."""

import asyncio
from collections.abc import Sequence
from itertools import takewhile

import discord

from bot.discord_ui.controls import button, control_id, dropdown, page_turners, rows
from bot.discord_ui.names import name_of, names_at, title_of
from bot.discord_ui.permissions import sees_channel
from bot.discord_ui.screen import Screen, Upload, say
from bot.discord_ui.story import latest, story
from bot.discord_ui.times import dated
from bot.discord_ui.visit import Visit
from bot.games.language import figure
from bot.games.refusal import Refused
from bot.sessions import exports
from bot.sessions.history import replayed, standing_moves, state_after
from bot.sessions.log import Entry
from bot.sessions.table import Status, Table
from rendering.animation import animate

_GAMES_PER_PAGE = 8
_LARGEST_FILE = 9 * 1024 * 1024  # Discord takes 10 MiB
_LEAP = 10
_FILM_COST = 20  # in taps


async def history(visit: Visit, page_number: int | str = 1) -> Screen:
    page = int(page_number)
    found = await visit.store.tables.finished(visit.guild, _GAMES_PER_PAGE + 1, (page - 1) * _GAMES_PER_PAGE)
    if not (tables := found[:_GAMES_PER_PAGE]):
        raise Refused(
            "No game has been finished on this server yet." if page == 1 else "There are not that many pages."
        )

    def entry(table: Table) -> str:
        seats = sorted(table.seats, key=lambda seat: (seat.won, seat.score or 0), reverse=True)
        scores = " · ".join(f"{'🏆 ' * seat.won}{name_of(seat)} {figure(seat.score or 0)}" for seat in seats)
        return f"**{title_of(table)}**\n{scores}\n-# {dated(table.active)}{', unrated' * (not table.rated)}"

    watch = (discord.SelectOption(label=title_of(table), value=str(table.id)) for table in tables)
    return say(
        "\n".join(["### Finished games", *map(entry, tables)]),
        dropdown("Watch a replay…", control_id("replay-of", ""), watch),
        *page_turners(page, len(found) > len(tables), "history", ""),
    )


async def replay_of(visit: Visit, number: str) -> Screen:
    visit.named_table = number
    return await replay(visit)


async def replay(visit: Visit) -> Screen:
    table, entries = await _finished(visit)
    visit.host.throttle.admit(visit.member.id, cost=_FILM_COST)
    await visit.acknowledge()
    film = await asyncio.to_thread(_film, table, standing_moves(entries))
    controls = [
        button("Step through it", control_id("step", table.id, "", 1)),
        button("Export", control_id("export", table.id)),
    ]
    upload = Upload("replay.gif", film, "An animation of the board after each turn of the game.")
    return Screen([f"### {title_of(table)}", upload, *rows(controls)])


async def step(visit: Visit, _: str, number: int | str) -> Screen:
    """The board after so many turns."""
    table, entries = await _finished(visit)
    moves, rules = standing_moves(entries), table.kind.rules
    turns = list(dict.fromkeys(move.turn for move in moves)) or [0]
    shown = min(max(1, int(number)), len(turns))
    made = list(takewhile(lambda move: move.turn <= turns[shown - 1], moves))
    view = rules.view(await asyncio.to_thread(state_after, table, made), None)
    happened = latest(story(table, [move for move in made if move.turn == turns[shown - 1]]), 12)
    leaps = ((f"−{_LEAP}", -_LEAP), ("Previous", -1), ("Next", 1), (f"+{_LEAP}", _LEAP))
    controls = [
        button(label, control_id("step", table.id, leap, shown + leap))
        for label, leap in leaps
        if (shown > 1 if leap < 0 else shown < len(turns))
    ]
    standings = "\n".join(rules.standings(view, names_at(table)))
    return Screen(
        [
            f"### Turn {shown} of {len(turns)}\n{happened}",
            table.kind.scene(view, None),
            standings,
            *rows(controls),
        ]
    )


async def export(visit: Visit) -> Screen:
    table, entries = await _finished(visit)
    return Screen(
        [
            f"**{title_of(table)}.** Its first post showed the hash `{exports.seed_hash(table.seed)}`. "
            "This file holds the seed and every move, and `tablehost replay FILE` checks them.",
            Upload(f"tablehost-{table.id}.json", exports.export(table, entries)),
        ]
    )


async def _finished(visit: Visit) -> tuple[Table, list[Entry]]:
    table = await visit.table()
    if table.status is not Status.FINISHED:
        raise Refused(
            "That is only for finished games, since it gives away cards. `/game history` lists them."
        )
    if visit.member.id not in table.people and not await sees_channel(visit.interaction, table.channel):
        raise Refused("That game was played in a channel that you cannot see, so only its players can look.")
    return table, await visit.store.tables.whole_log(table)


def _film(table: Table, moves: Sequence[Entry]) -> bytes:
    rules, scenes = table.kind.rules, {}
    for state in replayed(table, moves):
        if rules.turn(state) not in scenes:
            scenes[rules.turn(state)] = table.kind.scene(rules.view(state, None), None)
    return animate(list(scenes.values()), _LARGEST_FILE)
