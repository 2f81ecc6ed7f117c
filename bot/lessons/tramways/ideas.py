"""What the lesson teaches."""

from bot.i18n import Template
from bot.lessons.teaching import Idea

GOAL = Idea(
    "goal",
    Template("Your goal"),
    Template(
        "You run a tram company, and score by linking buildings with rails and carrying passengers, which "
        "earns **Happiness Points** (HP). Cards pay for everything, so first choose an extra one from a "
        "pile, called a **Ticket Book**."
    ),
    legend=Template("On the map, coloured squares are buildings, and red discs are waiting passengers."),
)
ICONS = Idea(
    "icons",
    Template("Cards and icons"),
    Template(
        "Each **icon** is one way to use a card, such as rails, cash, or a type of building to go to: "
        "🏠 Residence, 🏪 Commerce, 🏭 Industry or 🎡 Leisure. Played cards come back in later rounds, so a "
        "**Development card**, the strongest kind, will serve you often."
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
            "Going first raises your **stress**, which is subtracted from your final score. "
            "A screen like this one shows the whole cost before you confirm."
        )
    },
)
AUCTION_CARD = Idea(
    "auction card",
    Template("Take an Auction card"),
    Template(
        "After the auction, everyone in turn **must** take a card, so whoever is last gets what is left. "
        "A Parcel card brings you that **parcel**, a plot of land, but a **Void** costs you another card."
    ),
)
LINK = Idea(
    "link",
    Template("Build a link"),
    Template(
        "A round gives you up to three **actions**: one in its first pass, and two in its second. "
        "One action builds a **link**, your own track between two places, which scores 3 points at the end."
    ),
    {
        "start": Template(
            "Rails start at any building, or at a parcel of yours. "
            "Passengers wait only in buildings, so link those first."
        ),
        "to": Template(
            "A link is **complete** once it reaches another place. Each square on the way gets a **tile** "
            "of track, for one rail symbol on your cards, or two on a mountain."
        ),
        "pay": Template(
            "A complete link takes rail symbols, one of your **workers**, and the icon of either end. "
            "Using a second icon of the same card raises your stress, so spread the cost over several."
        ),
    },
)
DELIVERY = Idea(
    "delivery",
    Template("Carry a passenger"),
    Template(
        "A passenger rides along complete links, anyone's. "
        "Each earns its owner **1 HP** and a fare of $1 a tile, which the bank pays for your links, "
        "and you pay for a rival's."
    ),
    {
        "trip": Template(
            "Where the trip ends, 🏠 Residence lowers your stress, and 🎡 Leisure sells you HP. "
            "🏪 Commerce gives cash or a card, and 🏭 Industry a worker, but both raise your stress."
        ),
        "pay": Template(
            "A trip takes the destination's icon and a ticket: the **strip** that nearly every card has. "
            "It counts as an icon too, so taking both from one card raises your stress."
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
    {
        "building": Template("Each building comes with a card, which you can use at once."),
        "pay": Template("This takes a construct icon, and the parcel's **label**, which is on its card."),
    },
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
        "A round ends with **Administration**, where leftover cards can give workers, cash or less stress. "
        "Workers never return by themselves, and with none you cannot build rails."
    ),
    {
        "use": Template(
            "A card that you **discard** does nothing, but makes room for another. A few cards have a "
            "**Consequence**, such as “costs $1”, which you pay whenever you play or discard them."
        )
    },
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
    "A whole game has six rounds, and is scored like this: HP, 3 for each complete link and 1 for each $10, "
    "minus stress. Join your links up, since a trip earns 1 HP for each one of yours, and upgrade the "
    "buildings that you construct, for 3 HP each."
)
