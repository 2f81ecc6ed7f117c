"""Why something cannot be done."""

from bot.games.refusal import Illegal
from bot.i18n import Template, tr

HIDDEN = {
    "auction": Template("Auction cards"),
    "development": Template("Development cards"),
    "draw": Template("cards from draw piles"),
}


def why_no_setup(illegal: Illegal, seats: int) -> str:
    return tr("The expert map is for two players.")
