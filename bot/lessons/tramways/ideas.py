"""What the lesson teaches."""

from bot.i18n import Template
from bot.lessons.teaching import Idea

GOAL = Idea(
    "goal",
    Template("Your goal"),
    Template(
        "You run a tram company, and earn **Happiness Points** (HP) by linking buildings and carrying "
        "passengers. Cards pay for everything, so you begin by choosing an extra one from a Book."
    ),
)
ICONS = Idea(
    "icons",
    Template("Cards and icons"),
    Template(
        "Each **icon** is one way to use a card: as rails, as a destination such as Residence, as cash, and "
        "so on. Cards that you play come back in later rounds, so a good one serves you again and again."
    ),
)
BID = Idea(
    "bid",
    Template("Bid for turn order"),
    Template(
        "Each round opens with an **auction**. Its winner gets first choice of new cards, and the first "
        "chance at every passenger."
    ),
    {
        "pay": Template(
            "Going first also raises your **stress**, which is subtracted from your final score. "
            "A screen like this one shows the whole cost before you confirm."
        )
    },
)
AUCTION_CARD = Idea(
    "auction card",
    Template("Take an Auction card"),
    Template(
        "In the new order, everyone **must** take one of these cards. Some do more harm than good, "
        "and whoever is last gets what is left."
    ),
)
LINK = Idea(
    "link",
    Template("Build a link"),
    Template(
        "You take up to three **actions** a round. A **link** is your own track between two "
        "places, and each complete link scores 3 points at the end."
    ),
    {
        "start": Template(
            "Rails start at any building, or at a **parcel**, a plot of land, that you own. "
            "Passengers wait only in buildings, so link those first."
        ),
        "to": Template("A plain square takes one rail symbol from your cards, and a mountain takes two."),
        "pay": Template(
            "Building takes rail icons and one of your **workers**. "
            "Completing the link also takes the icon of one of its ends."
        ),
    },
)
DELIVERY = Idea(
    "delivery",
    Template("Carry a passenger"),
    Template(
        "A passenger rides along complete links, anyone's. "
        "Each link on the way earns its owner **1 HP**, and a fare of $1 a tile."
    ),
    {
        "trip": Template(
            "The destination acts on you. 🏠 Residence lowers your stress, and 🎡 Leisure sells HP; "
            "🏪 Commerce gives cash or a card, and 🏭 Industry a worker, but both raise it."
        ),
        "pay": Template(
            "A trip takes the destination's icon and a ticket: the **strip** that nearly every card has. "
            "Each further icon from the same card raises your stress, so two cards are calmer than one."
        ),
    },
)
CONSTRUCT = Idea(
    "construct",
    Template("Construct a building"),
    Template(
        "Each passenger rides only once, so the town needs more. "
        "A **building** on your parcel brings a new one, and 1 HP."
    ),
    {"building": Template("Its card is yours too, and you can use it at once.")},
)
UPGRADE = Idea(
    "upgrade",
    Template("Upgrade a link"),
    Template(
        "Each of your complete links can be **upgraded** once, for 3 HP and a higher fare. "
        "It takes the upgrade link icon, and the icon of one of its ends."
    ),
)
WORKERS = Idea(
    "workers",
    Template("Administration"),
    Template(
        "A round ends with **Administration**, where leftover cards give workers, cash or calm. "
        "Workers never return by themselves, and with none you cannot build rails."
    ),
)
STRESS = Idea(
    "stress",
    Template("Keep stress low"),
    Template(
        "**Stress** climbs 1, 2, 3, 5, 8, 13, 21, so each step soon costs far more than the last. "
        "A reduce stress icon in Administration, or a trip to a 🏠 Residence, takes it down a step."
    ),
)
NEW_HAND = Idea(
    "new hand",
    Template("End the round"),
    Template(
        "You keep the cards that you have not played, and draw back up to your hand limit. "
        "New passengers then come to the empty buildings of one type."
    ),
)
PASS = Idea(
    "pass",
    Template("Pass, and save"),
    Template(
        "You need not bid. **Passing** costs nothing and puts you last, "
        "which leaves the stress of going first to your rival."
    ),
)

ALL = (GOAL, ICONS, BID, AUCTION_CARD, LINK, DELIVERY, CONSTRUCT, WORKERS, STRESS, NEW_HAND, PASS, UPGRADE)
CLOSING = Template(
    "A real game has six such rounds, and is scored like this: HP, 3 for each link and 1 for each $10, "
    "minus stress. Join your links up, since a long trip earns 1 HP for each link of yours."
)
