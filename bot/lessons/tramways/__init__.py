"""The lesson of Tramways: its first two rounds, or three if something is left to teach."""

from bot.lessons.teaching import Syllabus
from bot.lessons.tramways import ideas
from bot.lessons.tramways.suggesting import is_over, suggest

SYLLABUS = Syllabus(
    deal=249, minutes=15, ideas=ideas.ALL, is_over=is_over, suggest=suggest, closing=ideas.CLOSING
)
