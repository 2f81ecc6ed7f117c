"""Computer players of Ticket to Ride: Amsterdam."""

from bot.opponents.amsterdam import easy, expert, normal, strong

LEVELS = {"easy": easy.choose, "normal": normal.choose, "strong": strong.choose, "expert": expert.choose}
