"""The game's `Menus`: composing a move or a plan. Typed commands derive from these."""

from bot.games.amsterdam.menus.commands import COMMANDS
from bot.games.amsterdam.menus.picking import draft_of, picks_for
from bot.games.amsterdam.menus.planning import compose_plan
from bot.games.amsterdam.menus.topics import rule_for
from bot.games.amsterdam.menus.turn import compose
from bot.games.amsterdam.menus.vocabulary import WORDS

__all__ = ["COMMANDS", "WORDS", "compose", "compose_plan", "draft_of", "picks_for", "rule_for"]
