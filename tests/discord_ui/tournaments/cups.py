"""A tournament through the real bot."""

import csv
import io
import re
from random import Random

from simcord.builders import ChannelHandle

from bot.sessions.model.log import Kind
from bot.sessions.play.moves import make_move


class Cup:
    def __init__(self, club, players, organiser):
        self.club, self.players, self.organiser = club, players, organiser

    @classmethod
    async def open(cls, club, players=4, organiser=None, **options):
        club.people += [club.member(f"P{n}") for n in range(len(club.people), players)]
        cup = cls(club, club.people[:players], organiser or club.member("Olga"))
        options = {"name": "Winter Cup", "game": "amsterdam"} | options
        assert "sign-up is open" in await cup.say(cup.organiser, "new", **options)
        sign_up = club.post()
        for player in cup.players:
            assert "You are in" in (await club.tap(player, sign_up, "Join")).text
        return cup

    @classmethod
    async def start(cls, club, players=4, **options):
        cup = await cls.open(club, players, **{"seats": 2, "rounds": 2} | options)
        assert "is on" in await cup.say(cup.organiser, "start")
        return cup

    async def say(self, who, command, **options):
        return (await self.club.slash(who, f"tournament {command}", **options)).text

    def threads(self, number, channel=None):
        """Of a round, counted from 1."""
        return [each for each in (channel or self.club.channel).threads if f"round {number}," in each.name]

    def handle(self, channel):
        return ChannelHandle(self.club.env, self.club.guild, self.club.env.backend.get_channel(channel))

    async def seated(self, thread):
        return [self.club.person(user) for user in (await self.club.table(thread)).people]

    async def playing(self, number):
        return [person for thread in self.threads(number) for person in await self.seated(thread)]

    def posts(self, words):
        return [post for post in self.club.posts() if words in post.text]

    @property
    def board(self):
        (board,) = (post for post in self.club.posts() if "My standing" in post.buttons)
        return board

    async def rows(self, **options):
        """The CSV file, by name."""
        file = (await self.club.slash(self.club.mod, "tournament export", **options)).file
        return {row["name"]: row for row in csv.DictReader(io.StringIO(file.decode("utf-8-sig")))}

    async def result(self, person, number=1):
        row = (await self.rows())[person.name]
        return row[f"round_{number}_outcome"], row[f"round_{number}"], row["status"]

    async def titles(self, person):
        stats = (await self.club.slash(person, "stats")).text
        return int(found[1]) if (found := re.search(r"(\d+) titles?", stats)) else 0

    async def concede(self, thread):
        """All resign, the first seat last, which makes it the winner. Returns who was seated."""
        people = await self.seated(thread)
        for person in reversed(people):
            await self.club.slash(person, "game resign", channel=thread, confirm=True)
        return people

    async def concede_round(self, number):
        for thread in self.threads(number):
            await self.concede(thread)

    async def play_out(self, thread, silent=None):
        """The easy opponent picks the people's moves, which go straight through the gate."""
        club, chance = self.club, Random(0)

        def movers(table):
            return [n for n in table.to_act if table.seats[n].user not in (None, silent and silent.id)]

        while movers(table := await club.table(thread)):
            with club.env._bot_scope():
                async with club.env.bot.gate.change(table.id) as table:
                    while seats := movers(table):
                        action = table.game.opponents["easy"](table.view(seats[0]), chance)
                        make_move(table, seats[0], table.seats[seats[0]].prompt, action, Kind.PERSON)
            await club.env.settle()
