"""Reading all that each language needs before anyone can tap, so that no tap waits for it or fails on it."""

from bot.catalog import check_typed_words
from bot.discord_ui.commands.translator import require_commands_fit
from bot.i18n import speaking
from bot.i18n.formats import duration
from bot.i18n.languages import installed
from bot.sessions.times.vocabulary import vocabulary as time_words


def load_languages() -> None:
    """Raises `BrokenLanguage`."""
    for language in installed().values():
        with speaking(language):
            duration(61)  # Babel reads a locale's data when it is first used
            time_words()
            check_typed_words()
    require_commands_fit()
