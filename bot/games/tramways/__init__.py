"""Tramways. This package is a `bot.games.rules.Rules`."""

from typing import Any

from bot.games.tramways.actions import Action
from bot.games.tramways.commands import COMMANDS
from bot.games.tramways.edition import open_edition, pack_edition, rulebook
from bot.games.tramways.engine import apply, result, to_act, turn
from bot.games.tramways.events import Event
from bot.games.tramways.hindsight import actors, conclude, revealed
from bot.games.tramways.menus.turn import compose, safe_move
from bot.games.tramways.narration import describe
from bot.games.tramways.opening import SEATS, setup
from bot.games.tramways.plans import Plan, compose_plan, follow_plan, plan_in_words
from bot.games.tramways.spoken import map_in_words, table_in_words
from bot.games.tramways.state import State
from bot.games.tramways.summary import TIE_BREAK, headline, holdings, score_sheet, standings
from bot.games.tramways.variants import VARIANTS
from bot.games.tramways.views import view

__all__ = [
    "COMMANDS", "SEATS", "TIE_BREAK", "TURNS", "VARIANTS", "actors", "apply", "compose", "compose_plan",
    "conclude", "describe", "follow_plan", "headline", "holdings", "map_in_words", "open_edition",
    "pack_edition", "plan_in_words", "result", "revealed", "rulebook", "safe_move", "score_sheet", "setup",
    "standings", "stored_types", "table_in_words", "to_act", "turn", "view",
]  # fmt: skip

TURNS = 28


def stored_types() -> tuple[Any, Any, Any, Any]:
    return State, Action, Event, Plan
