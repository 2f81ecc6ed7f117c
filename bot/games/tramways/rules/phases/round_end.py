"""Administration, new passengers, and new hands."""

from bot.games.refusal import Illegal
from bot.games.shuffle import shuffled
from bot.games.tramways.model.actions import Action, Administer, FillHand, Pass
from bot.games.tramways.model.events import Event, Verb, changes
from bot.games.tramways.model.phases import ROUNDS, Phase
from bot.games.tramways.model.state import State
from bot.games.tramways.model.tally import WORST_STRESS
from bot.games.tramways.model.town import Place
from bot.games.tramways.rules.administration import administered, all_ways
from bot.games.tramways.rules.effects import actor_at
from bot.games.tramways.rules.phases.actions import lapse
from bot.games.tramways.rules.phases.auction import open_auction


def open_administration(state: State) -> list[Event]:
    state.phase, state.queue = Phase.ADMINISTRATION, list(state.order)
    for player in state.players:
        player.discarded = False
    return lapse(state)


def can_administer(state: State, seat: int) -> bool:
    return any(all_ways(actor_at(state, seat), state.players[seat].discarded))


def administer(state: State, seat: int, action: Action) -> list[Event]:
    if isinstance(action, Pass):
        state.queue.remove(seat)
        return [Event(Verb.FINISHED, seat)]
    if not isinstance(action, Administer):
        raise Illegal("administer-or-finish")
    before, player = state.position, state.players[seat]
    state.position = administered(actor_at(state, seat), action, player.discarded)
    state.spend(seat, [action.card])
    player.discarded |= not action.slots
    verb = Verb.ADDED_PASSENGER if action.squares else Verb.PLAYED if action.slots else Verb.DISCARDED
    places = tuple(map(before.town.place, action.squares))
    return [Event(verb, seat, 0, places, (action.card,), changes(before, state.position))]


def end_round(state: State) -> list[Event]:
    if state.round == ROUNDS:
        state.phase = Phase.OVER
        return []
    events = []
    for seat in state.order:
        if (before := state.position).tallies[seat].stress == WORST_STRESS:
            state.position = before.giving(seat, hp=-1)
            events.append(Event(Verb.SUFFERED, seat, changes=changes(before, state.position)))

    kind, town = state.types[state.round - 1], state.position.town
    empty = [square for square in town.empty_buildings() if town.icon(square) == kind]
    for square in empty:
        state.position = state.position.with_passenger(square)
    events.append(Event(Verb.ARRIVED, None, len(empty), (Place(kind, ""),)))

    if state.round == ROUNDS - 1:
        state.phase, state.queue = Phase.LAST_HAND, list(state.order)
        return events
    for seat in state.order:
        _draw(state, seat)
    return events + open_auction(state)


def room_in_hand(state: State, seat: int) -> int:
    """How many cards the player draws or chooses."""
    player = state.players[seat]
    room = state.position.hand_limit(seat) - len(player.hand)
    return max(0, min(room, len(player.draw) + len(player.discards)))


def only_hand(state: State, seat: int) -> FillHand | None:
    """The last hand of a player who has nothing to choose."""
    pool, room = state.players[seat].draw + state.players[seat].discards, room_in_hand(state, seat)
    return FillHand(tuple(pool[:room])) if room in (0, len(pool)) else None


def fill_hand(state: State, seat: int, action: Action) -> list[Event]:
    player, room = state.players[seat], room_in_hand(state, seat)
    if not isinstance(action, FillHand) or not (
        room == len(action.cards) == len(set(action.cards) & {*player.draw, *player.discards})
    ):
        raise Illegal("bad-last-hand")
    player.hand += action.cards
    player.draw, player.discards = [], []
    state.queue.remove(seat)
    return [Event(Verb.FILLED_HAND, seat)]


def _draw(state: State, seat: int) -> None:
    player = state.players[seat]
    for _ in range(room_in_hand(state, seat)):
        if not player.draw:
            state.shuffles += 1
            player.draw, player.discards = shuffled(player.discards, state.seed, f"pile {state.shuffles}"), []
        player.hand.append(player.draw.pop(0))
