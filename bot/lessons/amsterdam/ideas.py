"""What the lesson teaches."""

from bot.i18n import Template
from bot.lessons.teaching import Idea

CONTRACTS = Idea(
    "contracts",
    Template("Your goal"),
    Template(
        "You score by putting your carts on **routes**. A secret **contract** names two places to join."
    ),
    legend=Template("Each row of spaces on the map is a route."),
)
CARDS = Idea(
    "cards",
    Template("Collect cards"),
    Template("A route costs one card of its colour for each space. You can spend a turn taking two cards."),
    legend=Template("The face-up cards lie under the map."),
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
        "You can spend a turn **claiming** a route, with a card and a cart for each space. "
        "Longer ones score far more."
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
    Template("A route with a crate 📦 also gives **merchandise**. Whoever ends with most gets a bonus."),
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
    "A whole game goes on until anyone is down to 2 carts or fewer, and then has one **last round**. "
    "With two players, only one lane of a **double route** can be claimed."
)
