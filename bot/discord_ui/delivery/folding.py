"""Folding a post to its lines, once a newer one has the board."""

from contextlib import suppress

from bot.discord_ui.delivery.posts import seed_line, what_happened
from bot.discord_ui.delivery.sending import Sender
from bot.i18n.formats import lines
from bot.sessions.gate import Gate
from bot.sessions.model.table import Damaged
from bot.sessions.store.timers import Timer

_FOLDS_AT_ONCE, _FOLDING_RESTS = 100, 30  # seconds, when other messages are queueing


async def fold_posts(sender: Sender, gate: Gate, _: int) -> None:
    """One at a time, and not while other messages are queueing."""
    done = []
    for post in await gate.store.posts.outdated(_FOLDS_AT_ONCE):
        if sender.busy:
            break
        table = await gate.store.tables.get(post.game)
        if table and (await gate.store.servers.settings(table.guild)).fold_posts:
            entries = await gate.store.tables.entries(table, post.after or 0, post.until)
            with suppress(Damaged):
                began = seed_line(table) if post.after is None else ""
                await sender.fold(post.channel, post.message, lines(what_happened(table, entries), began))
        done.append(post)
    async with gate.writing() as store:
        await store.posts.drop(done)
        if await store.posts.outdated(1):
            await store.timers.postpone(Timer.FOLD, 0, gate.clock() + (_FOLDING_RESTS if sender.busy else 0))
        else:
            await store.timers.drop(Timer.FOLD, 0)
