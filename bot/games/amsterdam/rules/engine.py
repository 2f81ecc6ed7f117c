"""Set-up, the three actions, and the passing of turns. Each action checks all before it changes any."""

from bot.games.amsterdam.model.actions import Action, Claim, DrawCard, Keep
from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import CARDS, DECK, WILD
from bot.games.amsterdam.model.events import Claimed, DrewCard, DrewContracts, Event, Kept, LastRound, Passed
from bot.games.amsterdam.model.obstacles import Obstacle
from bot.games.amsterdam.model.state import Player, State
from bot.games.amsterdam.rules import transport
from bot.games.amsterdam.rules.claims import POINTS, Claimant, cards_of
from bot.games.amsterdam.rules.legality import card_obstacle, contracts_obstacle, step_obstacle
from bot.games.refusal import Illegal
from bot.games.shuffle import shuffled
from bot.games.variants import STANDARD, Chosen, Variant

SEATS = range(2, 5)
VARIANTS: tuple[Variant, ...] = ()
MERCHANDISE = 16
LAST_ROUND_CARTS = 2
_CARDS_DEALT = 2
_CONTRACTS_DRAWN = 2


def setup(edition: Board, seats: int, seed: bytes, variants: Chosen = STANDARD) -> State:
    if len(edition.contracts) < seats * _CONTRACTS_DRAWN:
        raise Illegal("too-few-contracts")
    state = State(
        board=edition,
        seed=seed,
        players=[],
        owners=[None] * len(edition.lanes),
        deck=shuffled(DECK, seed, "transport 0"),
        row=[None] * transport.ROW,
        contracts=shuffled(range(len(edition.contracts)), seed, "contracts"),
        merchandise=MERCHANDISE,
    )
    for _ in range(seats):
        dealt = [transport.top_card(state) for _ in range(_CARDS_DEALT)]
        hand = [dealt.count(card) for card in CARDS]
        state.players.append(Player(edition.source.carts, hand, _top_contracts(state)))
    transport.refill(state)
    state.refilled = []
    return state


def seat_count(state: State) -> int:
    return len(state.players)


def turn(state: State) -> int:
    return state.turn


def to_act(state: State) -> tuple[int, ...]:
    if state.turn == 0:
        return tuple(seat for seat, player in enumerate(state.players) if player.offer)
    return () if state.over else (state.current,)


def apply(state: State, seat: int, action: Action) -> list[Event]:
    if seat not in to_act(state):
        raise Illegal("game-over" if state.over else "not-your-turn")
    _check(step_obstacle(type(action), bool(state.players[seat].offer), state.second_card))
    if isinstance(action, DrawCard):  # not `match`: class patterns are several times slower
        return _draw_card(state, seat, action.face_up)
    if isinstance(action, Claim):
        return _claim(state, seat, action)
    if isinstance(action, Keep):
        return _keep(state, seat, action.contracts)
    return _draw_contracts(state, seat)


def _check(obstacle: Obstacle | None) -> None:
    if obstacle:
        raise Illegal(obstacle.reason.name.lower().replace("_", "-"))


def _draw_card(state: State, seat: int, face_up: int | None) -> list[Event]:
    second = state.second_card
    _check(card_obstacle(face_up, state.row, transport.can_draw_blind(state), second))
    player = state.players[seat]
    if not second:
        _begin_turn(state, player)
    events: list[Event] = [DrewCard(seat, face_up, second)]
    if face_up is None:
        card = transport.top_card(state)
    else:
        card = face_up
        state.row[state.row.index(card)] = None
        player.shown[card] += 1
        events += transport.refill(state)
    player.hand[card] += 1
    player.drawn.append(card)
    state.second_card = not second and face_up != WILD and transport.can_draw(state, second=True)
    return events if state.second_card else events + _hand_over(state)


def _claim(state: State, seat: int, claim: Claim) -> list[Event]:
    if not 0 <= claim.lane < len(state.board.lanes):
        raise Illegal("no-such-lane")
    lane, claimant = state.board.lanes[claim.lane], _claimant(state, seat)
    _check(claimant.obstacle(lane))
    if claim.payment not in claimant.payments(lane):
        raise Illegal("wrong-payment")

    player, cards = state.players[seat], cards_of(claim.payment, lane.length)
    _begin_turn(state, player)
    for card in cards:
        player.hand[card] -= 1
        if player.shown[card]:
            player.shown[card] -= 1
    state.owners[lane.number] = seat
    player.claimed = lane.number
    player.carts -= lane.length
    player.points += POINTS[lane.length]
    if merchandise := lane.merchandise and state.merchandise > 0:
        state.merchandise -= 1
        player.merchandise += 1
    claimed = Claimed(seat, lane.number, claim.payment, POINTS[lane.length], merchandise)
    return [claimed, *transport.discard(state, cards), *_hand_over(state)]


def _draw_contracts(state: State, seat: int) -> list[Event]:
    _check(contracts_obstacle(len(state.contracts)))
    _begin_turn(state, state.players[seat])
    offer = state.players[seat].offer = _top_contracts(state)
    drew = DrewContracts(seat, len(offer))
    return [drew] if len(offer) > 1 else [drew, *_keep(state, seat, tuple(offer))]


def _keep(state: State, seat: int, contracts: tuple[int, ...]) -> list[Event]:
    player = state.players[seat]
    kept = [contract for contract in player.offer if contract in contracts]
    if not kept or len(kept) != len(contracts):
        raise Illegal("keep-one-or-both")
    player.contracts += kept
    state.contracts += [contract for contract in player.offer if contract not in kept]
    player.offer = []
    events: list[Event] = [Kept(seat, len(kept))]
    return events if any(other.offer for other in state.players) else events + _hand_over(state)


def _top_contracts(state: State) -> list[int]:
    drawn, state.contracts = state.contracts[:_CONTRACTS_DRAWN], state.contracts[_CONTRACTS_DRAWN:]
    return drawn


def _claimant(state: State, seat: int) -> Claimant:
    player = state.players[seat]
    return Claimant(state.board, state.owners, len(state.players), seat, player.carts, player.hand)


def _begin_turn(state: State, player: Player) -> None:
    player.drawn, player.claimed, state.refilled = [], None, []


def _hand_over(state: State) -> list[Event]:
    """End the turn, and pass for each next player who can do nothing."""
    events = _end_turn(state)
    for _ in state.players:
        if state.over or _can_act(state):
            return events
        _begin_turn(state, state.players[state.current])
        events += [Passed(state.current), *_end_turn(state)]
    state.over = True
    return events


def _end_turn(state: State) -> list[Event]:
    events: list[Event] = []
    if state.turns_left is not None:
        state.turns_left -= 1
        state.over = state.turns_left == 0
    elif (carts := state.players[state.current].carts) <= LAST_ROUND_CARTS:
        state.turns_left = len(state.players)
        events.append(LastRound(state.current, carts))
    state.turn += 1
    return events


def _can_act(state: State) -> bool:
    return bool(
        state.contracts
        or transport.can_draw(state, second=False)
        or _claimant(state, state.current).claimable()
    )
