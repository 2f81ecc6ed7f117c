"""Why something cannot be done."""

from bot.games.refusal import Illegal
from bot.i18n import Template

# Translators: fills {hidden} in "That move revealed {hidden}".
HIDDEN = {
    "auction": Template("Auction cards", "revealed"),
    "development": Template("Development cards", "revealed"),
    "draw": Template("cards from draw piles"),
}
OBSTACLES = {
    "no-worker": Template("You have no worker."),
    "no-rail-icon": Template("You have no rail icon."),
    "no-route": Template("No route fits your cards and rail tiles."),
    "no-rail-tile": Template("You have no rail tile left."),
    "no-linked-passenger": Template("There is no passenger at a complete link."),
    "only-closed-loops": Template("No link leads from a passenger to another location."),
    "no-destination-icon": Template("You have no icon for a place that a passenger can reach."),
    "no-strip": Template("You have no card with a strip."),
    "no-complete-link": Template("No link of yours is complete."),
    "links-upgraded": Template("All your complete links are upgraded."),
    "no-upgrade-link-icon": Template("You have no upgrade link icon."),
    "no-link-end-icon": Template("You have no icon for an end of a link that you can upgrade."),
    "no-parcel": Template("You own no parcel to build on."),
    "no-building-tile": Template("There is no building tile left."),
    "no-construct-icon": Template("You have no construct icon."),
    "no-parcel-icon": Template("You have no icon for a parcel of yours."),
    "no-building": Template("You own no building."),
    "buildings-upgraded": Template("All your buildings are upgraded."),
    "no-upgrade-building-icon": Template("You have no upgrade building icon."),
    "no-building-icon": Template("You have no icon for a building that you can upgrade."),
    "too-little-cash": Template(
        "You have too little cash for the Consequences of the cards that this takes."
    ),
}
_NO_SETUP = {
    "expert-map-needs-two": Template("The expert map is for two players."),
    "box-too-small": Template("This box has too few boards and cards for {players} players."),
    "no-hard-faces": Template("This box has no hard faces."),
    "no-town": Template(
        "No town for {players} players can be laid out from these boards with these variants. "
        "It needs 4 to 9 parcels a player, and a building of each type."
    ),
}


def why_no_setup(illegal: Illegal, seats: int) -> str:
    return _NO_SETUP[illegal.code](players=seats)
