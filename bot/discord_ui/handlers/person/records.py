"""`/stats` and `/leaderboard`."""

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.messages.names import plain
from bot.discord_ui.messages.screen import Screen, say
from bot.i18n.formats import counted, figure
from bot.sessions.model.log import Member
from bot.sessions.records.ratings import Record

_LEADERS = 10


async def stats(context: Context, member: Member) -> Screen:
    lines = []
    for key, game in GAMES.items():
        for record in (await context.store.people.records(context.guild, key, [member.id])).values():
            lines += [
                f"**{game.title}**",
                f"{record.played} finished · {record.won} won · {record.quit} left",
            ]
            if record.best is not None:
                lines.append(
                    f"Average {figure(round(record.points / record.played))} · best {figure(record.best)}"
                )
            lines.append(
                f"Rating **{record.rating}** from {counted(record.rated, 'game')}{_mark(record)}"
                if record.rated
                else "No rated game"
            )
    return say("\n".join([f"### {plain(member.name)} on this server", *(lines or ["No finished game yet."])]))


async def leaderboard(context: Context, game: str | None) -> Screen:
    lines, notes = [], ["-# A game is rated if two or more people start it."]
    for key in [game] if game else GAMES:
        leaders = await context.store.people.leaders(context.guild, key, _LEADERS)
        lines.append(f"### {GAMES[key].title}")
        lines += [
            f"{place}. **{plain(each.name)}** {each.rating} · {counted(each.rated, 'game')}{_mark(each)}"
            for place, each in enumerate(leaders, 1)
        ] or ["No rated game yet."]
        if any(each.provisional for each in leaders):
            notes[1:] = ["-# A rating is provisional until three rated games against three different people."]
    return say("\n".join([*lines, *notes]))


def _mark(record: Record) -> str:
    return " · provisional" if record.provisional else ""
