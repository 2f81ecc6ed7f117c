"""The game's `Menus`: composing a move or a plan. Typed commands derive from these."""

from bot.games.tramways.menus.commands import COMMANDS, WORDS
from bot.games.tramways.menus.picking import draft_of, picks_for
from bot.games.tramways.menus.planning import compose_plan
from bot.games.tramways.menus.topics import rule_for
from bot.games.tramways.menus.turn import compose

__all__ = ["COMMANDS", "WORDS", "compose", "compose_plan", "draft_of", "picks_for", "rule_for"]
