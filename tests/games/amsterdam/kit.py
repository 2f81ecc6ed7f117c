from collections import Counter
from itertools import combinations, islice, product
from math import dist
from random import Random

from bot.games.amsterdam.model.actions import Claim, DrawCard, DrawContracts, Keep, Payment
from bot.games.amsterdam.model.board import Board
from bot.games.amsterdam.model.cards import CARDS, DECK, GREY, NAMES, WILD
from bot.games.amsterdam.model.edition import MAX_LANES, Contract, Location, MapFile, Route
from bot.games.amsterdam.rules.claims import POINTS, Claimant
from bot.games.amsterdam.rules.legality import drawable
from bot.games.amsterdam.rules.transport import can_draw_blind
from tests.games.walks import walk

MOST_MOVES = 400
RANDOM_GAMES = 1000
KINDS = {"blind", "face up", "wild", "Claim", "DrawContracts", "Keep"}


def largest_board():
    """A grid at every limit of the map format. Its lanes are short, so that games are long."""
    chance, colours = Random(0), (*NAMES[:WILD], NAMES[GREY])
    cells = {f"P{x}{y}": (x, y) for x in range(10) for y in range(6)}
    apart = {(a, b): dist(cells[a], cells[b]) for a, b in combinations(cells, 2)}
    neighbours = [ends for ends in apart if apart[ends] == 1]
    doubles = chance.sample(neighbours, MAX_LANES - len(neighbours))
    routes = [
        Route(
            *ends, chance.randint(1, 3), tuple(chance.sample(colours, 1 + (ends in doubles))), number % 3 == 0
        )
        for number, ends in enumerate(neighbours)
    ]
    contracts = [Contract(*ends, round(2 * apart[ends])) for ends in chance.sample(list(apart), 100)]
    locations = [Location(name, x / 9, y / 5) for name, (x, y) in cells.items()]
    return Board(MapFile("Grid", tuple(locations), tuple(routes), tuple(contracts), carts=60))


def kind_of(state, seat, action):
    if isinstance(action, DrawCard):
        return {None: "blind", WILD: "wild"}.get(action.face_up, "face up")
    return type(action).__name__


def cards_in(hand):
    return [card for card in CARDS for _ in range(hand[card])]


def hidden_cards(player):
    return cards_in([held - shown for held, shown in zip(player.hand, player.shown, strict=True)])


def assert_conserved(state):
    board, players = state.board, state.players
    held = [card for player in players for card in cards_in(player.hand)]
    row = [card for card in state.row if card is not None]
    assert Counter(held + row + state.deck + state.discards) == Counter(DECK)
    contracts = state.contracts + [c for player in players for c in player.contracts + player.offer]
    assert sorted(contracts) == list(range(len(board.contracts)))
    assert state.merchandise + sum(player.merchandise for player in players) == 16
    for seat, player in enumerate(players):
        lengths = [lane.length for lane in board.lanes if state.owners[lane.number] == seat]
        assert 0 <= player.carts == board.source.carts - sum(lengths)
        assert all(0 <= shown <= held for shown, held in zip(player.shown, player.hand, strict=True))
        assert player.points == sum(POINTS[length] for length in lengths)


def reshuffle_hidden(state, seat, chance):
    """Deal again all that the seat, or with None a spectator, cannot see."""
    others = [player for number, player in enumerate(state.players) if number != seat]
    cards = state.deck + [card for player in others for card in hidden_cards(player)]
    contracts = state.contracts + [c for player in others for c in player.contracts + player.offer]
    chance.shuffle(cards)
    chance.shuffle(contracts)
    for player in others:
        dealt = [cards.pop() for _ in hidden_cards(player)] + cards_in(player.shown)
        player.hand = [dealt.count(card) for card in CARDS]
        player.drawn = dealt[: len(player.drawn)]
        player.contracts = [contracts.pop() for _ in player.contracts]
        player.offer = [contracts.pop() for _ in player.offer]
    state.deck, state.contracts, state.seed = cards, contracts, chance.randbytes(32)


def legal_actions(state, seat):
    """All that `apply` accepts from a seat that is to act."""
    player = state.players[seat]
    if offer := player.offer:
        return [*(Keep((contract,)) for contract in offer), Keep(tuple(offer))]
    actions = [DrawCard(card) for card in drawable(state.row, can_draw_blind(state), state.second_card)]
    if not state.second_card:
        claimant = Claimant(state.board, state.owners, len(state.players), seat, player.carts, player.hand)
        actions += [
            Claim(lane.number, way) for lane in claimant.claimable() for way in claimant.payments(lane)
        ]
        if state.contracts:
            actions.append(DrawContracts())
    return actions


def conceivable_actions(state, seat):
    """A superset of the legal actions, made without asking the rules."""
    lanes, contracts = state.board.lanes, range(len(state.board.contracts))
    yield DrawContracts()
    yield from (DrawCard(card) for card in (*CARDS, None, 7))
    yield from (
        Keep(kept) for kept in [(), *product(contracts), *product(state.players[seat].offer, repeat=2)]
    )
    for lane, colour, wilds in product(range(-1, len(lanes) + 1), CARDS, range(-1, 6)):
        yield Claim(lane, Payment(colour, wilds))


def essence(state, action):
    """Equal for actions that differ in nothing that matters."""
    if isinstance(action, Claim):
        lane = state.board.lanes[action.lane]
        return lane.route, lane.colour, action.payment
    return frozenset(action.contracts) if isinstance(action, Keep) else action


def small_positions(seats):
    return ((state, seat) for state, seat, _ in islice(walk("amsterdam", seats), 0, None, 5))
