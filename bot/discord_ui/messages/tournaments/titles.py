"""The tournaments that someone has won."""

from collections.abc import Sequence

from bot.discord_ui.messages.names import plain
from bot.discord_ui.visibility import readers_may_see
from bot.i18n import ntr
from bot.i18n.formats import listed
from bot.sessions.tournaments.cup import Heading, title_of

_NAMED = 5


def titles_in_words(won: Sequence[Heading], channel: object) -> str:
    """They may be shared, so one is named only if all who read `channel` can see where it was held."""
    known = [each for each in won if readers_may_see(channel, each.channel)][:_NAMED]
    if not known:
        return ntr("🏆 **{count} title**", "🏆 **{count} titles**", len(won)) if won else ""
    names = [plain(title_of(each.id, each.name)) for each in known]
    if rest := len(won) - len(known):
        names.append(ntr("{count} other", "{count} others", rest))
    return ntr(
        "🏆 **{count} title**: {names}", "🏆 **{count} titles**: {names}", len(won), names=listed(names)
    )
