"""The words that people look up, by the title of the rules topic that explains them."""

from bot.i18n import Template

# Translators: words that find one topic in `/rules`, with commas between. Give as many as help.
INDEX = {
    "Overview": Template("how to play, goal, round, set-up, start, players, happiness, HP, Generic card"),
    "Cards": Template(
        "strip, magnetic strip, Consequence, hand limit, draw, deck, last hand, last round, Ticket Book, "
        "Development card"
    ),
    "Icons": Template("symbols, coin, teacup"),
    "Stress": Template("calm, reduce stress"),
    "Auction": Template("bid, bidding, pass, turn order, first player, Auction card, Void, change"),
    "Actions": Template("turn, upgrade, upgrade link, income, first pass, second pass"),
    "Rails": Template("link, track, tiles, build rails, mountain, lake, open link, redirect, crossing"),
    "Buildings": Template("construct, parcel, cut, supply"),
    "Passengers": Template(
        "deliver, delivery, trip, fare, destination, Residence, Commerce, Industry, Leisure"
    ),
    "Administration": Template("worker, discard, cash, money, add passenger"),
    "Scoring": Template("points, end of the game, game end, tie, win, winner, secret"),
    "The picture": Template("map, board, coordinates, legend, district"),
    "Variants": Template("draft, hard, expert map"),
}
