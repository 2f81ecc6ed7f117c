"""Stopping a game's clocks, and starting them again."""

from typing import Any

from bot.games.refusal import Refused
from bot.sessions.model.log import Kind, Member
from bot.sessions.model.table import Pause, Status, Table
from bot.sessions.play.moves import require_live

SHUT_OUT = (Pause.CHANNEL_GONE, Pause.LOCKED, Pause.FORBIDDEN)


def pause(table: Table, why: Pause, **news: Any) -> None:
    """Does nothing to a game that is not running, so that the first cause stands."""
    if table.status is Status.PLAYING:
        table.status, table.pause = Status.PAUSED, why
        table.tell(Kind.PAUSED, text=why, **news)


def shut_out(table: Table, why: Pause) -> None:
    """A lobby holds nothing worth keeping."""
    if table.status is Status.LOBBY:
        table.status = Status.CANCELLED
    pause(table, why)


def resume(table: Table, **news: Any) -> None:
    """Everyone who is awaited gets a whole turn's time, and whatever moderators had added to it."""
    require_live(table)
    if table.status is Status.PLAYING:
        raise Refused("The game is not paused.")
    _ = table.state  # a game that will not load stays paused
    table.status, table.pause = Status.PLAYING, None
    for seat in table.seats:
        seat.timeouts = 0
    table.mark_active()
    table.tell(Kind.RESUMED, **news)


def resume_by_player(table: Table, member: Member, channel: int, parent: int | None) -> None:
    table.seat_of(member.id)
    if table.pause is Pause.MODERATOR:
        raise Refused("A moderator paused this game, so a moderator must resume it.")
    if not table.has_channel:
        table.channel, table.parent = channel, parent
    resume(table, who=member)
