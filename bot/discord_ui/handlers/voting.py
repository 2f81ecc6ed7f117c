"""`/game vote-out`, and a vote's buttons."""

from bot.discord_ui.context import Context
from bot.discord_ui.messages.names import shown_name
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.votes import standing
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions.play import votes


async def vote(context: Context, ballot: int | None = None, remove: bool = True) -> Screen:
    async with context.gate.change((await context.table()).id) as table:
        against = votes.answer(table, context.member, ballot, remove=remove)
    outcomes = (
        standing(table, seat)
        or tr("**{name}** is voted out, and the game goes on.", name=shown_name(seat.member))
        for seat in against
    )
    return say(lines(tr("Your vote is counted.") if remove else tr("You would rather wait."), *outcomes))
