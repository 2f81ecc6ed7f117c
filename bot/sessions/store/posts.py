"""The posts that still show a board."""

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from bot.sessions.store.queries import Queries


class Post(Struct, frozen=True):
    message: int
    game: int
    channel: int
    after: int | None  # it tells the log from here, or from the start if it is the game's first
    until: int


class Posts(Queries):
    async def add(self, post: Post) -> None:
        """It outdates the game's others."""
        self._put("UPDATE posts SET outdated = 1 WHERE game = ?", [post.game])
        self._put("INSERT OR REPLACE INTO posts VALUES (?, ?, ?, ?, ?, 0)", astuple(post))

    async def outdated(self, game: int, limit: int) -> list[Post]:
        """The casts keep one damaged row from stopping the rest."""
        query = """SELECT message, CAST(game AS INTEGER) AS game, CAST(channel AS INTEGER) AS channel,
            CAST(after AS INTEGER) AS after, CAST(until AS INTEGER) AS until
            FROM posts WHERE game = ? AND outdated ORDER BY message LIMIT ?"""
        return msgspec.convert(await self._rows(query, game, limit), list[Post])

    async def drop(self, posts: list[Post]) -> None:
        self._put("DELETE FROM posts WHERE message = ?", *([post.message] for post in posts))
