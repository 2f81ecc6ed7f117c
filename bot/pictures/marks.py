"""How a seat is known: the same colour and symbol in pictures as in text."""

from typing import NamedTuple

from bot.i18n import Template
from bot.pictures import symbols
from rendering.palette import BROWN, CYAN, INK, PURPLE, WHITE, YELLOW, Colour


class Mark(NamedTuple):
    emoji: str
    description: Template
    colour: Colour
    symbol: symbols.Symbol
    ink: Colour  # what shows best on the colour

    @property
    def name(self) -> str:
        return self.description()


# Translators: a player's mark, which opens a sentence as {mark}.
MARKS = (
    Mark("⭐", Template("The yellow star"), YELLOW, symbols.STAR, INK),
    Mark("💜", Template("The purple heart"), PURPLE, symbols.HEART, WHITE),
    Mark("💎", Template("The cyan diamond"), CYAN, symbols.DIAMOND, INK),
    Mark("⚪", Template("The white circle"), WHITE, symbols.RING, INK),
    Mark("🟫", Template("The brown square"), BROWN, symbols.SQUARE, WHITE),
)
