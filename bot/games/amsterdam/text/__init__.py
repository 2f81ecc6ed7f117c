"""The game's `Presenter`: its events, positions and rules in words."""

from importlib.resources import files

from bot.games.amsterdam.text.actions import action_in_words
from bot.games.amsterdam.text.board import map_in_words, table_in_words
from bot.games.amsterdam.text.details import details
from bot.games.amsterdam.text.events import describe
from bot.games.amsterdam.text.index import INDEX
from bot.games.amsterdam.text.plans import plan_in_words, report_in_words
from bot.games.amsterdam.text.position import TIE_BREAK, headline, holdings, score_sheet, standings
from bot.games.amsterdam.text.reasons import reasons
from bot.games.amsterdam.text.refusals import HIDDEN, why_no_setup
from bot.i18n import Template

__all__ = [
    "HIDDEN", "INDEX", "RULEBOOK", "SEAT_VARIANTS", "TIE_BREAK", "VARIANTS", "action_in_words", "describe",
    "details", "headline", "holdings", "map_in_words", "plan_in_words", "reasons", "report_in_words",
    "score_sheet", "standings", "table_in_words", "why_no_setup",
]  # fmt: skip

RULEBOOK = (files(__package__) / "rules.md").read_text(encoding="utf-8")
VARIANTS: dict[str, tuple[Template, Template]] = {}
SEAT_VARIANTS: dict[str, Template] = {}
