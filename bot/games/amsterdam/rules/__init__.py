"""The game's `Engine`. It has no words and no menus."""

from bot.games.amsterdam.model.actions import Action
from bot.games.amsterdam.model.board import Board as Edition
from bot.games.amsterdam.model.events import Event
from bot.games.amsterdam.model.plans import Plan
from bot.games.amsterdam.model.state import State
from bot.games.amsterdam.rules.engine import SEATS, VARIANTS, apply, seat_count, setup, to_act, turn
from bot.games.amsterdam.rules.plans import follow_plan
from bot.games.amsterdam.rules.safe_move import safe_move
from bot.games.amsterdam.rules.scoring import result
from bot.games.amsterdam.rules.undo import actors, conclude, revealed
from bot.games.amsterdam.rules.views import View, view

__all__ = [
    "SEATS", "STORED", "TURNS", "VARIANTS", "Action", "Edition", "Event", "Plan", "State", "View", "actors",
    "apply", "conclude", "follow_plan", "result", "revealed", "safe_move", "seat_count", "setup", "to_act",
    "turn", "view",
]  # fmt: skip

TURNS = 15
STORED = State, Action, Event, Plan
