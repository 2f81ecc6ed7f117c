"""Ticket to Ride: Amsterdam. This package is a `bot.games.rules.Rules`."""

from typing import Any

from bot.games.amsterdam.actions import Action
from bot.games.amsterdam.choices import compose, safe_move
from bot.games.amsterdam.commands import COMMANDS
from bot.games.amsterdam.edition import open_edition, pack_edition, rulebook
from bot.games.amsterdam.engine import SEATS, VARIANTS, apply, setup, to_act, turn
from bot.games.amsterdam.events import Event
from bot.games.amsterdam.hindsight import actors, conclude, revealed
from bot.games.amsterdam.narration import describe
from bot.games.amsterdam.plan_menus import compose_plan, plan_in_words
from bot.games.amsterdam.plans import follow_plan
from bot.games.amsterdam.scoring import result
from bot.games.amsterdam.spoken import map_in_words, table_in_words
from bot.games.amsterdam.state import State
from bot.games.amsterdam.summary import TIE_BREAK, headline, holdings, score_sheet, standings
from bot.games.amsterdam.views import view
from bot.games.amsterdam.wishes import Plan

__all__ = [
    "COMMANDS", "SEATS", "TIE_BREAK", "TURNS", "VARIANTS", "actors", "apply", "compose", "compose_plan",
    "conclude", "describe", "follow_plan", "headline", "holdings", "map_in_words", "open_edition",
    "pack_edition", "plan_in_words", "result", "revealed", "rulebook", "safe_move", "score_sheet", "setup",
    "standings", "stored_types", "table_in_words", "to_act", "turn", "view",
]  # fmt: skip

TURNS = 15


def stored_types() -> tuple[Any, Any, Any, Any]:
    return State, Action, Event, Plan
