"""The tournaments that someone has won."""

from collections.abc import Sequence

from bot.discord_ui.messages.names import plain
from bot.i18n import ntr
from bot.i18n.formats import listed
from bot.sessions.tournaments.cup import Heading, title_of

_NAMED = 5


def titles_in_words(won: Sequence[Heading]) -> str:
    names = [plain(title_of(each.id, each.name)) for each in won[:_NAMED]]
    if rest := len(won[_NAMED:]):
        names.append(ntr("{count} other", "{count} others", rest))
    line = ntr(
        "🏆 **{count} title**: {names}", "🏆 **{count} titles**: {names}", len(won), names=listed(names)
    )
    return line if won else ""
