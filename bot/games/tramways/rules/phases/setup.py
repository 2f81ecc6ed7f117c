"""Set-up, and the parcel draft."""

from msgspec.structs import replace

from bot.games.refusal import Illegal
from bot.games.shuffle import shuffled
from bot.games.tramways.model.actions import Action, Take
from bot.games.tramways.model.cards import INDUSTRY, TYPES
from bot.games.tramways.model.edition import Edition
from bot.games.tramways.model.events import Event, Verb
from bot.games.tramways.model.phases import ROUNDS, Phase
from bot.games.tramways.model.position import Position
from bot.games.tramways.model.state import Player, State
from bot.games.tramways.model.tally import first_tally
from bot.games.tramways.model.variants import ALTERNATE_DEVELOPMENT, EXPERT_MAP, HARD_BOARD, PARCEL_DRAFT
from bot.games.tramways.rules.layout import lay_out
from bot.games.variants import STANDARD, Chosen

SEATS = range(2, 6)
PARCELS, BOOK, _TILES_OF_A_TYPE = 4, 4, 5


def setup(edition: Edition, seats: int, seed: bytes, variants: Chosen = STANDARD) -> State:
    if seats > edition.players:
        raise Illegal("box-too-small")
    if EXPERT_MAP in variants.table and seats != 2:
        raise Illegal("expert-map-needs-two")
    town, order = lay_out(edition, seats, seed, variants.table), list(range(seats))
    labels = {parcel.label for parcel in town.parcels.values()}
    tallies = tuple(first_tally(hard=HARD_BOARD in variants.of_seat(seat)) for seat in order)
    development = shuffled(edition.development, seed, "development")
    state = State(
        edition=edition,
        seed=seed,
        position=Position(town, tallies, _supply(edition, seats, seed)),
        players=[Player(list(edition.generic)) for _ in order],
        order=order,
        types=shuffled(TYPES * _TILES_OF_A_TYPE, seed, "types")[: ROUNDS - 1],
        phase=Phase.DRAFT,
        queue=[seat for seat in (*order, *reversed(order)) for _ in range(PARCELS // 2)],
        showing=[card for card in edition.parcel if edition.cards[card].icons[0] in labels],
        books=[development[seat * BOOK :][:BOOK] for seat in order],
        alternate=ALTERNATE_DEVELOPMENT in variants.table,
    )
    if PARCEL_DRAFT not in variants.table:
        for card in shuffled(state.showing, seed, "parcels")[: len(state.queue)]:
            draft(state, state.queue[0], Take(card))
        after_parcels(state)
    return state


def draft(state: State, seat: int, action: Action) -> list[Event]:
    if not isinstance(action, Take) or action.discard is not None:
        raise Illegal("take-a-parcel")
    card = take_showing(state, seat, action.card)
    del state.queue[0]
    return [Event(Verb.TOOK, seat, cards=(card,))]


def take_showing(state: State, seat: int, card: int | None) -> int:
    """A Parcel card brings its parcel."""
    if card is None or card not in state.showing:
        raise Illegal("card-not-showing")
    state.showing.remove(card)
    state.players[seat].hand.append(card)
    if card not in state.edition.parcel:
        return card
    town, label = state.position.town, state.edition.cards[card].icons[0]
    parcels = {at: replace(p, owner=seat) if p.label == label else p for at, p in town.parcels.items()}
    state.position = replace(state.position, town=replace(town, parcels=parcels))
    return card


def after_parcels(state: State) -> list[Event]:
    """Make the Auction deck from the parcels left over, and offer the first Development cards."""
    edition, seats = state.edition, len(state.players)
    fitting = [card for card in edition.auction if edition.cards[card].players <= seats]
    cards = [*state.showing, *shuffled(fitting, state.seed, "auction cards")][: (ROUNDS - 1) * seats]
    state.auction_deck = shuffled(cards, state.seed, "auction deck")
    show_auction_cards(state)
    state.queue = state.order[::-1]
    state.phase, state.developing = (Phase.KEEP, False) if state.alternate else (Phase.BOOKS, True)
    if state.alternate:
        for player, dealt in zip(state.players, state.books, strict=True):
            player.offer = dealt
        state.books = []
    return []


def show_auction_cards(state: State) -> None:
    seats = len(state.players)
    state.showing, state.auction_deck = state.auction_deck[:seats], state.auction_deck[seats:]


def tiles_in_supply(kind: str, seats: int) -> int:
    return 2 if (seats, kind) == (2, INDUSTRY) else seats - 1


def _supply(edition: Edition, seats: int, seed: bytes) -> tuple[int, ...]:
    tiles, supply = shuffled(edition.building, seed, "buildings"), []
    for kind in TYPES:
        count = tiles_in_supply(kind, seats)
        supply += [tile for tile in tiles if edition.cards[tile].icons[0] == kind][:count]
    return tuple(sorted(supply))
