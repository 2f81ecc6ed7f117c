"""Filling a database with games, through the real session code but without Discord."""

import time
from contextlib import asynccontextmanager
from hashlib import sha256
from random import Random

from msgspec.structs import replace

from bot.sessions.model.log import Kind, Member
from bot.sessions.model.pace import Pace
from bot.sessions.play import lobby
from bot.sessions.play.moves import make_move
from bot.sessions.store import Store
from bot.sessions.store.database import Database
from bot.sessions.timing.clocks import reschedule


@asynccontextmanager
async def stocking(path, clock=time.time):
    database = await Database.open(path)
    try:
        async with database.transaction() as connection:
            yield Store(database, connection, clock)
    finally:
        await database.close()


def played(
    game, edition, seats, stop=lambda table: False, guild=1, channel=1, first_user=1, now=None, variants=()
):
    """A table of people who played like `normal` until `stop`, with everything posted."""
    people = [Member(first_user + seat, f"Player {seat + 1}") for seat in range(seats)]
    table = lobby.new_table(game, edition, Pace(), guild, channel, people[0], now or time.time())
    table.seed, table.variants = sha256(b"%d" % channel).digest(), list(variants)
    for person in people[1:]:
        lobby.join(table, person)
    lobby.start(table, people[0])
    while table.to_act and not stop(table):
        seat = table.to_act[0]
        action = table.game.opponents["normal"](table.view(seat), Random(0))
        make_move(table, seat, table.seats[seat].prompt, action, Kind.PERSON)
    reschedule(table)
    table.jobs, table.announced, table.posted = {}, table.entries, table.entries
    for seat in table.seats:
        seat.notice = None
    reschedule(table)
    return table


def reseated(table, guild, channel, first_user, **changes):
    seats = [replace(seat, user=first_user + number) for number, seat in enumerate(table.seats)]
    return replace(table, guild=guild, channel=channel, host=first_user, seats=seats, **changes)


def with_computers(table, seats, level):
    for number in seats:
        table.seats[number] = replace(table.seats[number], name=str(number + 1), user=None, level=level)
    reschedule(table)
    return table


async def save(store, table):
    await store.tables.insert(table)
    if table.unsaved:
        await store.tables.update(table)


async def save_named(store, table):
    """With the names that the loopback Discord gives its people, which a first tap would otherwise store."""
    await save(store, table)
    for user in table.people:
        await store.people.set_name(table.guild, Member(user, f"P{user}"))
