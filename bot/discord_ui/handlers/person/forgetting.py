"""`/forget-me`."""

from bot.discord_ui.context import Context
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.screen import Screen, say
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions.records.erasure import forget


async def ask_to_forget(context: Context) -> Screen:
    question = tr(
        "**Forget you, on every server?** You resign from your games. Your id, name, preferences, records "
        "and ratings are erased, and this cannot be undone. Messages that are already in Discord stay there."
    )
    return say(question, *rows([button(tr("Forget me"), control_id("forget", ""), style="danger")]))


async def forget_me(context: Context) -> Screen:
    flushed = await forget(context.gate, context.member)
    later = tr("Something is reading the database, so its last traces of you go once that has stopped.")
    backups = tr("Older backups hold them until they are replaced: by default, in a week.")
    return say(lines(tr("Done. Your id and name are erased."), None if flushed else later, f"-# {backups}"))
