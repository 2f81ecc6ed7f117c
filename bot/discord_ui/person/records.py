"""`/stats` and `/leaderboard`."""

from bot.catalog import GAMES
from bot.discord_ui.names import plain
from bot.discord_ui.screen import Screen, say
from bot.discord_ui.visit import Visit
from bot.games.language import counted, figure
from bot.sessions.log import Member
from bot.sessions.ratings import Record

_LEADERS = 10


async def stats(visit: Visit, member: Member) -> Screen:
    lines = []
    for key, game in GAMES.items():
        for record in (await visit.store.people.records(visit.guild, key, [member.id])).values():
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


async def leaderboard(visit: Visit, game: str | None) -> Screen:
    lines, notes = [], ["-# A game is rated if two or more people start it."]
    for key in [game] if game else GAMES:
        leaders = await visit.store.people.leaders(visit.guild, key, _LEADERS)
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
