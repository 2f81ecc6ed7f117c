"""The lesson of Ticket to Ride: Amsterdam: half a game, or more if something is left to teach."""

from bot.lessons.amsterdam import ideas
from bot.lessons.amsterdam.suggesting import is_over, suggest
from bot.lessons.teaching import Syllabus

SYLLABUS = Syllabus(
    deal=415, minutes=5, ideas=ideas.ALL, is_over=is_over, suggest=suggest, closing=ideas.CLOSING
)
