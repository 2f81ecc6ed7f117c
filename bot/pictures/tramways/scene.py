"""A view as a picture: the town, the cards on offer, and for a seat, its hand and the move in the making."""

from collections.abc import Iterable

from bot.games.tramways.menus.asking import Sketch
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.rules.views import View
from bot.i18n.formats import counted
from bot.pictures.marks import MARKS
from bot.pictures.tramways.tickets import Ticket, shelf
from bot.pictures.tramways.town_map import town_stamps, window_on
from rendering.scene import Scene

_MOST_ON_OFFER = 20


def scene(view: View, draft: object = None) -> Scene:
    sketch = draft if isinstance(draft, Sketch) else Sketch(played=())
    town, window = view.position.town, window_on(view.position.town, sketch)
    marked = {
        at for seat, player in enumerate(view.players) if seat not in view.to_act for at in player.marked
    }
    close_up = bool(sketch.squares or sketch.letters)
    stamps = town_stamps(town, window, () if close_up else sorted(marked), sketch)
    width, height = window.size
    for caption, tickets, private in _shelves(view, sketch, close_up):
        if tickets:
            more, shelf_height = shelf(height, width, caption, tickets, dark=private)
            stamps, height = stamps + more, height + shelf_height
    return Scene(width, height, tuple(stamps), _alt_text(view, close_up))


def _shelves(view: View, sketch: Sketch, close_up: bool) -> Iterable[tuple[str, list[Ticket], bool]]:
    def plain(cards: Iterable[int | None]) -> list[Ticket]:
        return [(view.cards[card], "", ()) for card in cards if card is not None]

    bidding = view.phase in (Phase.AUCTION, Phase.CARDS)
    if sketch.cards:
        yield (
            "To choose from",
            [(view.cards[card], mark, ()) for card, mark in sketch.cards[:_MOST_ON_OFFER]],
            False,
        )
    elif not close_up and view.phase is not Phase.DRAFT:
        if view.phase is Phase.BOOKS or view.developing:
            yield (
                "Development cards on top",
                plain([*(book.top for book in view.books), *view.development_row]),
                False,
            )
        if bidding or not (view.secrets and view.phase in (*ACTION_PHASES, Phase.ADMINISTRATION)):
            yield "Auction cards" if bidding else "Next auction", plain(view.showing), False
    if view.secrets and sketch.played is not None:
        hand = [
            (view.cards[c], "", [use.slot for use in sketch.played if use.card == c]) for c in view.me.hand
        ]
        yield "Your hand", list(hand), True


def _alt_text(view: View, close_up: bool) -> str:
    town = view.position.town
    sentences = [f"{'Part of a' if close_up else 'A'} town of {town.width} by {town.height} squares."]
    for seat in range(len(view.players)):
        links, built = (
            town.links_of(seat, complete=True),
            sum(b.owner == seat for b in town.buildings.values()),
        )
        sentences.append(
            f"The {MARKS[seat].name} has {counted(len(links), 'link')} and {counted(built, 'building')}."
        )
    waiting = sum(building.passenger for building in town.buildings.values())
    return " ".join([*sentences, f"{counted(waiting, 'passenger')} waiting."])
