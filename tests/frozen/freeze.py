"""`python -m tests.frozen.freeze` adds a database for the current schema. A released one never changes."""

import asyncio
import lzma
from datetime import UTC, datetime, time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.catalog import GAMES
from bot.games.menus import wander
from bot.games.tramways.model.phases import Phase
from bot.sessions.model.log import Authority, Member
from bot.sessions.model.preferences import Preferences
from bot.sessions.model.settings import Settings
from bot.sessions.play import absence, moderation
from bot.sessions.play.plans import can_plan, set_plan
from bot.sessions.play.turns import first_step
from bot.sessions.records.results import audit
from bot.sessions.store.database import back_up, migrations
from bot.sessions.timing.clocks import reschedule
from tests.stocking import played, save, stocking

NOW = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
GUILD = 1 << 22
VARIANTS = ("parcel-draft", "alternate-development")

STOPS = [
    ("amsterdam", (), lambda state: True),
    ("amsterdam", (), lambda state: state.turn == 5),
    ("amsterdam", (), lambda state: state.second_card),
    ("amsterdam", (), lambda state: state.turn > 0 and state.players[state.current].offer),
    ("amsterdam", (), lambda state: state.turns_left),
    ("amsterdam", (), lambda state: state.over),
    ("tramways", (), lambda state: state.developing and state.players[state.to_act[0]].offer),
    *(
        (
            "tramways",
            VARIANTS * (phase in (Phase.DRAFT, Phase.KEEP)),
            lambda state, phase=phase: state.phase is phase,
        )
        for phase in Phase
    ),
]


async def freeze(path):
    async with stocking(path, lambda: NOW) as store:
        for number, (game, variants, stop) in enumerate(STOPS, 1):
            edition = GAMES[game].content.default_edition()
            tries = (
                played(
                    game,
                    edition,
                    2,
                    lambda t, stop=stop: stop(t.state),
                    GUILD,
                    channel,
                    now=NOW,
                    variants=variants,
                )
                for channel in range(100 * number, 100 * number + 50)
            )
            table = next(table for table in tries if stop(table.state))
            if len(table.to_act) == 1 and can_plan(table, idle := 1 - table.to_act[0]):
                plan = wander(table.game.menus.compose_plan(table.view(idle)), Random(number))
                set_plan(table, first_step(table, table.seats[idle].user), plan)
            if number == 2:
                absence.go_away(table, table.seats[idle].member, NOW + 60)
                moderation.pause(table, Authority(Member(9, "Mo"), "frozen"))
                await audit(store, GUILD, None, table.unsaved[-1].kind, table.unsaved[-1].news)
            reschedule(table)
            await save(store, table)
        await store.people.set_preferences(1, Preferences("Asia/Tokyo", (time(22), time(7))))
        await store.servers.set_settings(GUILD, Settings(games_per_member=50))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(freeze(live := Path(folder) / "live.db"))
        back_up(live, copy := Path(folder) / "copy.db")
        with Path(__file__).with_name(f"schema-{len(migrations())}.db.xz").open("xb") as file:
            file.write(lzma.compress(copy.read_bytes()))
