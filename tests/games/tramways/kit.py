from collections import Counter
from itertools import chain, combinations, islice, permutations, product

from bot.games.refusal import Refused
from bot.games.tramways import rules
from bot.games.tramways.model.actions import (
    Administer,
    Bid,
    Build,
    Construct,
    Deliver,
    FillHand,
    Income,
    OpenBook,
    Pass,
    Take,
    UpgradeBuilding,
    UpgradeLink,
    Use,
)
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.model.town import LAKE, tiles_of
from bot.games.tramways.rules.administration import administered
from bot.games.tramways.rules.effects import actor_at
from tests.games.tramways.positions import arranged, lay, set_tally
from tests.games.walks import copied, walk

MOST_MOVES = 1000
RANDOM_GAMES = 300
KINDS = {
    "Bid", "Pass", "Income", "OpenBook", "Take", "Void", "FillHand", "discard", "play", "add passenger",
    "new link", "extend", "redirect", "UpgradeLink", "Construct", "cut", "UpgradeBuilding", "Deliver",
    "development", "happiness",
}  # fmt: skip


def kind_of(state, seat, action):
    match action:
        case Build(path):
            start = actor_at(state, seat).builder.starts[path[:2]]
            return "new link" if start.link is None else "extend" if start.old_exit is None else "redirect"
        case Administer(_, slots, squares):
            return "add passenger" if squares else "play" if slots else "discard"
        case Deliver(_, _, development, happiness) if development or happiness:
            return "development" if development else "happiness"
        case Construct(square) if square in state.position.town.railed:
            return "cut"
        case Take(discard=int()):
            return "Void"
    return type(action).__name__


def assert_conserved(state):
    edition, town, seats = state.edition, state.position.town, len(state.players)
    owned = [player.hand + player.draw + player.discards for player in state.players]
    offers = [card for player in state.players for card in player.offer] if state.alternate else []
    loose = [*state.showing, *state.auction_deck, *state.development_deck, *state.development_row, *offers]
    cards = Counter([*chain(*owned, *state.books), *loose, *state.position.supply])
    assert all(count <= (seats if card in edition.generic else 1) for card, count in cards.items())
    if 0 < state.round < 5:
        assert cards.total() == seats * (2 + 4 + 5 + 4) + 4 * (seats - 1) + (seats == 2)
    built = sum(building.owner is not None for building in town.buildings.values())
    assert built + len(state.position.supply) == 4 * (seats - 1) + (seats == 2)

    rails = [(at, side) for link in town.links for at, *sides in tiles_of(link.path) for side in sides]
    assert len(rails) == len(set(rails))
    for link in town.links:
        assert link.path[0] in town.location
        assert (link.path[-1] in town.location) == town.is_complete(link)
        assert all(town.terrain[at] != LAKE and at not in town.buildings for at in link.tiles)
        assert all(town.parcels[at].owner == link.owner for at in link.tiles if at in town.parcels)
    for seat, tally in enumerate(state.position.tallies):
        assert min(*town.stock(seat), tally.cash, tally.workers) >= 0
        assert tally.workers <= tally.worker_limit


def reshuffle_hidden(state, seat, chance):
    """Deal again all that the seat, or with None a spectator, cannot see."""
    others = [player for number, player in enumerate(state.players) if number != seat]
    reading = state.players[seat].offer if seat is not None else []
    books = [book for book in state.books if book != reading]
    piles = [
        state.auction_deck,
        state.development_deck,
        *(p for o in others for p in (o.hand, o.draw, o.offer)),
    ]
    cards = [card for pile in [*piles, *(book[1:] for book in books)] for card in pile]
    chance.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    for book in books:
        book[1:] = [cards.pop() for _ in book[1:]]
    if seat is not None:
        chance.shuffle(state.players[seat].draw)
    state.seed = chance.randbytes(32)


def small_positions(seats):
    """Real positions with small hands and no worker, then tiny towns in which to build."""
    for state, seat, _ in islice(walk("tramways", seats), 0, None, seats * 2):
        small = copied(state)
        player = small.players[seat]
        if small.phase is Phase.LAST_HAND:
            player.hand, player.draw, player.discards = (
                (player.draw + player.discards + player.hand)[:5],
                [],
                [],
            )
            player.draw = list(small.edition.development)[:3]
        else:
            player.hand = player.hand[:2]
        if small.phase is Phase.ADMINISTRATION:
            small.queue = [seat]
        set_tally(small, seat, cash=3, **{"workers": 0} if small.phase in ACTION_PHASES else {})
        if small.phase is not Phase.AUCTION or rules.view(small, seat).open_bids():
            yield small, seat
    yield from tiny_towns(seats)


def tiny_towns(seats):
    hand = [["rail2 R !$1", "rail1 A1"], ["rail1 C", "rail3"], ["rail1 rail1", "I"], ["rail2", "rail2 A1"]][
        seats - 2
    ]
    state = arranged("R . . A1 / . ^ . . / ~ . . C / B1 . I .", hand, seats=seats)
    yield copied(state), 0
    lay(state, "q1 r1 r2", worked=False)
    lay(state, "t3 s3 s2")
    lay(state, "s4 r4 r3", owner=1)
    yield state, 0


def conceivable_actions(state, seat):
    """A superset of the legal actions, made without asking the rules."""
    edition, town, player = state.edition, state.position.town, state.players[seat]
    everything = range(len(edition.cards))
    yield from (Pass(), Income(), Take(None), *map(OpenBook, range(-1, 6)))
    yield from (Take(card, discard) for card in everything for discard in (None, *player.hand))
    if state.phase is Phase.LAST_HAND:
        yield from (FillHand(cards) for size in range(4) for cards in combinations(player.draw, size))
    if state.phase is Phase.ADMINISTRATION:
        for card, size, squares in product(player.hand, range(4), [(), *product(town.buildings)]):
            yield from (Administer(card, slots, squares) for slots in permutations(range(4), size))
    if state.phase not in (Phase.AUCTION, *ACTION_PHASES):
        return

    uses = [Use(card, slot) for card in player.hand for slot in range(len(edition.cards[card].slots))]
    payments = [payment for size in range(5) for payment in combinations(sorted(uses), size)]
    actions = [(Bid, amount) for amount in range(12)] + [(UpgradeLink, n) for n in range(len(town.links) + 1)]
    actions += [(UpgradeBuilding, at) for at in town.buildings]
    actions += [(Construct, at, tile) for at in town.parcels for tile in edition.building]
    if state.position.tallies[seat].workers:
        actions += [(Build, path) for start in range(len(town.terrain)) for path in _walks(town, (start,), 5)]
    for at, route in product(town.buildings, _chains(town)):
        actions += [(Deliver, at, route, *reward) for reward in ((True, 0), *((False, n) for n in range(5)))]
    actor = actor_at(state, seat)
    for kind, *fields in actions:
        try:
            actor.need(kind(*fields))  # only to save trying every payment on what no payment makes legal
        except Refused:
            yield kind(*fields)
        else:
            yield from (kind(*fields, payment) for payment in payments)


def _walks(town, path, steps):
    yield path
    for _, square in town.neighbours[path[-1]] if steps else ():
        if path[-2:-1] != (square,):
            yield from _walks(town, (*path, square), steps - 1)


def _chains(town):
    """Every sequence of links in which each touches the one before."""
    ends = [{town.location.get(link.path[0]), town.location.get(link.path[-1])} for link in town.links]
    chains = [(number,) for number in range(len(ends))]
    for run in chains:
        chains += [(*run, n) for n in range(len(ends)) if n not in run and ends[n] & ends[run[-1]]]
    return chains


def essence(state, action):
    """Equal for actions that differ in nothing that matters."""
    if isinstance(action, FillHand):
        return frozenset(action.cards)
    if isinstance(action, Administer):
        (seat,) = state.to_act
        after = administered(actor_at(state, seat), action, state.players[seat].discarded)
        return action.card, not action.slots, action.squares, after.tallies
    return action
