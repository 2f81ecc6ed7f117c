"""Games played through the loopback Discord by people who move only when pinged, and the audit of them."""

import asyncio
import time
from collections import defaultdict
from itertools import pairwise
from random import Random

from bot.discord_ui.messages.log import latest, log_lines
from bot.discord_ui.messages.names import names_at
from bot.sessions.model.snapshots import encode
from bot.sessions.play.replay import standing_moves, state_after
from bot.sessions.store import Store
from bot.sessions.store.database import Database
from tests.loopback.limits import BUTTON, flat
from tests.loopback.messages import controls_of, text_of

_WAITING = ("Refresh", "See the final score", "Rematch")
_NO_MOVE = ("Back", "Hint", "Rules", "Details", "Learn to play")


class Game:
    """Two people and a computer."""

    def __init__(self, discord, number, game):
        self.discord, self.game, self.chance = discord, game, Random(number)
        self.where = discord.guilds[number % len(discord.guilds)], 1000 + number
        self.people = (2000 + 2 * number, 2001 + 2 * number)
        self.posts = discord.posts[self.where[1]]
        self.confirmed = defaultdict(list)  # by person, what they were told that they did
        self.unanswered = 0

    @property
    def over(self):
        return bool(self.posts) and "## Final score" in text_of(self.posts[-1])

    async def open(self):
        host, guest = self.people
        for user, name, options in [
            (host, "game new", {"game": self.game, "seats": 3}),
            (guest, "game join", {}),
            (host, "game add-computer", {}),
        ]:
            while await self.discord.slash(*self.where, user, name, **options) is None:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        return self

    async def play(self):
        read = 0
        while not self.over:
            if read == len(self.posts):
                await asyncio.sleep(0.02)
                continue
            read += 1
            post = self.posts[read - 1].as_sent
            await asyncio.gather(*(self._take_turn(user, post) for user in post.pings))

    async def _take_turn(self, user, post):
        panel = None
        while not self.over:
            if panel is None or not controls_of(panel):
                await asyncio.sleep(0.05 * (panel is not None or not self.discord.connected))
                panel = await self.discord.tap(*self.where, user, post, controls_of(post)[0][1])
                continue
            controls = [control for control in controls_of(panel) if control[0] not in _NO_MOVE]
            if any(label in _WAITING for label, _, _ in controls):
                return
            _, control, value = self.chance.choice(controls)
            panel = await self.discord.tap(*self.where, user, panel, control, value)
            self.unanswered += panel is None or not controls_of(panel)
            if (
                panel
                and "changed nothing" not in (text := text_of(panel))
                and "**You** " in text
                and "-# S" not in text
            ):
                self.confirmed[user].append(next(line for line in text.splitlines() if "**You** " in line))

    async def audit(self, store):
        """Returns the number of moves that were confirmed."""
        table = await store.tables.in_channel(self.where[1])
        log = await store.tables.whole_log(table)
        assert table.status == "finished"
        assert encode(await state_after(table, standing_moves(log))) == table.snapshot

        for user, confirmed in self.confirmed.items():
            seat = table.seat_of(user)
            told = iter("\n".join(log_lines(table, [entry], you=user)) for entry in log if entry.seat == seat)
            assert all(any(line in made for made in told) for line in confirmed), "a confirmed move is lost"
        confirmed, made = sum(map(len, self.confirmed.values())), sum(entry.kind == "person" for entry in log)
        assert confirmed <= made <= confirmed + self.unanswered, "a move was made that nobody asked for"

        posts = [post.as_sent for post in self.posts if _mark(post.as_sent)]
        marks = [_mark(post) - 1000 for post in posts]
        assert marks == sorted(set(marks)), "a post is doubled"
        assert marks[-1] == table.entries
        for (start, end), post in zip(pairwise([0, *marks]), posts, strict=True):
            assert latest(log_lines(table, log[start:end]), 24, 1000) in text_of(post), "a post is missing"
            assert all(name in text_of(post) for name in names_at(table))
        return confirmed


def _mark(post):
    return next((c.get("id") for c in flat(post["components"]) if c["type"] == BUTTON), None)


async def audited(bot, games):
    database = await Database.open(bot.database)
    try:
        return sum([await game.audit(Store(database, database.reader, time.time)) for game in games])
    finally:
        await database.close()
