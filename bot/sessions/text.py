"""The stored codes that a refusal or an exported file has to put into words."""

from bot.i18n import Template, tr
from bot.sessions.model.log import Member
from bot.sessions.model.table import Pause

PAUSED = {
    Pause.MODERATOR: Template("The game is paused, because a moderator paused it."),
    Pause.TIMED_OUT: Template("The game is paused, because everyone ran out of time twice running."),
    Pause.CHANNEL_GONE: Template("The game is paused, because its channel was deleted."),
    Pause.LOCKED: Template("The game is paused, because its thread is locked."),
    Pause.FORBIDDEN: Template("The game is paused, because the bot may not post in its channel."),
    Pause.REJECTED: Template("The game is paused, because Discord rejected its post."),
    Pause.DAMAGED: Template("The game is paused, because its saved state cannot be loaded."),
    Pause.UNKNOWN: Template("The game is paused."),
}


def display_name(member: Member) -> str:
    if member.id:
        return member.name
    return tr("Computer {number}", number=member.name) if member.name else tr("Former player")
