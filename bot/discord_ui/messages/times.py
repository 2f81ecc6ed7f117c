"""Times in messages. Discord shows a timestamp in each reader's own time zone."""

from bot.i18n import Template, tr
from bot.i18n.formats import duration
from bot.sessions.model.pace import OnTimeout, Pace

_PACES = {
    OnTimeout.REMIND: Template("{time} a turn; a late player is reminded"),
    OnTimeout.SAFE_MOVE: Template("{time} a turn; a late player gets the safest move"),
    OnTimeout.STAND_IN: Template("{time} a turn; a computer plays a late turn"),
}


def relative(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def dated(moment: float) -> str:
    return f"<t:{round(moment)}:f>"


def pace_in_words(pace: Pace) -> str:
    return _PACES[pace.on_timeout](time=duration(pace.turn_time)) if pace.turn_time else tr("No deadlines")


def likely_length(pace: Pace, turns: int) -> str:
    """On the guess that people use a quarter of their time."""
    if not pace.turn_time:
        return tr("About {turns} turns by people.", turns=turns)
    length = duration(turns * pace.turn_time / 4, most_units=1)
    return tr("About {turns} turns by people, likely {length}.", turns=turns, length=length)
