"""What a tournament says once. Each message comes with those whom it mentions."""

from bot.discord_ui.messages.controls import rows
from bot.discord_ui.messages.names import isolated, plain
from bot.discord_ui.messages.screen import Part, Screen
from bot.discord_ui.messages.tournaments.parts import control, heading, name_of
from bot.discord_ui.messages.tournaments.standings import leaders, leaders_picture, points
from bot.i18n import ntr, tr
from bot.i18n.formats import lines, listed, shortened
from bot.pictures.standings import MOST_ROWS
from bot.sessions.tournaments.cup import Cup, Fixture, Stage
from bot.sessions.tournaments.scoring import BYE, standings

_MOST_NAMED = 5  # champions, of whom a short tournament can have many


def thread_name(cup: Cup, fixture: Fixture) -> str:
    """A phone's list of threads shows little of it, so the title is cut short."""
    return tr(
        "{tournament} · round {number}, table {table}",
        tournament=isolated(shortened(cup.title, 30)),
        number=len(cup.rounds),
        table=cup.rounds[-1].index(fixture) + 1,
    )[:100]


def round_begun(cup: Cup) -> tuple[Screen, list[int]]:
    bye = cup.byes[-1]
    pinged = [user] if bye is not None and (user := cup.entries[bye].member.id) else []
    news = tr(
        "Round {number} of {length} of **{tournament}** has begun. Each table has its thread.",
        number=len(cup.rounds),
        length=cup.length,
        tournament=plain(cup.title),
    )
    word = [
        tr(
            "{player}, you have a bye this round, which scores {points}.",
            player=f"<@{u}>",
            points=points(BYE),
        )
        for u in pinged
    ]
    buttons = rows([control(tr("My table"), "standings", cup.id, "primary")])
    return Screen([lines(*word, f"🏆 {news}"), *buttons]), pinged


def ended(cup: Cup) -> tuple[Screen, list[int]]:
    buttons = rows([control(tr("Standings"), "standings", cup.id)])
    if cup.stage is Stage.CANCELLED:
        news = tr(
            "This tournament was cancelled, and has no champion. Games that have begun can be finished."
        )
        return Screen([lines(heading(cup), news), *buttons]), []
    winners, table = cup.champions or [], standings(cup.tournament)
    pinged = [user for number in winners[:_MOST_NAMED] if (user := cup.entries[number].member.id)]
    names = [name_of(cup, number) for number in winners[:_MOST_NAMED]]
    if rest := len(winners[_MOST_NAMED:]):
        names.append(ntr("{count} other", "{count} others", rest))
    verdict = ntr("{names} is the champion!", "{names} share the title!", len(winners), names=listed(names))
    level = sum(row.points == table[0].points for row in table if row.rank)
    text = lines(
        tr("{players}, congratulations!", players=" ".join(f"<@{u}>" for u in pinged)) if pinged else "",
        heading(cup),
        tr("A game was voided, which changes the result.") if cup.endings else "",
        tr("Too few players were left to go on.") if len(cup.rounds) < cup.length else "",
        verdict if winners else tr("The tournament is over, and has no champion."),
        "-# " + tr("Level on points, so the tie-breaks decided.") if winners and level > len(winners) else "",
    )
    parts: list[Part] = [text, *leaders_picture(cup, table), lines(*leaders(cup, table, MOST_ROWS))]
    return Screen([*parts, *buttons]), pinged
