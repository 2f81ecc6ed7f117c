"""How a seat is known: the same colour and symbol in pictures as in text."""

from typing import NamedTuple

from bot.pictures import symbols
from rendering.palette import BROWN, CYAN, INK, PURPLE, WHITE, YELLOW, Colour


class Mark(NamedTuple):
    emoji: str
    name: str
    colour: Colour
    symbol: symbols.Symbol
    ink: Colour  # what shows best on the colour


MARKS = (
    Mark("⭐", "yellow star", YELLOW, symbols.STAR, INK),
    Mark("💜", "purple heart", PURPLE, symbols.HEART, WHITE),
    Mark("💎", "cyan diamond", CYAN, symbols.DIAMOND, INK),
    Mark("⚪", "white circle", WHITE, symbols.RING, INK),
    Mark("🟫", "brown square", BROWN, symbols.SQUARE, WHITE),
)
