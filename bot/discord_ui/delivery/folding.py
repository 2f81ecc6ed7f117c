"""Folding a post to its lines, once a newer one has the board."""

from contextlib import suppress

from bot.discord_ui.delivery.posts import seed_line, what_happened
from bot.discord_ui.delivery.sending import Sender
from bot.i18n.formats import lines
from bot.sessions.gate import Gate
from bot.sessions.model.pace import DAY
from bot.sessions.model.table import Damaged, Table
from bot.sessions.store.posts import Post
from bot.sessions.store.timers import Timer
from bot.sessions.workers.scheduler import CannotPost, Declined


async def fold_post(sender: Sender, gate: Gate, game: int) -> None:
    """The game's earliest. Its timer stays due while there are more."""
    posts = await gate.store.posts.outdated(game, 1)
    table = await gate.store.tables.get(game) if posts else None
    if table and (await gate.store.servers.settings(table.guild)).fold_posts:
        try:
            await _fold(sender, gate, table, posts[0])
        except Declined:
            if table.now - table.active < DAY:  # otherwise it would be asked for ever
                raise
    async with gate.writing() as store:
        await store.posts.drop(posts)
        if not await store.posts.outdated(game, 1):
            await store.timers.drop(Timer.FOLD, game)


async def _fold(sender: Sender, gate: Gate, table: Table, post: Post) -> None:
    with suppress(Damaged, CannotPost):
        entries = await gate.store.tables.entries(table, post.after or 0, post.until)
        began = seed_line(table) if post.after is None else ""
        await sender.fold(post.channel, post.message, lines(what_happened(table, entries), began))
