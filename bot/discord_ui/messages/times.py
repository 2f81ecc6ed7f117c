"""Times in messages. Discord shows a timestamp in each reader's own time zone."""

import humanize

from bot.sessions.model.pace import OnTimeout, Pace

_LATE = {
    OnTimeout.REMIND: "a late player is reminded",
    OnTimeout.SAFE_MOVE: "a late player gets the safest move",
    OnTimeout.STAND_IN: "a computer plays a late turn",
}


def relative(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def dated(moment: float) -> str:
    return f"<t:{round(moment)}:f>"


def duration(seconds: float) -> str:
    return humanize.precisedelta(round(seconds), format="%0.0f")


def pace_in_words(pace: Pace) -> str:
    return (
        f"{duration(pace.turn_time)} a turn; {_LATE[pace.on_timeout]}" if pace.turn_time else "No deadlines"
    )


def likely_length(pace: Pace, turns: int) -> str:
    """On the guess that people use a quarter of their time."""
    length = (
        f", likely {humanize.naturaldelta(turns * pace.turn_time / 4, months=False)}"
        if pace.turn_time
        else ""
    )
    return f"About {turns} turns by people{length}"
