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


MARKS = (
    Mark("⭐", Template("yellow star"), YELLOW, symbols.STAR, INK),
    Mark("💜", Template("purple heart"), PURPLE, symbols.HEART, WHITE),
    Mark("💎", Template("cyan diamond"), CYAN, symbols.DIAMOND, INK),
    Mark("⚪", Template("white circle"), WHITE, symbols.RING, INK),
    Mark("🟫", Template("brown square"), BROWN, symbols.SQUARE, WHITE),
)
