"""`/games`."""

from bot.discord_ui.context import Context
from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import page_turners
from bot.discord_ui.messages.names import link_to, title_of
from bot.discord_ui.messages.screen import Screen, say
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions.model.table import Status, Table
from bot.sessions.timing.deadlines import deadline

_GAMES_PER_PAGE = 8


async def games(context: Context, page: int = 1) -> Screen:
    user = context.member.id

    def urgency(table: Table) -> tuple[bool, bool, float]:
        seat = table.seats[table.seat_of(user)]
        return (
            seat.wait is None,
            table.status is not Status.PLAYING,
            deadline(table, seat.wait) or float("inf"),
        )

    def entry(table: Table) -> str:
        seat = table.seat_of(user)
        if table.seats[seat].wait and table.seats[seat].present:
            state = public.with_deadline(tr("👉 **Your turn**"), table, seat)
        else:
            state = public.awaited(table)
        return f"**{title_of(table)}** {link_to(table)}\n{state}"

    tables = sorted(await context.store.tables.of_person(user), key=urgency)
    shown = tables[(page - 1) * _GAMES_PER_PAGE :][:_GAMES_PER_PAGE]
    text = "\n\n".join(map(entry, shown)) or tr("You are in no game. Open one with `/game new`.")
    return say(
        lines("### " + tr("Your games"), text),
        *page_turners(page, page * _GAMES_PER_PAGE < len(tables), "games", ""),
    )
