from enum import StrEnum

ROUNDS = 6


class Phase(StrEnum):
    DRAFT = "draft"
    BOOKS = "books"
    KEEP = "keep"  # Alternate Development's first card
    AUCTION = "auction"
    CARDS = "cards"
    FIRST_PASS = "first pass"
    SECOND_PASS = "second pass"
    ADMINISTRATION = "administration"
    LAST_HAND = "last hand"
    OVER = "over"


SIMULTANEOUS = (Phase.KEEP, Phase.ADMINISTRATION, Phase.LAST_HAND)
ACTION_PHASES = (Phase.FIRST_PASS, Phase.SECOND_PASS)
