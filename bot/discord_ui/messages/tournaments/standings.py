"""A tournament's standings. They are worked out and drawn here, so call these off the event loop."""

from collections.abc import Iterator, Sequence

from bot.discord_ui.messages.controls import rows
from bot.discord_ui.messages.screen import Screen, Upload, uploads
from bot.discord_ui.messages.times import dated
from bot.discord_ui.messages.tournaments.parts import control, heading, latest_end, name_of, scoring_rules
from bot.i18n import ntr, tr
from bot.i18n.formats import lines
from bot.pictures.standings import MOST_ROWS, Row, standings_scene
from bot.sessions.model.table import Pause
from bot.sessions.tournaments.cup import BLOCKED_FOR, Cup, Fixture, Stage
from bot.sessions.tournaments.scoring import WIN, Standing, standings
from bot.sessions.workers.painter import rendered


def standings_screen(cup: Cup, viewer: int | None = None, *, picture: bool = True) -> Screen:
    """For the channel, or with a `viewer` for one member."""
    table = standings(cup.tournament)
    own = next((row for row in table if viewer and row.entrant == cup.number_of(viewer)), None)
    buttons = [] if viewer else [control(tr("My standing"), "standings", cup.id)]
    return Screen(
        [
            lines(heading(cup), *_progress(cup)),
            lines(*_own(cup, own)) if own else "",
            *(leaders_picture(cup, table) if picture else ()),
            lines(*leaders(cup, table, MOST_ROWS), _withdrawn(table)),
            lines(*_tables(cup)),
            scoring_rules() if viewer else "",
            *rows([*buttons, control(tr("Download all"), "export", cup.id)]),
        ]
    )


def leaders_picture(cup: Cup, table: Sequence[Standing]) -> list[Upload]:
    ranked = [Row(row.rank, [score.points for score in row.scores]) for row in table if row.rank]
    length = cup.length if cup.is_live else len(cup.rounds)
    return uploads(rendered(standings_scene(ranked, length, WIN))) if ranked and cup.rounds else []


def leaders(cup: Cup, table: Sequence[Standing], most: int) -> list[str]:
    """In bold, since Discord would renumber a list in which equals share a rank."""
    return [
        f"**{row.rank}.** {name_of(cup, row.entrant)} · {points(row.points)}"
        for row in table[:most]
        if row.rank
    ]


def points(count: int) -> str:
    return ntr("{count} point", "{count} points", count)


def _progress(cup: Cup) -> Iterator[str]:
    if cup.stage is Stage.FINISHED:
        yield tr("{game} · final standings", game=cup.game.title)
    elif cup.stage is Stage.CANCELLED:
        yield tr("{game} · cancelled, with no champion", game=cup.game.title)
    else:
        number = len(cup.rounds) or 1
        yield tr(
            "{game} · standings in round {number} of {length}",
            game=cup.game.title,
            number=number,
            length=cup.length,
        )
        yield (end := latest_end(cup)) and f"-# {end}"
    if cup.blocked and cup.is_live:
        cause = (
            tr("Its channel was deleted.")
            if cup.blocked.why is Pause.CHANNEL_GONE
            else tr("I cannot post or open threads in its channel, and will keep trying.")
        )
        advice = tr(
            "The organiser or a moderator can move it with `/tournament start` in another channel. "
            "If it is still held up on {date}, it is cancelled.",
            date=dated(cup.blocked.since + BLOCKED_FOR),
        )
        yield f"⚠️ {cause} {advice}"


def _withdrawn(table: Sequence[Standing]) -> str:
    count = sum(row.rank is None for row in table)
    sentence = ntr("{count} player has withdrawn.", "{count} players have withdrawn.", count)
    return f"-# {sentence}" if count else ""


def _own(cup: Cup, row: Standing) -> Iterator[str]:
    if row.rank:
        yield tr("👉 You are ranked **{rank}**, with {points}.", rank=row.rank, points=points(row.points))
    else:
        yield tr("👉 You are withdrawn, with {points}.", points=points(row.points))
    if cup.stage is not Stage.RUNNING:
        return
    if not row.rank:
        yield tr("`/tournament join` brings you back.")
    for fixture in cup.unfinished:
        if row.entrant in fixture.match.entrants and fixture.channel:
            yield tr("Your table is {channel}.", channel=f"<#{fixture.channel}>")


def _tables(cup: Cup) -> Iterator[str]:
    if cup.stage is not Stage.RUNNING or not cup.rounds:
        return
    fixtures, bye = cup.rounds[-1], cup.byes[-1]
    # Of many tables, only those that the round waits for.
    for fixture in fixtures if len(fixtures) <= MOST_ROWS else cup.unfinished:
        if fixture.channel:
            yield f"{_mark(fixture)} <#{fixture.channel}>"
    if bye is not None:
        yield tr("{name} has the bye.", name=name_of(cup, bye))
    for stopped in sorted(each.stopped for each in cup.unfinished if each.stopped)[:1]:
        yield "-# " + tr(
            "⏸️ A game that stays stopped becomes void. The next would on {date}.",
            date=dated(stopped + cup.longest_stop),
        )


def _mark(fixture: Fixture) -> str:
    if fixture.match.is_over:
        return "🚫" if fixture.match.void else "✅"
    return "⏸️" if fixture.stopped else "▶️"
