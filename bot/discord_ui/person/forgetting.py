"""`/forget-me`."""

from bot.discord_ui.controls import button, control_id, rows
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.visit import Visit
from bot.sessions.forgetting import forget


async def ask_to_forget(visit: Visit) -> Screen:
    return say(
        "**Forget you, on every server?** Computers take your seats. Your id, name, preferences, records and "
        "ratings are erased, and this cannot be undone. Messages that are already in Discord stay there.",
        *rows([button("Forget me", control_id("forget", ""), style="danger")]),
    )


async def forget_me(visit: Visit) -> Screen:
    await forget(visit.gate, visit.member)
    return say("Done. Tablehost no longer holds your id or your name.")
