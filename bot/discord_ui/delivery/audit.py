"""Copying the audit to a server's log channel."""

from contextlib import suppress

from bot.discord_ui.delivery.merging import Merger
from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.messages.news import audit_entry
from bot.discord_ui.messages.screen import say
from bot.i18n.formats import lines
from bot.sessions.gate import Gate
from bot.sessions.store.timers import Timer
from bot.sessions.workers.scheduler import CannotPost

_PER_MESSAGE = 6


async def copy_audit(sender: Sender, merger: Merger, gate: Gate, guild: int) -> None:
    """A log channel that is gone or closed is passed over: `/mod audit` has it all."""
    entries = await gate.store.servers.uncopied(guild, _PER_MESSAGE)
    if entries and (channel := (await gate.store.servers.settings(guild)).log_channel):
        if wait := merger.wait_for_room(channel):
            async with gate.writing() as store:
                await store.timers.postpone(Timer.COPY_AUDIT, guild, gate.clock() + wait)
            return
        with suppress(CannotPost):
            nonce = f"audit-{entries[0].id}-{entries[-1].id}"
            await sender.show(channel, say(lines(*map(audit_entry, entries))), nonce)
    async with gate.writing() as store:
        await store.servers.mark_copied(guild, entries[-1].id if entries else 0)
        if not await store.servers.uncopied(guild, 1):
            await store.timers.drop(Timer.COPY_AUDIT, guild)
