"""What someone is like to play with, in a line."""

from bot.i18n import ntr, tr
from bot.i18n.formats import duration
from bot.sessions.records.habits import Habits


def habits_in_words(habits: Habits | None) -> str:
    if habits is None:
        return ""
    parts, games = [], habits.games
    if habits.turn_time is not None:
        parts.append(tr("Usual turn: {time}", time=duration(max(1, habits.turn_time), most_units=1)))
    if habits.left:
        parts.append(
            ntr("Left {left} of {count} game", "Left {left} of {count} games", games, left=habits.left)
        )
    if out := habits.voted_out:
        parts.append(
            ntr("Voted out of {out} of {count} game", "Voted out of {out} of {count} games", games, out=out)
        )
    return " · ".join(parts)
