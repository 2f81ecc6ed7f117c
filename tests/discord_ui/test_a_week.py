"""A week at each game, across three time zones and the night when Europe's clocks go forward."""

import re
from datetime import UTC, datetime
from random import Random

import pytest

from bot.catalog import GAMES
from bot.sessions.model.pace import DAY, HOUR
from tests.discord_ui.players import turn_by_buttons

MONDAY = datetime(2026, 3, 23, 12, tzinfo=UTC).timestamp()


@pytest.mark.usefixtures("slow_beats")
@pytest.mark.parametrize("game", GAMES)
async def test_a_week_with_restarts_an_outage_a_timeout_a_plan_and_an_absence(club, game):
    chance = Random(5)
    await club.restart(down_for=MONDAY - club.now)
    await club.start(3, game=game, turn_time="12h", on_timeout="safe-move")
    while not re.search("### Round 1(\n| of 6 · First pass)", club.post().text):
        await turn_by_buttons(club, (await club.awaited())[0], chance)
    table = await club.table()
    order = table.state.order if game == "tramways" else range(3)
    anna, ben, chie = (club.person(table.seats[seat].user) for seat in order)
    names = {anna.name: "anna", ben.name: "ben", chie.name: "chie"}
    # Quiet, in UTC: Anna 21-06 and from Sunday 20-05; Ben 02-11; Chie 13-22.
    await club.slash(anna, "preferences", time_zone="Amsterdam", quiet_hours="22-7")
    await club.slash(ben, "preferences", time_zone="New York", quiet_hours="22-7", pings="dm")
    await club.slash(chie, "preferences", time_zone="Tokyo", quiet_hours="22-7")
    earlier = len(club.pings())

    async def until(day, hour):
        await club.wait(MONDAY + day * DAY + (hour - 12) * HOUR - club.now + 0.01)

    async def move(who):
        """The quietest whole turn."""
        assert await club.awaited() == [who]
        while await club.awaited() == [who]:
            done = (await club.table()).state
            typed = (
                "amsterdam draw"
                if game == "amsterdam"
                else "tramways pass"
                if done.took_income
                else "tramways income"
            )
            await club.slash(who, typed, **{"card": "deck"} if game == "amsterdam" else {})

    await until(0, 14)
    await move(anna)  # Ben is awake, and gets a DM
    await until(0, 15)
    await move(ben)  # Chie is asleep: her ping and her clock wait until 22:00
    await club.restart()
    steps = ["Draw from the deck", "Save for my next"] if game == "amsterdam" else ["Take only $2", "Save"]
    panel = await club.slash(anna, "plan")
    for label in steps:
        panel = await (club.choose if label == "Take only $2" else club.tap)(anna, panel, label)
    await until(
        1, 12
    )  # Chie is warned at 07:00 and times out at 10:00; Anna's plan moves; Ben sleeps till 11:00
    await club.restart(down_for=2 * DAY)  # back on Thursday at noon, with 11 of Ben's 12 hours left
    await until(3, 22)  # he is warned at 20:00
    await club.slash(anna, "away", until="2026-03-29 04:00")  # Sunday, 02:00 UTC, in her quiet hours
    await club.slash(club.mod, "mod extend", time="3 days")
    await until(6, 12)

    def told(when):
        return f"{datetime.fromtimestamp(when, UTC):%a %H:%M}"

    assert [(told(when), names[name], how) for when, name, how in club.pings()[earlier:]] == [
        ("Mon 14:00", "ben", "dm"),
        ("Mon 22:00", "chie", "ping"),
        ("Tue 07:00", "chie", "ping"),
        ("Tue 11:00", "ben", "dm"),
        ("Thu 12:00", "ben", "dm"),
        ("Thu 20:00", "ben", "dm"),
        ("Sun 05:00", "anna", "ping"),
    ]
    assert "Your plan" in (await club.slash(anna, "play")).text

    for person in (anna, ben, chie):
        await club.slash(person, "preferences", quiet_hours="off", pings="channel")
    while awaited := await club.awaited():
        await turn_by_buttons(club, awaited[0], chance)
        await club.wait(HOUR / 4)
    assert "Final score" in club.post().text
