"""What the lesson teaches."""

from bot.i18n import Template
from bot.lessons.teaching import Idea

CONTRACTS = Idea(
    "contracts",
    Template("Your goal"),
    Template("You score by claiming routes across Amsterdam. Secret **contracts** name the places to join."),
)
CARDS = Idea(
    "cards",
    Template("Collect cards"),
    Template("A route costs one card of its colour for each space. You can spend a turn taking two cards."),
)
DECK = Idea(
    "deck",
    Template("Draw blind"),
    Template("When no face-up card suits you, try your luck with the deck."),
)
WILD = Idea(
    "wild",
    Template("Wilds"),
    Template("A 🌈 **wild** stands in for any colour. Taken face up, it is your only card that turn."),
)
CLAIM = Idea(
    "claim",
    Template("Claim a route"),
    Template(
        "Instead of taking cards, **claim** a route: pay its cards, and put your carts on it. "
        "It scores at once: 1, 2, 4 or 7 points for 1, 2, 3 or 4 spaces."
    ),
)
GREY = Idea(
    "grey",
    Template("Grey routes"),
    Template("A **grey** route takes any colour, as long as its cards all match."),
)
MERCHANDISE = Idea(
    "merchandise",
    Template("Merchandise"),
    Template("A route with a crate 📦 also gives **merchandise**. The most earns a bonus at the end."),
)
COMPLETE = Idea(
    "complete",
    Template("Complete a contract"),
    Template("Any unbroken chain of your own routes completes a contract. Its points come at the end."),
)
MORE_CONTRACTS = Idea(
    "more contracts",
    Template("More contracts"),
    Template("You can also spend a turn drawing **new contracts**. Do that only with carts to spare."),
)

ALL = (CONTRACTS, CARDS, DECK, WILD, CLAIM, GREY, MERCHANDISE, COMPLETE, MORE_CONTRACTS)
CLOSING = Template(
    "In a full game, the **last round** begins when anyone is down to 2 carts or fewer. "
    "Then it is scored like this: routes, the merchandise bonus, and each contract added or subtracted."
)
