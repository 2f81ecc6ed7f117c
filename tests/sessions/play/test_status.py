import ast
from pathlib import Path

import pytest

import bot
from bot.sessions.model.table import JobKind, Pause, Status
from bot.sessions.play import absence, leaving, lobby, moderation, status
from tests.sessions.room import MODERATOR, PEOPLE

ENDINGS = {
    "scored": lambda table: moderation.end(table, MODERATOR, scoring=True),
    "unscored": lambda table: moderation.end(table, MODERATOR, scoring=False),
    "all resign": lambda table: [leaving.resign(table, person) for person in PEOPLE[:2]],
}


def test_only_one_module_changes_a_tables_status():
    changers = {
        file.name
        for file in Path(bot.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and node.attr in ("status", "pause")
    }
    assert changers == {"status.py"}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    "stop", [lambda table: None, lambda table: status.pause(table, Pause.LOCKED), status.shelve]
)
async def test_every_ending_releases_the_seats_and_the_channel(room, ending, stop):
    await room.open()
    await room.change(lambda table: absence.go_away(table, PEOPLE[1], room.now + 600))
    await room.change(stop)
    room.now += 60
    table = await room.change(ENDINGS[ending])
    assert (table.is_live, table.pause, table.active) == (False, None, room.now)
    assert not any(seat.awaited or seat.wait or seat.away for seat in table.seats)
    assert await room.gate.store.tables.of_person(PEOPLE[1].id) == []
    await room.open()


@pytest.mark.parametrize("change", [lobby.start, lobby.close])
async def test_a_lobbys_message_is_brought_up_to_date_when_it_stops_being_one(room, change):
    await room.open(start=False)
    await room.change(lambda table: table.jobs.clear())
    assert JobKind.LOBBY in (await room.change(lambda table: change(table, PEOPLE[0]))).jobs


async def test_the_first_cause_of_a_pause_stands(room):
    await room.open()
    for why in (Pause.MODERATOR, Pause.LOCKED):
        table = await room.change(lambda table, why=why: status.lose_channel(table, why))
    assert (table.status, table.pause) == (Status.PAUSED, Pause.MODERATOR)
