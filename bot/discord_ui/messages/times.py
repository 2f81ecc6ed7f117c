"""Times in messages. Discord shows a timestamp in each reader's own time zone."""

from bot.i18n import Template, ntr, tr
from bot.i18n.formats import duration
from bot.sessions.model.pace import OnTimeout, Pace
from bot.sessions.timing.deadlines import longest_game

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
    turns = _PACES[pace.on_timeout](time=duration(pace.turn_time)) if pace.turn_time else ""
    bank = tr("Time bank: {time} each", time=duration(pace.time_bank)) if pace.time_bank else ""
    return ". ".join(filter(None, [turns, bank])) or tr("No deadlines")


def latest_end(pace: Pace, people: int) -> str:
    if (longest := longest_game(pace, people)) is None:
        return ""
    end = ntr(
        "With {count} person it ends at the latest **{length}** after it starts.",
        "With {count} people it ends at the latest **{length}** after it starts.",
        people,
        length=duration(longest),
    )
    terms = tr(
        "Your bank runs whenever you are awaited, in quiet hours too. If it empties, you rank last. "
        "Computers' moves, outages and moderators' pauses or extensions can delay the end."
    )
    return f"{end}\n-# {terms}"


def likely_length(pace: Pace, turns: int) -> str:
    """On the guess that people use a quarter of their time."""
    if not pace.turn_time or pace.time_bank:  # the guess could lie past the latest end
        return tr("About {turns} turns by people.", turns=turns)
    length = duration(turns * pace.turn_time / 4, most_units=1)
    return tr("About {turns} turns by people, likely {length}.", turns=turns, length=length)
