"""The two passes of actions."""

from msgspec.structs import replace

from bot.games.refusal import Illegal
from bot.games.tramways.model.actions import Action, Construct, Deliver, Income, MainAction, Pass
from bot.games.tramways.model.events import Event, Verb, changes
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.state import State
from bot.games.tramways.rules.effects import INCOME, actor_at
from bot.games.tramways.rules.events import event_of, squares_of
from bot.games.tramways.rules.legality import MAIN_ACTIONS, obstacle
from bot.games.tramways.rules.payments import cards_in
from bot.games.tramways.rules.phases import development
from bot.games.tramways.rules.phases.setup import show_auction_cards


def open_first_pass(state: State) -> list[Event]:
    show_auction_cards(state)
    state.phase, state.queue = Phase.FIRST_PASS, list(state.order)
    return []


def open_second_pass(state: State) -> list[Event]:
    state.phase, state.queue = Phase.SECOND_PASS, [seat for seat in state.order for _ in range(2)]
    return []


def can_act(state: State, seat: int) -> bool:
    actor = actor_at(state, seat)
    return any(obstacle(actor, kind) is None for kind in MAIN_ACTIONS)


def act(state: State, seat: int, action: Action) -> list[Event]:
    before, one_more = state.position, state.queue[1:2] == [seat]
    if isinstance(action, MainAction):
        event, touched = _take_main_action(state, seat, action)
    elif isinstance(action, Income) and not state.took_income:
        state.position = before.giving(seat, cash=INCOME)
        event, touched = Event(Verb.INCOME, seat, changes=changes(before, state.position)), []
    elif isinstance(action, Pass) and state.took_income:
        event, touched = Event(Verb.STOPPED, seat), []
    else:
        raise Illegal("act-or-pass" if state.took_income else "act-or-take-income")

    player = state.players[seat]
    player.marked = touched + (player.marked if state.phase is Phase.SECOND_PASS and not one_more else [])
    state.took_income = one_more and isinstance(action, Income)
    if not state.developing:
        del state.queue[0]
    return [event]


def lapse(state: State) -> list[Event]:
    town = state.position.town
    lapsing = [link for link in town.links if not link.worked and not town.is_complete(link)]
    links = tuple(replace(link, worked=False) for link in town.links if link not in lapsing)
    state.position = replace(state.position, town=replace(town, links=links))
    return [Event(Verb.LAPSED, link.owner, places=(town.place(link.path[0]),)) for link in lapsing]


def _take_main_action(state: State, seat: int, action: MainAction) -> tuple[Event, list[int]]:
    actor, develops = actor_at(state, seat), isinstance(action, Deliver) and action.development
    if develops and not development.any_left(state):
        raise Illegal("no-development-card")
    state.position = actor.resolve(action)
    state.spend(seat, cards_in(action.payment))
    if isinstance(action, Construct):
        state.players[seat].hand.append(action.tile)
    state.developing = develops
    return event_of(actor, action, state.position), list(squares_of(actor.town, action))
