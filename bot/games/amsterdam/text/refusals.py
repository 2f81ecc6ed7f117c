"""Why something cannot be done."""

from bot.games.refusal import Illegal
from bot.i18n import Template, tr

HIDDEN = {
    "cards": Template("cards from the transport deck"),
    "contracts": Template("contracts from their deck"),
}


def why_no_setup(illegal: Illegal, seats: int) -> str:
    return tr("This map has too few contracts for {seats} players.", seats=seats)
