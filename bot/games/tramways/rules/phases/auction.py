"""Bidding for turn order, and taking the Auction cards."""

from bot.games.refusal import Illegal
from bot.games.tramways.model.actions import Action, Bid, Pass, Take
from bot.games.tramways.model.events import Event, Verb, changes
from bot.games.tramways.model.phases import ROUNDS, Phase
from bot.games.tramways.model.state import State
from bot.games.tramways.rules.bidding import barred_bids, open_bids, takes
from bot.games.tramways.rules.effects import actor_at
from bot.games.tramways.rules.payments import cards_in
from bot.games.tramways.rules.phases.setup import take_showing


def open_auction(state: State) -> list[Event]:
    state.round += 1
    state.phase, state.queue, state.places = Phase.AUCTION, list(state.order), [None] * len(state.order)
    for player in state.players:
        player.bid, player.marked = 0, []
    return []


def can_bid(state: State, seat: int) -> bool:
    return bool(open_bids(actor_at(state, seat).payer, _barred(state, seat)))


def bid_or_pass(state: State, seat: int, action: Action) -> list[Event]:
    if isinstance(action, Pass):
        events = [_place(state, Verb.PASSED, -1)]
    elif isinstance(action, Bid):
        if action.amount < 1 or action.amount in _barred(state, seat):
            raise Illegal("bid-not-open")
        before, cards = state.position, cards_in(action.payment)
        state.position = actor_at(state, seat).resolve(action)
        state.spend(seat, cards)
        state.players[seat].bid = action.amount
        state.queue.append(state.queue.pop(0))
        events = [Event(Verb.BID, seat, action.amount, (), tuple(cards), changes(before, state.position))]
    else:
        raise Illegal("bid-or-pass")

    while state.queue:
        bids = [state.players[bidder].bid for bidder in state.queue]
        if len(bids) > 1 and not 0 < bids[0] == max(bids):
            break
        events.append(_place(state, Verb.PLACED, 0))
    return events


def close_auction(state: State) -> list[Event]:
    state.order, state.places = [seat for seat in state.places if seat is not None], []
    before, first = state.position, state.order[0]
    steps = 2 if state.round == ROUNDS else 1
    state.position = before.with_tally(first, before.tallies[first].stressed(steps))
    state.phase, state.queue = Phase.CARDS, list(state.order) if state.showing else []
    return [Event(Verb.LED, first, changes=changes(before, state.position))]


def card_choices(state: State, seat: int) -> list[Take]:
    hand = state.players[seat].hand
    return [take for card in state.showing for take in takes(state.edition.cards, hand, card)]


def take_card(state: State, seat: int, action: Action) -> list[Event]:
    if not isinstance(action, Take) or action not in card_choices(state, seat):
        raise Illegal("auction-card-not-offered")
    before, card = state.position, take_showing(state, seat, action.card)
    del state.queue[0]
    if action.discard is None:
        return [Event(Verb.TOOK, seat, cards=(card,))]
    state.spend(seat, [action.discard])
    tally = before.tallies[seat].after_consequence(state.edition.cards[action.discard])
    state.position = state.position.with_tally(seat, tally)
    return [
        Event(Verb.TOOK_VOID, seat, cards=(card, action.discard), changes=changes(before, state.position))
    ]


def _barred(state: State, seat: int) -> set[int]:
    return barred_bids(seat, state.order, state.queue, [player.bid for player in state.players])


def _place(state: State, verb: Verb, which: int) -> Event:
    """Give the first in the queue the first (0) or the last (-1) free place."""
    seat = state.queue.pop(0)
    place = [place for place, holder in enumerate(state.places) if holder is None][which]
    state.places[place] = seat
    return Event(verb, seat, place + 1)
