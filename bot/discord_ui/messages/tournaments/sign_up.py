"""The post under which people enter a tournament."""

from collections.abc import Iterator

from bot.discord_ui.messages.controls import rows
from bot.discord_ui.messages.names import shown_name
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import pace_in_words, relative
from bot.discord_ui.messages.tournaments.parts import control, heading, scoring_rules
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import duration, lines, listed
from bot.sessions.maps import map_name
from bot.sessions.tournaments.cup import FEWEST_PLAYERS, SIGN_UP_LAPSES, Cup, Stage
from bot.sessions.tournaments.model import Format

_NAMES_SHOWN = 24
_FORMATS = {
    Format.SWISS: Template("{game}, Swiss, at tables of {seats}: you meet those with points like yours."),
    Format.LEAGUE: Template("{game}, a league at tables of {seats}: everyone meets about equally often."),
}


def sign_up_screen(cup: Cup) -> Screen:
    terms = lines(heading(cup), _FORMATS[cup.format](game=cup.game.title, seats=cup.table_size))
    if cup.own_edition:
        terms = lines(terms, tr("Every game uses {map}.", map=map_name(cup.key, cup.edition)))
    if cup.length:
        started = ntr("Started, with {count} player.", "Started, with {count} players.", len(cup.entries))
        standings = rows([control(tr("Standings"), "standings", cup.id)])
        return say(lines(terms, started, scoring_rules()), *standings)
    if cup.stage is Stage.LAPSED:
        return say(lines(heading(cup), tr("Nobody started this tournament, so it lapsed.")))
    if cup.stage is Stage.CANCELLED:
        return say(lines(heading(cup), tr("This tournament was cancelled.")))
    starter = (
        Template("{organiser} starts it, with {fewest} players or more. Otherwise it lapses {time}.")
        if cup.organiser
        else Template("A moderator starts it, with {fewest} players or more. Otherwise it lapses {time}.")
    )
    lapses = relative(cup.opened + SIGN_UP_LAPSES)
    return Screen(
        [
            lines(terms, *_length(cup)),
            lines(
                _players(cup),
                "-# " + starter(organiser=f"<@{cup.organiser}>", fewest=FEWEST_PLAYERS, time=lapses),
            ),
            scoring_rules(),
            *rows(
                [
                    control(tr("Join"), "join", cup.id, "primary"),
                    control(tr("Leave"), "leave", cup.id),
                    control(tr("Start"), "start", cup.id, "success"),
                ]
            ),
        ]
    )


def _length(cup: Cup) -> Iterator[str]:
    rounds = cup.planned_rounds
    if cup.wanted_rounds:
        yield ntr("{count} round.", "{count} rounds.", rounds)
    else:
        yield ntr(
            "{count} round as it stands; that depends on how many join.",
            "{count} rounds as it stands; that depends on how many join.",
            rounds,
        )
    yield f"⏱️ {pace_in_words(cup.pace)}."
    if cup.longest_round:
        yield ntr(
            "Pauses aside, with {count} round it ends at the latest **{length}** after it starts.",
            "Pauses aside, with {count} rounds it ends at the latest **{length}** after it starts.",
            rounds,
            length=duration(cup.longest_round * rounds),
        )
        yield "-# " + tr(
            "That is if, in every round, a whole table uses up its banks. "
            "A round begins as soon as the one before ends. If your bank empties, you are withdrawn."
        )
    else:
        yield tr("There is no time bank, and so no latest end.")


def _players(cup: Cup) -> str:
    if not cup.entries:
        return tr("Nobody has joined yet.")
    names = [shown_name(entry.member) for entry in cup.entries.values()]
    if len(names) > _NAMES_SHOWN:  # the latest, so that whoever joins sees their name
        earlier = len(names) - _NAMES_SHOWN
        names = [*names[earlier:], ntr("{count} other", "{count} others", earlier)]
    count = len(cup.entries)
    return ntr("**{count} player**: {names}", "**{count} players**: {names}", count, names=listed(names))
