"""One table behind the real gate, on a real SQLite file, without Discord. Its jobs run only when asked."""

from hashlib import sha256
from random import Random

from bot.catalog import GAMES
from bot.games.menus import Menu
from bot.sessions.model.log import Authority, Member
from bot.sessions.model.pace import Pace
from bot.sessions.play import lobby
from bot.sessions.play.turns import first_step, take_step

PEOPLE = [Member(number, f"P{number}") for number in range(1, 6)]
MODERATOR = Authority(Member(9, "M"))


class Room:
    def __init__(self, game):
        self.game, self.now, self.gate, self.chance = game, 1_800_000_000, None, Random(0)

    async def open(self, people=2, computers=0, pace=Pace(), start=True):  # noqa: B008
        table = lobby.new_table(
            self.game, GAMES[self.game].content.default_edition(), pace, 1, 1, PEOPLE[0], self.now
        )
        table.seed = sha256(b"room").digest()
        for person in PEOPLE[1:people]:
            lobby.join(table, person)
        for _ in range(computers):
            lobby.add_computer(table, PEOPLE[0], "easy")
        if start:
            lobby.start(table, PEOPLE[0])
        await self.gate.add(table)
        return await self.table()

    async def table(self):
        return await self.gate.store.tables.in_channel(1)

    async def change(self, change):
        async with self.gate.change((await self.table()).id) as table:
            change(table)
        return table

    async def stored(self):
        rows = self.gate.store.database.reader.execute_fetchall
        return [[tuple(row) for row in await rows(f"SELECT * FROM {name}")] for name in ("games", "log")]

    async def move(self):
        """A random move by the first who is awaited. Returns the step that made it."""
        table = await self.table()
        step = first_step(table, table.seats[table.to_act[0]].user)
        while isinstance(menu := await take_step(self.gate, table, step), Menu):
            step = step._replace(picks=(*step.picks, self.chance.choice(menu.options).key))
        return step

    async def until_one_is_awaited(self):
        """Past the set-up. Returns the table, the seat to act and the other."""
        while len((table := await self.table()).to_act) > 1 or table.game.rules.turn(table.state) < 2:
            await self.move()
        return table, table.to_act[0], 1 - table.to_act[0]
