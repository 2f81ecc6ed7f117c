"""The games on offer. Nothing above this module knows one game from another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from bot.games import amsterdam, tramways
from bot.games.amsterdam.edition import map_name, shipped_maps
from bot.games.rules import Rules
from bot.opponents import amsterdam as amsterdam_opponents
from bot.opponents import tramways as tramways_opponents
from bot.pictures.amsterdam.scene import scene as amsterdam_scene
from bot.pictures.amsterdam.survey import survey
from bot.pictures.tramways.scene import scene as tramways_scene
from rendering.scene import Scene

DEFAULT_LEVEL = "normal"


class Maps(NamedTuple):
    """What a game provides if it takes map files."""

    shipped: Callable[[], dict[str, bytes]]  # each file by its map's name, the default first
    name: Callable[[Any], str]  # of an edition's map
    survey: Callable[[Any], tuple[list[str], Scene]]  # a report on it, and a picture of it empty


@dataclass(frozen=True, eq=False)
class Game:
    title: str
    rules: Rules[Any, Any, Any, Any, Any, Any]
    scene: Callable[[Any, object], Scene]  # from a view, and the draft of the menu that is open
    opponents: Mapping[str, Callable[[Any, Random], Any]]  # by level, the weakest first
    maps: Maps | None = None


GAMES = {
    "amsterdam": Game(
        "Ticket to Ride: Amsterdam",
        amsterdam,
        amsterdam_scene,
        amsterdam_opponents.LEVELS,
        maps=Maps(shipped_maps, map_name, survey),
    ),
    "tramways": Game("Tramways", tramways, tramways_scene, tramways_opponents.LEVELS),
}
