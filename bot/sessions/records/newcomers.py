"""Who is new to a game. It is noted as they sit down, so that no turn has to ask."""

from collections.abc import Iterable

from bot.sessions.model.table import Table
from bot.sessions.store import Store


async def note_newcomers(store: Store, table: Table, users: Iterable[int]) -> None:
    for user in users:
        lesson = await store.lessons.of_game(user, table.key)
        knows_it = (lesson and lesson.progress.over) or await store.people.has_finished(user, table.key)
        table.seats[table.seat_of(user)].newcomer = not knows_it
