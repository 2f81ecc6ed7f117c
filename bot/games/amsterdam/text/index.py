"""The words that people look up, by the title of the rules topic that explains them."""

from bot.i18n import Template

# Translators: words that find one topic in `/rules`, with commas between. Give as many as help.
INDEX = {
    "Overview": Template("how to play, goal, turn, set-up, start, players"),
    "Cards": Template(
        "wild, joker, locomotive, rainbow, draw, draw cards, deck, face up, row, hand limit, discards, "
        "colours"
    ),
    "Routes": Template("claim, pay, grey, gray, double route, lane, closed, carts, trains, length"),
    "Contracts": Template("tickets, destination, keep, unfinished, penalty"),
    "Scoring": Template(
        "last round, last turn, final round, end of the game, game end, merchandise, goods, crate, bonus, "
        "points, tie, win, winner"
    ),
    "The picture": Template("map, board, symbols, legend, glow"),
    "Rulings": Template("pass"),
}
