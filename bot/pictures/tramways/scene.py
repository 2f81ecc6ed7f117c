"""A view as a picture: the town, the cards on offer, and for a seat, its hand and the move in the making."""

from collections.abc import Iterable

from bot.games.tramways.menus.asking import Overlay
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import link_count
from bot.i18n import ntr, tr
from bot.pictures.marks import MARKS
from bot.pictures.tramways.cards import ShownCard, section
from bot.pictures.tramways.town_map import town_stamps, window_on
from rendering.scene import Scene

_MOST_ON_OFFER = 20


def scene(view: View, draft: object = None) -> Scene:
    overlay = draft if isinstance(draft, Overlay) else Overlay(played=())
    town, window = view.position.town, window_on(view.position.town, overlay)
    marked = {at for seat, each in enumerate(view.players) if seat not in view.to_act for at in each.marked}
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
        offered = overlay.cards[:_MOST_ON_OFFER]
        yield tr("To choose from"), [(view.cards[card], mark, ()) for card, mark in offered], False
    elif not close_up and view.phase is not Phase.DRAFT:
        if view.phase is Phase.BOOKS or view.developing:
            tops = [*(book.top for book in view.books), *view.development_row]
            yield tr("Development cards on top"), plain(tops), False
        if bidding or not (view.secrets and view.phase in (*ACTION_PHASES, Phase.ADMINISTRATION)):
            yield tr("Auction cards") if bidding else tr("Next auction"), plain(view.showing), False
    if view.secrets and overlay.played is not None:
        slots = {card: [use.slot for use in overlay.played if use.card == card] for card in view.me.hand}
        yield tr("Your hand"), [(view.cards[card], "", slots[card]) for card in view.me.hand], True


def _alt_text(view: View, close_up: bool) -> str:
    town = view.position.town
    whole = tr("A town of {width} by {height} squares.", width=town.width, height=town.height)
    part = tr("Part of a town of {width} by {height} squares.", width=town.width, height=town.height)
    sentences = [part if close_up else whole]
    for seat, mark in enumerate(MARKS[: len(view.players)]):
        links = link_count(len(town.links_of(seat, complete=True)))
        owned = sum(building.owner == seat for building in town.buildings.values())
        built = ntr("{count} building", "{count} buildings", owned)
        sentences.append(tr("The {mark} has {links} and {built}.", mark=mark.name, links=links, built=built))
    waiting = sum(building.passenger for building in town.buildings.values())
    return " ".join([*sentences, ntr("{count} passenger waiting.", "{count} passengers waiting.", waiting)])
