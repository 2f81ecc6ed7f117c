import lzma
from pathlib import Path

import pytest

from bot.sessions.store.database import migrations
from tests.club import open_club
from tests.discord_ui.players import play_out

FROZEN = sorted(Path(__file__).parent.glob("*.db.xz"))


def test_the_current_schema_has_a_frozen_database():
    assert f"schema-{len(migrations())}.db.xz" in [file.name for file in FROZEN]


@pytest.mark.parametrize("file", FROZEN, ids=lambda file: file.name)
async def test_every_stored_game_opens_and_plays_to_the_end(file, tmp_path):
    (path := tmp_path / "tablehost.db").write_bytes(lzma.decompress(file.read_bytes()))
    async with open_club(path) as club:
        club.sql("UPDATE games SET guild = ?", club.guild.id)
        for table, status in club.sql("SELECT id, status FROM games"):
            club.channel = club.guild.create_text_channel(f"game-{table}")
            club.sql("UPDATE games SET channel = ? WHERE id = ?", club.channel.id, table)
            club.env.bot.throttle.refill(club.ed.id)  # one member looks at them all, within seconds
            assert (await club.slash(club.ed, "board")).picture
            assert (await club.slash(club.ed, "log")).text.startswith("### Log")
            if status == "paused":
                await club.slash(club.mod, "mod resume")
            await play_out(club)
            assert (await club.slash(club.ed, "game export")).file
            assert (await club.slash(club.ed, "game replay", turn=999)).picture
        assert club.sql("SELECT DISTINCT status FROM games") == [("finished",)]
