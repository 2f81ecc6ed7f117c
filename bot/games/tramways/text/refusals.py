"""Why something cannot be done."""

from bot.games.refusal import Illegal
from bot.i18n import Template, tr

HIDDEN = {
    "auction": Template("Auction cards"),
    "development": Template("Development cards"),
    "draw": Template("cards from draw piles"),
}
OBSTACLES = {
    "no-worker": Template("no worker"),
    "no-rail-icon": Template("no rail icon"),
    "no-route": Template("no route fits your cards and rail tiles"),
    "no-rail-tile": Template("no rail tile left"),
    "no-linked-passenger": Template("no passenger at a complete link"),
    "only-closed-loops": Template("no link leads from a passenger to another location"),
    "no-destination-icon": Template("no icon for a place that a passenger can reach"),
    "no-strip": Template("no card with a strip"),
    "no-complete-link": Template("no link of yours is complete"),
    "links-upgraded": Template("all your complete links are upgraded"),
    "no-upgrade-link-icon": Template("no upgrade link icon"),
    "no-link-end-icon": Template("no icon for an end of a link that you can upgrade"),
    "no-parcel": Template("no parcel of yours"),
    "no-building-tile": Template("no building tile left"),
    "no-construct-icon": Template("no construct icon"),
    "no-parcel-icon": Template("no icon for a parcel of yours"),
    "no-building": Template("no building of yours"),
    "buildings-upgraded": Template("all your buildings are upgraded"),
    "no-upgrade-building-icon": Template("no upgrade building icon"),
    "no-building-icon": Template("no icon for a building that you can upgrade"),
    "too-little-cash": Template("too little cash for the Consequences of the cards it takes"),
}


def why_no_setup(illegal: Illegal, seats: int) -> str:
    return tr("The expert map is for two players.")
