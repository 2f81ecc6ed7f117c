"""The games on offer. Nothing above this module knows one game from another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from bot.games import amsterdam, tramways
from bot.games.rules import Rules
from bot.opponents.amsterdam import normal as amsterdam_normal
from bot.opponents.tramways import easy as tramways_easy
from bot.opponents.tramways import normal as tramways_normal
from bot.opponents.tramways import strong as tramways_strong
from bot.pictures.amsterdam.scene import scene as amsterdam_scene
from bot.pictures.tramways.scene import scene as tramways_scene
from rendering.scene import Scene

DEFAULT_LEVEL = "normal"


@dataclass(frozen=True, eq=False)
class Game:
    title: str
    rules: Rules[Any, Any, Any, Any, Any]
    scene: Callable[[Any, object], Scene]  # from a view, and the draft of the menu that is open
    opponents: Mapping[str, Callable[[Any, Random], Any]]  # by level: from a view, an action


GAMES = {
    "amsterdam": Game(
        "Ticket to Ride: Amsterdam", amsterdam, amsterdam_scene, {"normal": amsterdam_normal.choose}
    ),
    "tramways": Game(
        "Tramways",
        tramways,
        tramways_scene,
        {"easy": tramways_easy.choose, "normal": tramways_normal.choose, "strong": tramways_strong.choose},
    ),
}
