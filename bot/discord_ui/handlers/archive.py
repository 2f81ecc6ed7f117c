"""Finished games: the list of them, replays and exports."""

from bisect import bisect_right

import discord
from msgspec.structs import replace

from bot.discord_ui.context import Context
from bot.discord_ui.messages.controls import Button, button, control_id, dropdown, page_turners, rows
from bot.discord_ui.messages.final_score import final_score, scores_in_a_line
from bot.discord_ui.messages.log import latest, log_lines
from bot.discord_ui.messages.names import names_after, title_of
from bot.discord_ui.messages.screen import Part, Screen, Upload, say
from bot.discord_ui.messages.sharing import share_button
from bot.discord_ui.messages.times import dated
from bot.discord_ui.visibility import visible_channels
from bot.games.refusal import Refused
from bot.i18n import Template, tr
from bot.i18n.formats import lines
from bot.pictures.drafts import WHOLE
from bot.sessions.model.hashes import published_hash
from bot.sessions.model.table import Table
from bot.sessions.play.replay import had_seat, snapshot_after, standing_moves
from bot.sessions.records import exports
from bot.sessions.workers import painter

_GAMES_PER_PAGE = 8
_LARGEST_FILE = 9 * 1024 * 1024  # Discord takes 10 MiB
_LEAP = 10
_ANIMATION_COST = 20  # in taps


async def history(context: Context, page: int) -> Screen:
    channels, skipped = visible_channels(context.interaction), (page - 1) * _GAMES_PER_PAGE
    found = await context.store.tables.finished(
        context.guild, context.member.id, channels, _GAMES_PER_PAGE + 1, skipped
    )
    if not (tables := found[:_GAMES_PER_PAGE]):
        if page > 1:
            raise Refused(tr("There are not that many pages."))
        raise Refused(tr("No game has been finished yet in a channel that you can see."))

    def entry(table: Table) -> str:
        foot = Template("{date}, rated") if table.rated else Template("{date}, unrated")
        return f"**{title_of(table)}**\n{scores_in_a_line(table)}\n-# {foot(date=dated(table.active))}"

    watch = (discord.SelectOption(label=title_of(table), value=str(table.id)) for table in tables)
    return say(
        lines("### " + tr("Finished games"), *map(entry, tables)),
        dropdown(tr("Watch a replay…"), control_id("replay-of", ""), watch),
        *page_turners(page, len(found) > len(tables), "history", ""),
    )


async def replay(context: Context, number: str | None = None, *, own: bool = False) -> Screen:
    """`own` is from the member's seat. Such a screen has no Share, which would post another picture."""
    table = await context.finished_table(number)
    viewer = _viewer(context, table, own=own)
    controls = [
        button(tr("Step through it"), control_id("step", table.id, "", 1, int(own))),
        *_other_side(context, table, "replay", own=own),
        button(tr("Export"), control_id("export", table.id)),
        *([] if own else share_button(context.guild, table.id, "replay", "")),
    ]
    return Screen([*(await animated(context, table, viewer)).parts, *rows(controls)])


async def animated(context: Context, table: Table, viewer: int | None = None) -> Screen:
    context.services.throttle.admit(context.member.id, cost=_ANIMATION_COST)
    await context.acknowledge(thinking=True)
    moves = standing_moves(await context.store.tables.whole_log(table))
    animation = await painter.animation(context.gate, table, moves, viewer, _LARGEST_FILE)
    alt_text = (
        tr("An animation of the board and your hand after each turn of the game.")
        if viewer
        else tr("An animation of the board after each turn of the game.")
    )
    return Screen([f"### {title_of(table)}", Upload("replay.gif", animation, alt_text)])


async def step(context: Context, turn: int, *, own: bool = False) -> Screen:
    table = await context.finished_table()
    parts, controls = await after_turn(context, table, turn, _viewer(context, table, own=own))
    others = [
        *_other_side(context, table, "step", "side", turn, own=own),
        *([] if own else share_button(context.guild, table.id, "turn", turn)),
        button(tr("Review"), control_id("review", table.id)),
    ]
    return Screen([*parts, *rows(controls), *rows(others)])


async def after_turn(
    context: Context, table: Table, turn: int, viewer: int | None = None
) -> tuple[list[Part], list[Button]]:
    """The board, and the ways onward. A turn has the number that the log and a rewind give it."""
    moves = standing_moves(await context.store.tables.whole_log(table))
    turns = list(dict.fromkeys(move.turn for move in moves)) or [0]
    place = max(0, bisect_right(turns, turn) - 1)  # a turn that had to be passed has no move
    shown, made = turns[place], [move for move in moves if move.turn <= turns[place]]
    then = replace(table, snapshot=await snapshot_after(table, made))
    happened = latest(log_lines(table, [move for move in made if move.turn == shown], you=viewer), 12)
    leaps = ((f"−{_LEAP}", -_LEAP), (tr("Previous"), -1), (tr("Next"), 1), (f"+{_LEAP}", _LEAP))
    controls = [
        button(label, control_id("step", table.id, leap, turns[to], int(bool(viewer))))
        for label, leap in leaps
        if (to := min(max(0, place + leap), len(turns) - 1)) != place
    ]
    entry = made[-1].number if made else 0
    names, seat = names_after(table, entry), had_seat(table, viewer, entry)
    standings = (
        final_score(table) if shown == turns[-1] else table.game.text.standings(then.view(None), names)
    )
    heading = "### " + tr("Turn {turn} of {last}", turn=shown, last=turns[-1])
    parts: list[Part] = [lines(heading, happened), painter.Picture(then, seat, WHOLE), lines(*standings)]
    if seat is not None:
        parts.append(lines(*table.game.text.holdings(then.view(seat))))
    elif viewer:
        parts.append("-# " + tr("The seat was not yours in this turn, so its hand is not shown."))
    return parts, controls


def _played(context: Context, table: Table) -> bool:
    return any(holder.id == context.member.id for holder in table.holders)


def _viewer(context: Context, table: Table, *, own: bool) -> int | None:
    if own and not _played(context, table):
        raise Refused(tr("You had no seat in that game, so you can watch it only as a spectator."))
    return context.member.id if own else None


def _other_side(context: Context, table: Table, verb: str, *arguments: object, own: bool) -> list[Button]:
    label = tr("As a spectator") if own else tr("From my seat")
    control = control_id(verb, table.id, *arguments, int(not own))
    return [button(label, control)] if _played(context, table) else []


async def export(context: Context) -> Screen:
    table = await context.finished_table()
    note = tr(
        "**{game}.** Its first post showed the hash `{hash}`. "
        "This file holds the seed and every move, and `tablehost replay FILE` checks them.",
        game=title_of(table),
        hash=published_hash(table),
    )
    file = exports.export(table, await context.store.tables.whole_log(table))
    return Screen([note, Upload(f"tablehost-{table.id}.json", file)])
