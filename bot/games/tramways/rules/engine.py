"""The order of play: which rules judge an action, what follows a phase, and steps that leave no choice."""

from collections.abc import Callable, Sequence

from bot.games.interface import Result
from bot.games.refusal import Illegal
from bot.games.tramways.model.actions import Action, Income, Pass, Take
from bot.games.tramways.model.events import Event
from bot.games.tramways.model.phases import ACTION_PHASES, SIMULTANEOUS, Phase
from bot.games.tramways.model.state import State
from bot.games.tramways.rules.phases import actions, auction, development, round_end, setup


def _after_keeping(state: State) -> list[Event]:
    development.make_deck(state)
    return auction.open_auction(state)


# For each phase: what carries out an action, and what happens once everyone has acted.
_PHASES: dict[Phase, tuple[Callable[[State, int, Action], list[Event]], Callable[[State], list[Event]]]] = {
    Phase.DRAFT: (setup.draft, setup.after_parcels),
    Phase.BOOKS: (development.develop, auction.open_auction),
    Phase.KEEP: (development.develop, _after_keeping),
    Phase.AUCTION: (auction.bid_or_pass, auction.close_auction),
    Phase.CARDS: (auction.take_card, actions.open_first_pass),
    Phase.FIRST_PASS: (actions.act, actions.open_second_pass),
    Phase.SECOND_PASS: (actions.act, round_end.open_administration),
    Phase.ADMINISTRATION: (round_end.administer, round_end.end_round),
    Phase.LAST_HAND: (round_end.fill_hand, auction.open_auction),
}


def to_act(state: State) -> tuple[int, ...]:
    return state.to_act


def seat_count(state: State) -> int:
    return len(state.players)


def turn(state: State) -> int:
    return state.turn


def apply(state: State, seat: int, action: Action) -> list[Event]:
    if seat not in state.to_act:
        raise Illegal("game-over" if state.phase is Phase.OVER else "not-your-turn")
    stage = state.phase, state.round
    events = _carry_out(state, seat, action)
    while state.phase is not Phase.OVER:
        if not state.queue:
            events += _PHASES[state.phase][1](state)
        elif step := next(((s, only) for s in state.to_act if (only := _only_move(state, s))), None):
            events += _carry_out(state, *step)
        else:
            break
    carries_on = state.to_act == (seat,) and all(event.seat == seat for event in events)
    if (state.phase, state.round) != stage or not (state.phase in SIMULTANEOUS or carries_on):
        state.turn += 1
    return events


def result(state: State) -> Result | None:
    if state.phase is not Phase.OVER:
        return None
    position = state.position
    scores = tuple(map(position.score, range(len(state.players))))
    return Result(scores, tuple(tally.cash for tally in position.tallies))


def _carry_out(state: State, seat: int, action: Action) -> list[Event]:
    return (development.develop if state.developing else _PHASES[state.phase][0])(state, seat, action)


def _only_move(state: State, seat: int) -> Action | None:
    choices: Sequence[Action] = ()
    if state.developing:
        choices = development.choices(state, seat)
    elif state.phase is Phase.DRAFT:
        choices = [Take(card) for card in state.showing]
    elif state.phase is Phase.CARDS:
        choices = auction.card_choices(state, seat)
    elif state.phase is Phase.AUCTION and not auction.can_bid(state, seat):
        return Pass()
    elif state.phase in ACTION_PHASES and not actions.can_act(state, seat):
        return Pass() if state.took_income else Income()
    elif state.phase is Phase.ADMINISTRATION and not round_end.can_administer(state, seat):
        return Pass()
    elif state.phase is Phase.LAST_HAND:
        return round_end.only_hand(state, seat)
    return choices[0] if len(choices) == 1 else None
