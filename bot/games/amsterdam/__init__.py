"""Ticket to Ride: Amsterdam. This package is a `bot.games.rules.Rules`."""

from typing import Any

from bot.games.amsterdam.actions import Action
from bot.games.amsterdam.choices import compose, safe_move
from bot.games.amsterdam.commands import COMMANDS
from bot.games.amsterdam.edition import map_name, open_edition, pack_edition, rulebook, shipped_maps
from bot.games.amsterdam.engine import SEATS, apply, setup, to_act, turn
from bot.games.amsterdam.events import Event
from bot.games.amsterdam.narration import describe
from bot.games.amsterdam.scoring import result
from bot.games.amsterdam.state import State
from bot.games.amsterdam.summary import headline, holdings, standings
from bot.games.amsterdam.views import view

__all__ = [
    "COMMANDS", "SEATS", "apply", "compose", "describe", "headline", "holdings", "map_name", "open_edition",
    "pack_edition", "result", "rulebook", "safe_move", "setup", "shipped_maps", "standings", "stored_types",
    "to_act", "turn", "view",
]  # fmt: skip


def stored_types() -> tuple[Any, Any, Any]:
    return State, Action, Event
