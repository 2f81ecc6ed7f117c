"""A view as a picture: the town, the cards on offer, and for a seat, its hand and the move in the making."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.games.tramways.menus.asking import Overlay
from bot.games.tramways.model.phases import ACTION_PHASES, Phase
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import link_count
from bot.i18n import ntr, tr
from bot.pictures.drafts import FRAME
from bot.pictures.marks import MARKS
from bot.pictures.tramways import framing
from bot.pictures.tramways.cards import Section, ShownCard, card_picture, with_cards
from bot.pictures.tramways.town_map import town_stamps
from rendering.scene import Scene

_MOST_ON_OFFER = 45  # room for every parcel of the largest draft


def scene(view: View, draft: object = None) -> Scene:
    overlay, town = draft if isinstance(draft, Overlay) else Overlay(played=()), view.position.town
    close_up = bool(overlay.squares or overlay.letters) and not overlay.districts
    sheet = framing.close_up(town, overlay) if close_up else framing.overview(town)
    turns = [each.marked for seat, each in enumerate(view.players) if seat not in view.to_act]
    stamps = town_stamps(town, sheet, () if close_up or overlay.districts else turns, overlay)
    sections = [section for section in _sections(view, overlay, close_up) if section.cards]
    if draft == FRAME and view.secrets:
        sections = [section for section in sections if section.is_private]
    picture = Scene(sheet.width, sheet.height, tuple(stamps), _alt_text(view, close_up))
    if not sections:
        return picture
    # A public post has room for one picture only.
    return replace(picture, cards=card_picture(sections)) if view.secrets else with_cards(picture, sections)


def _sections(view: View, overlay: Overlay, close_up: bool) -> Iterable[Section]:
    def plain(cards: Iterable[int | None]) -> list[ShownCard]:
        return [(view.cards[card], "", ()) for card in cards if card is not None]

    bidding = view.phase in (Phase.AUCTION, Phase.CARDS)
    if overlay.cards:
        offered = overlay.cards[:_MOST_ON_OFFER]
        yield Section(tr("To choose from"), [(view.cards[card], mark, ()) for card, mark in offered])
    elif not close_up and view.phase is not Phase.DRAFT:
        if view.phase is Phase.BOOKS or view.developing:
            tops = [*(book.top for book in view.books), *view.development_row]
            yield Section(tr("Development cards on top"), plain(tops))
        if bidding or not (view.secrets and view.phase in (*ACTION_PHASES, Phase.ADMINISTRATION)):
            yield Section(tr("Auction cards") if bidding else tr("Next auction"), plain(view.showing))
    if view.secrets and overlay.played is not None:
        slots = {card: [use.slot for use in overlay.played if use.card == card] for card in view.me.hand}
        hand = [(view.cards[card], "", slots[card]) for card in view.me.hand]
        yield Section(tr("Your hand"), hand, is_private=True)


def _alt_text(view: View, close_up: bool) -> str:
    town = view.position.town
    whole = tr("A town of {width} by {height} squares.", width=town.width, height=town.height)
    part = tr("Part of a town of {width} by {height} squares.", width=town.width, height=town.height)
    sentences = [part if close_up else whole]
    for seat, mark in enumerate(MARKS[: len(view.players)]):
        links = link_count(len(town.links_of(seat, complete=True)))
        owned = sum(building.owner == seat for building in town.buildings.values())
        built = ntr("{count} building", "{count} buildings", owned)
        sentences.append(tr("{mark} has {links} and {built}.", mark=mark.name, links=links, built=built))
    waiting = sum(building.passenger for building in town.buildings.values())
    return " ".join([*sentences, ntr("{count} passenger waiting.", "{count} passengers waiting.", waiting)])
