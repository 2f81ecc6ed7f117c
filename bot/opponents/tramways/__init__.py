"""Computer players of Tramways."""

from bot.opponents.tramways import easy, expert, normal, strong

LEVELS = {"easy": easy.choose, "normal": normal.choose, "strong": strong.choose, "expert": expert.choose}
