"""`/stats` and `/leaderboard`."""

from collections.abc import Iterator

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.messages.habits import habits_in_words
from bot.discord_ui.messages.names import plain, shown_name
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.tournaments.titles import titles_in_words
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import figure, lines
from bot.sessions.model.log import Member
from bot.sessions.records.ratings import Record

_LEADERS = 10


async def stats(context: Context, member: Member) -> Screen:
    found = [
        lines(f"**{game.title}**", *_record_in_words(record))
        for key, game in GAMES.items()
        for record in (await context.store.people.records(context.guild, key, [member.id])).values()
    ]
    won = await context.store.cups.titles(context.guild, member.id)
    if titles := titles_in_words(won, context.interaction.channel):
        found.insert(0, titles)
    heading = tr("{name} on this server", name=shown_name(member))
    habits = habits_in_words((await context.store.people.habits(context.guild, [member.id])).get(member.id))
    return say(lines(f"### {heading}", habits, *(found or [tr("No finished game yet.")])))


def _record_in_words(record: Record) -> Iterator[str]:
    counts = (
        Template("{played} finished · {won} won · {left} left or voted out")
        if record.voted_out
        else Template("{played} finished · {won} won · {left} left")
    )
    yield counts(played=record.played, won=record.won, left=record.quit)
    if record.best is not None and record.played:
        average = figure(round(record.points / record.played))
        yield tr("Average {average} · best {best}", average=average, best=figure(record.best))
    rating = tr("Rating **{rating}** from {games}", rating=record.rating, games=_games(record))
    yield rating if record.rated else tr("No rated game")


async def leaderboard(context: Context, game: str | None) -> Screen:
    board, provisional = [], ""
    for key in [game] if game else GAMES:
        leaders = await context.store.people.leaders(context.guild, key, _LEADERS)
        places = [
            f"{n}. **{plain(each.name)}** {each.rating} · {_games(each)}" for n, each in enumerate(leaders, 1)
        ]
        board += [f"### {GAMES[key].title}", *(places or [tr("No rated game yet.")])]
        if any(each.provisional for each in leaders):
            provisional = "-# " + tr(
                "A rating is provisional until three rated games against three different people."
            )
    return say(
        lines(
            *board,
            "-# " + tr("A game is rated if two or more people start it, unless it was opened as unrated."),
            provisional,
        )
    )


def _games(record: Record) -> str:
    games = ntr("{count} game", "{count} games", record.rated)
    return tr("{games} · provisional", games=games) if record.provisional else games
