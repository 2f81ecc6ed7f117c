"""`/away`, and coming back."""

from collections import Counter

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.turns import play
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import dated
from bot.games.refusal import Refused
from bot.i18n import ntr, tr
from bot.i18n.formats import lines
from bot.sessions.model.table import Status
from bot.sessions.play import absence
from bot.sessions.times import reading
from bot.sessions.workers import heavy


async def away(context: Context, until: str) -> Screen:
    if reading.means_back(until):
        return await _come_back(context)
    preferences = await context.store.people.preferences(context.member.id)
    moment = await heavy.SHORT.run(
        context.guild, reading.read_return, until, context.gate.clock(), preferences.time_zone
    )
    outcomes: Counter[bool | None] = Counter()
    tables = await context.store.tables.of_person(user := context.member.id)
    # A tap for each game, and one in advance for coming back to it, so that nobody is kept away.
    cost = sum(1 if table.seats[table.seat_of(user)].away else 2 for table in tables)
    context.services.throttle.admit(user, cost)
    for each in tables:
        async with context.gate.change(each.id) as table:
            if seated := table.is_live and context.member.id in table.people:  # it may have moved on
                absence.go_away(table, context.member, moment)
        if seated:
            outcomes[table.attended if table.status is Status.PLAYING else None] += 1
    if not outcomes:
        raise Refused(tr("You are in no game, so there is nothing to hand over."))
    sentences = [_outcome_in_words(outcome, count) for outcome, count in outcomes.items()]
    heading = tr("You are away until {date}.", date=dated(moment))
    return say(lines(heading, *sentences), *rows([button(tr("I am back"), control_id("back", ""))]))


def _outcome_in_words(attended: bool | None, games: int) -> str:
    """None is for games that are not running."""
    if attended is None:
        return ntr(
            "In {count} game not running now, a computer takes over if others play before then.",
            "In {count} games not running now, a computer takes over if others play before then.",
            games,
        )
    if attended:
        return ntr(
            "A computer plays for you in {count} game, and its moves count as yours.",
            "A computer plays for you in {count} games, and its moves count as yours.",
            games,
        )
    return ntr(
        "Nobody else is there to play in {count} game, so play waits.",
        "Nobody else is there to play in {count} games, so play waits.",
        games,
    )


async def back(context: Context) -> Screen:
    welcome = await _come_back(context)
    return welcome if context.named_table is None else await play(context)


async def _come_back(context: Context) -> Screen:
    user = context.member.id
    tables = [
        table for table in await context.store.tables.of_person(user) if table.seats[table.seat_of(user)].away
    ]
    for each in tables:
        async with context.gate.change(each.id) as table:
            absence.come_back(table, table.seats[table.seat_of(user)], unasked=False)
    return say(
        tr("Welcome back. `/games` lists your games, and `/play` shows what happened.")
        if tables
        else tr("You are not away.")
    )
