"""Taking a game out of the ratings, and with it all that it did to later games' ratings."""

from contextlib import suppress

from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.gate import Gate
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.log import Authority
from bot.sessions.model.table import Status, Table
from bot.sessions.play import moderation
from bot.sessions.records import ratings
from bot.sessions.store import Store
from bot.sessions.store.decoding import JSON_COLUMNS
from bot.sessions.workers import heavy


async def void(gate: Gate, seen: Table, authority: Authority) -> Table:
    corrections: dict[int, ratings.Correction] = {}
    if seen.rated and seen.status is Status.FINISHED:
        games = await gate.store.tables.rated_seats(seen.guild, seen.key)
        corrections = await heavy.LONG.run(seen.guild, _corrections, games, seen.id)

    async def correct(store: Store) -> None:
        records = await store.people.records(seen.guild, seen.key, corrections)
        for user, record in records.items():
            corrections[user].apply(record)
        await store.people.set_records(seen.guild, seen.key, records)

    async with gate.change(seen.id, also=correct) as table:
        if (table.status is Status.FINISHED) != (seen.status is Status.FINISHED):
            raise Refused(tr("The game has just finished, so nothing was voided. Try again."))
        moderation.void(table, authority)
    return table


def _corrections(stored: dict[int, bytes], voided: int) -> dict[int, ratings.Correction]:
    games = {}
    for number, seats in stored.items():
        with suppress(*DAMAGE):
            games[number] = JSON_COLUMNS["seats"](seats)
    return ratings.corrections(games, voided)
