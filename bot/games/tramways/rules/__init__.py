"""The game's `Engine`. It has no words and no menus."""

from bot.games.tramways.model.actions import Action
from bot.games.tramways.model.edition import Edition
from bot.games.tramways.model.events import Event
from bot.games.tramways.model.plans import Plan
from bot.games.tramways.model.state import State
from bot.games.tramways.model.variants import VARIANTS
from bot.games.tramways.rules.engine import apply, result, seat_count, to_act, turn
from bot.games.tramways.rules.phases.setup import SEATS, setup
from bot.games.tramways.rules.plans import follow_plan
from bot.games.tramways.rules.safe_move import safe_move
from bot.games.tramways.rules.undo import actors, conclude, revealed
from bot.games.tramways.rules.views import View, view

__all__ = [
    "SEATS", "STORED", "TURNS", "VARIANTS", "Action", "Edition", "Event", "Plan", "State", "View", "actors",
    "apply", "conclude", "follow_plan", "result", "revealed", "safe_move", "seat_count", "setup", "to_act",
    "turn", "view",
]  # fmt: skip

TURNS = 28
STORED = State, Action, Event, Plan
