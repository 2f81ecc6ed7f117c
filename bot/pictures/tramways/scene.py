"""A view as a picture: the town, the cards on offer, and for a seat, its hand and the move in the making."""

from collections.abc import Iterable

from bot.games.tramways.menus.asking import Overlay
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.rules.views import View
from bot.i18n.formats import counted
from bot.pictures.marks import MARKS
from bot.pictures.tramways.cards import ShownCard, section
from bot.pictures.tramways.town_map import town_stamps, window_on
from rendering.scene import Scene

_MOST_ON_OFFER = 20


def scene(view: View, draft: object = None) -> Scene:
    overlay = draft if isinstance(draft, Overlay) else Overlay(played=())
    town, window = view.position.town, window_on(view.position.town, overlay)
    marked = {
        at for seat, player in enumerate(view.players) if seat not in view.to_act for at in player.marked
    }
    close_up = bool(overlay.squares or overlay.letters)
    stamps = town_stamps(town, window, () if close_up else sorted(marked), overlay)
    width, height = window.size
    for caption, cards, private in _sections(view, overlay, close_up):
        if cards:
            more, section_height = section(height, width, caption, cards, dark=private)
            stamps, height = stamps + more, height + section_height
    return Scene(width, height, tuple(stamps), _alt_text(view, close_up))


def _sections(view: View, overlay: Overlay, close_up: bool) -> Iterable[tuple[str, list[ShownCard], bool]]:
    def plain(cards: Iterable[int | None]) -> list[ShownCard]:
        return [(view.cards[card], "", ()) for card in cards if card is not None]

    bidding = view.phase in (Phase.AUCTION, Phase.CARDS)
    if overlay.cards:
        yield (
            "To choose from",
            [(view.cards[card], mark, ()) for card, mark in overlay.cards[:_MOST_ON_OFFER]],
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
    if view.secrets and overlay.played is not None:
        hand = [
            (view.cards[c], "", [use.slot for use in overlay.played if use.card == c]) for c in view.me.hand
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
