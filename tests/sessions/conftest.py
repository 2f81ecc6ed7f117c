import pytest

from bot.catalog import GAMES
from bot.sessions.gate import Gate
from bot.sessions.store.database import Database
from tests.sessions.room import Room


@pytest.fixture(params=GAMES)
async def room(request, tmp_path):
    database = await Database.open(tmp_path / "tablehost.db")
    room = Room(request.param)
    room.gate = Gate(database, lambda: room.now, lambda table: None, lambda due: None)
    yield room
    await database.close()
