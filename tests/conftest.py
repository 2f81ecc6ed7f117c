from hashlib import sha256
from itertools import count
from random import Random

import pytest
from hypothesis import settings

from tests.club import open_club

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def chance():
    return Random(0)


@pytest.fixture
async def club(tmp_path, monkeypatch):
    deals = count()
    monkeypatch.setattr("bot.sessions.play.lobby.new_seed", lambda: sha256(b"%d" % next(deals)).digest())
    async with open_club(tmp_path / "tablehost.db") as club:
        yield club


@pytest.fixture
def slow_beats(monkeypatch):
    """For tests that travel weeks, in which a beat every five minutes would be most of the work."""
    monkeypatch.setattr("bot.sessions.timing.outages.BEAT", 6 * 3600)
    monkeypatch.setattr("bot.discord_ui.health.HOUR", 30 * 86400)
