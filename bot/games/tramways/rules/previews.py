"""What an action would do, found by letting the rules carry it out on a copy of what the player can see."""

from typing import NamedTuple

from bot.games.tramways.model.actions import Action, Administer, Bid, FillHand, OpenBook, Pass, Take
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.state import Player, State
from bot.games.tramways.model.tally import Tally
from bot.games.tramways.model.town import Place
from bot.games.tramways.rules.effects import Actor, actor_at
from bot.games.tramways.rules.legality import unworked
from bot.games.tramways.rules.phases import actions, auction, round_end, setup
from bot.games.tramways.rules.views import View


class Placing(NamedTuple):
    place: int  # in the new order, from 0
    tally: Tally  # with the stress of going first


def placing(view: View, action: Bid | Pass) -> Placing:
    """How the auction ends for the player if nobody bids after this."""
    state, seat = _copy(view), view.me.seat
    auction.bid_or_pass(state, seat, action)
    while state.queue:
        auction.bid_or_pass(state, state.queue[0], Pass())
    auction.close_auction(state)
    return Placing(state.order.index(seat), state.position.tallies[seat])


def outcome(view: View, action: Action) -> Actor:
    """The player once the action is made, but for a card that they cannot see yet."""
    state, seat = _copy(view), view.me.seat
    match action:
        case Take(card) if view.developing or view.phase is Phase.KEEP:
            state.players[seat].hand += [] if card is None else [card]
        case Take():
            (setup.draft if view.phase is Phase.DRAFT else auction.take_card)(state, seat, action)
        case FillHand(cards):
            state.players[seat].hand += cards
        case Bid():
            auction.bid_or_pass(state, seat, action)
        case Administer():
            round_end.administer(state, seat, action)
        case OpenBook() | Pass():
            pass
        case _:
            actions.act(state, seat, action)
    return actor_at(state, seat)


def lapsing(view: View, action: Action) -> tuple[list[Place], bool]:
    """Where those open links start that are removed because the player can do no more after this.

    And whether that is sure, which it is not if a Development card might allow another action.
    """
    seat = view.me.seat
    if view.phase is not Phase.SECOND_PASS or not unworked(view.position.town, seat):
        return [], True
    actions.act(state := _copy(view), seat, action)
    actions_left, town = state.queue.count(seat) - state.developing, state.position.town
    links = [] if actions_left and actions.can_act(state, seat) else unworked(town, seat)
    return [town.place(link.path[0]) for link in links], not (actions_left and state.developing)


def _copy(view: View) -> State:
    """The game without its secrets: other hands are empty, and a Book holds only its top card."""
    return State(
        edition=view.edition,
        seed=b"",
        position=view.position,
        players=[
            Player(
                list(view.me.hand) if seat == view.me.seat else [], bid=player.bid, discarded=player.discarded
            )
            for seat, player in enumerate(view.players)
        ],
        order=list(view.order),
        types=list(view.types),
        phase=view.phase,
        queue=list(view.queue),
        showing=list(view.showing),
        books=[[book.top] for book in view.books if book.top is not None],
        alternate=not view.books,
        development_row=list(view.development_row),
        places=list(view.places),
        round=view.round,
        took_income=view.took_income,
    )
