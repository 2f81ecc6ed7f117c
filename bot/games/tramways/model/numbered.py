"""Cards that a box leaves unnamed. They are numbered when it is opened, so no words are stored."""

from msgspec.structs import asdict, replace

from bot.games.tramways.model.cards import Card
from bot.games.tramways.model.edition import Box

_NAMED_DECKS = ("generic", "auction", "development", "building")


class NumberedCard(Card, frozen=True):
    """Its `name` is what is typed for it, in English, like that of a shipped card."""

    deck: str = ""
    number: int = 0


def numbered(box: Box) -> Box:
    return replace(box, **{deck: _numbered(deck, getattr(box, deck)) for deck in _NAMED_DECKS})


def _numbered(deck: str, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Like cards share a number."""
    numbers = {card: number for number, card in enumerate(dict.fromkeys(cards), 1)}

    def with_number(card: Card) -> Card:
        named = replace(card, name=f"{deck.title()} {numbers[card]}")
        return NumberedCard(**asdict(named), deck=deck, number=numbers[card])

    return tuple(card if card.name else with_number(card) for card in cards)
