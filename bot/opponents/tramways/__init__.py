"""Computer players of Tramways."""

from bot.opponents.tramways import easy, normal, strong

LEVELS = {"easy": easy.choose, "normal": normal.choose, "strong": strong.choose}
