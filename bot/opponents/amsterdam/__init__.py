"""Computer players of Ticket to Ride: Amsterdam."""

from bot.opponents.amsterdam import easy, normal, strong

LEVELS = {"easy": easy.choose, "normal": normal.choose, "strong": strong.choose}
