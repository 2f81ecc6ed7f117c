"""What each thing is worth once a round is over, in points. They were fitted to the expert's own play."""

import tomllib
from importlib.resources import files

from bot.games.tramways.model.phases import ROUNDS
from bot.games.tramways.model.position import CASH_PER_POINT, LINK_POINTS

TABLE: dict[str, list[float]] = tomllib.loads((files(__package__) / "weights.toml").read_text("utf-8"))
_AT_THE_END = {"links": LINK_POINTS, "cash": 1 / CASH_PER_POINT, "stress": -1}


def weights(names: tuple[str, ...], after: float) -> list[float]:
    """After this many rounds. Part of a round lies between the two whole ones."""
    whole, part = divmod(max(1, after), 1)
    if part:
        pairs = zip(weights(names, whole), weights(names, whole + 1), strict=True)
        return [early + part * (late - early) for early, late in pairs]
    return [TABLE[name][int(whole) - 1] if whole < ROUNDS else _AT_THE_END.get(name, 0) for name in names]
