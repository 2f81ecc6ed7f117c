"""Why something cannot be done."""

from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import GREY, WILD
from bot.games.amsterdam.model.obstacles import Obstacle, Reason
from bot.games.amsterdam.text import terms
from bot.games.refusal import Illegal
from bot.i18n import Template, tr

# Translators: fills {hidden} in "That move revealed {hidden}".
HIDDEN = {
    "cards": Template("cards from the transport deck"),
    "contracts": Template("contracts from their deck"),
}
_PLAIN = {
    Reason.DECK_EMPTY: Template("The deck and the discards are both empty."),
    Reason.WILD_AS_SECOND: Template("A face-up wild cannot be your second card."),
    Reason.NO_CONTRACTS: Template("There are no contracts left to draw."),
    Reason.MUST_KEEP: Template("First choose which of your new contracts to keep."),
    Reason.MUST_DRAW: Template("You have begun to draw cards, so take your second card."),
    Reason.NOTHING_TO_KEEP: Template("You have no new contracts to choose from."),
}
_OF_LANE = {
    Reason.CLAIMED: Template("{route} is already claimed."),
    Reason.HOLDS_TWIN: Template("{route} is a double route, and you already hold its other lane."),
    Reason.CLOSED: Template("{route} is closed: with two players, only one lane of a double route is used."),
    Reason.TOO_FEW_CARTS: Template("{route} needs {carts}, and you have {held}."),
    Reason.TOO_FEW_CARDS: Template("{route} needs {cards} in {colour}, and you have {held}, counting wilds."),
}
_SHORT_FOR_GREY = Template("{route} needs {cards} of one colour, and you have {held}, counting wilds.")


def obstacle_in_words(board: Board, obstacle: Obstacle) -> str:
    reason, subject, held = obstacle
    if reason in _PLAIN:
        return _PLAIN[reason]()
    if reason is Reason.NOT_FACE_UP and subject == WILD:
        return tr("There is no wild card face up.")
    if reason is Reason.NOT_FACE_UP:
        return tr("There is no {colour} card face up.", colour=terms.colour_name(subject))
    lane = board.lanes[subject]
    message = _SHORT_FOR_GREY if (reason, lane.colour) == (Reason.TOO_FEW_CARDS, GREY) else _OF_LANE[reason]
    needs = {"carts": terms.carts(lane.length), "cards": terms.cards(lane.length)}
    return message(route=board.between(lane), colour=terms.colour_name(lane.colour), held=held, **needs)


def why_no_setup(illegal: Illegal, seats: int) -> str:
    return tr("This map has too few contracts for {seats} players.", seats=seats)
