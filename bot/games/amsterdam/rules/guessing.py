"""What may lie behind a seat's view: the cards that it has not seen, and a whole state to search on."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from bot.games.amsterdam.model.cards import CARDS, DECK
from bot.games.amsterdam.model.state import Player, State
from bot.games.amsterdam.rules.views import View
from bot.games.shuffle import SEED_BYTES

Likelihoods = Mapping[int, Mapping[int, float]]  # by seat, then by contract

LONG_SHOT = 1e-4  # the likelihood of a contract that nothing points to


def unseen_cards(view: View) -> list[int]:
    """The transport cards in the deck, and those that rivals hold but did not take face up."""
    seen = Counter((*view.row, *view.discarded))
    for seat, player in enumerate(view.players):
        seen.update(dict(enumerate(view.me.hand if seat == view.me.seat else player.shown)))
    return [card for card in CARDS for _ in range(DECK.count(card) - seen[card])]


def unseen_contracts(view: View) -> list[int]:
    mine = (*view.me.contracts, *view.me.offer)
    return [number for number in range(len(view.board.contracts)) if number not in mine]


def plausible_state(view: View, likelihoods: Likelihoods, chance: Random) -> State:
    """A state that gives this view, once the first contracts have been chosen."""
    assert view.turn, "a view does not say what rivals are choosing from"
    cards, contracts = unseen_cards(view), unseen_contracts(view)
    chance.shuffle(cards)
    players = []
    for seat, standing in enumerate(view.players):
        player = Player(
            carts=standing.carts,
            hand=list(standing.shown),
            offer=[],
            shown=list(standing.shown),
            points=standing.points,
            merchandise=standing.merchandise,
            claimed=standing.claimed,
        )
        if seat == (me := view.me).seat:
            player.hand, player.drawn = list(me.hand), list(me.drawn)
            player.contracts, player.offer = list(me.contracts), list(me.offer)
        else:
            for _ in range(standing.cards - sum(standing.shown)):
                player.hand[cards.pop()] += 1
            for _ in range(standing.contracts):
                odds = [likelihoods.get(seat, {}).get(number, 0) + LONG_SHOT for number in contracts]
                player.contracts += chance.choices(contracts, odds)
                contracts.remove(player.contracts[-1])
        players.append(player)
    chance.shuffle(contracts)
    return State(
        board=view.board,
        seed=chance.randbytes(SEED_BYTES),
        players=players,
        owners=list(view.owners),
        deck=cards,
        row=list(view.row),
        contracts=contracts,
        merchandise=view.merchandise,
        discards=list(view.discarded),
        refilled=list(view.refilled),
        turn=view.turn,
        second_card=view.second_card,
        turns_left=view.turns_left,
    )
