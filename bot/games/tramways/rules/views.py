"""What one seat, or a spectator, may know. Built field by field, so that nothing is public by default."""

from functools import cached_property

from msgspec import Struct

from bot.games.tramways.model.actions import Income, Pass
from bot.games.tramways.model.cards import Card
from bot.games.tramways.model.edition import Edition
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.model.position import Position
from bot.games.tramways.model.state import State
from bot.games.tramways.rules.bidding import barred_bids, open_bids
from bot.games.tramways.rules.effects import Actor
from bot.games.tramways.rules.phases.round_end import room_in_hand


class Standing(Struct, frozen=True):
    hand: int
    draw: int
    discards: tuple[int, ...]
    bid: int
    discarded: bool
    marked: tuple[int, ...]


class Book(Struct, frozen=True):
    top: int | None
    cards: int


class Secrets(Struct, frozen=True):
    seat: int
    hand: tuple[int, ...]
    draw: tuple[int, ...]  # sorted: a player knows their cards, but not the pile's order
    offer: tuple[int, ...]
    room: int  # in the hand


class View(Struct, frozen=True, dict=True):
    edition: Edition
    position: Position
    players: tuple[Standing, ...]
    round: int
    phase: Phase
    order: tuple[int, ...]
    places: tuple[int | None, ...]
    queue: tuple[int, ...]
    to_act: tuple[int, ...]
    types: tuple[str, ...]
    showing: tuple[int, ...]
    books: tuple[Book, ...]
    development_row: tuple[int, ...]
    development_deck: int
    developing: bool
    took_income: bool
    secrets: Secrets | None

    @property
    def me(self) -> Secrets:
        assert self.secrets is not None, "a spectator holds nothing"
        return self.secrets

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.edition.cards

    @cached_property
    def actor(self) -> Actor:
        return Actor(self.edition, self.position, self.me.seat, self.me.hand)

    @property
    def development_left(self) -> bool:
        return bool(self.development_row) or any(book.cards for book in self.books)

    @property
    def actions_left(self) -> int:
        """This seat's, in this round, if the actions are under way."""
        return self.queue.count(self.me.seat) + 2 * (self.phase is Phase.FIRST_PASS)

    @property
    def income_or_pass(self) -> Income | Pass:
        """What this seat can do in place of a main action."""
        return Pass() if self.took_income else Income()

    @property
    def pool(self) -> list[int]:
        """The cards from which the last hand is filled, the most useful first."""
        cards = (*self.me.draw, *self.players[self.me.seat].discards)
        return sorted(cards, key=lambda card: (-self.cards[card].worth, card))

    def open_bids(self) -> list[int]:
        bids = [player.bid for player in self.players]
        return open_bids(self.actor.payer, barred_bids(self.me.seat, self.order, self.queue, bids))


def view(state: State, seat: int | None) -> View:
    secrets = None
    if seat is not None:
        me = state.players[seat]
        secrets = Secrets(
            seat, tuple(sorted(me.hand)), tuple(sorted(me.draw)), tuple(me.offer), room_in_hand(state, seat)
        )
    return View(
        edition=state.edition,
        position=state.position,
        players=tuple(
            Standing(len(p.hand), len(p.draw), tuple(p.discards), p.bid, p.discarded, tuple(p.marked))
            for p in state.players
        ),
        round=state.round,
        phase=state.phase,
        order=tuple(state.order),
        places=tuple(state.places),
        queue=tuple(state.queue),
        to_act=state.to_act,
        types=tuple(state.types),
        showing=tuple(state.showing),
        books=tuple(Book(book[0] if book else None, len(book)) for book in state.books),
        development_row=tuple(state.development_row),
        development_deck=len(state.development_deck),
        developing=state.developing,
        took_income=state.took_income,
        secrets=secrets,
    )
