"""Constructing a building, and all that it does to the town."""

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Overlay, ask, card_choice, lines, place_choice
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.model.actions import Construct
from bot.games.tramways.model.cards import TYPE_NAMES
from bot.games.tramways.model.town import Link, Town
from bot.games.tramways.rules import legality
from bot.games.tramways.rules.effects import pieces
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import card_face, link_ends
from bot.i18n.formats import counted, listed


def construct(view: View) -> Composer[Construct]:
    town, sites = view.position.town, legality.payable(view.actor, legality.sites(view.actor))
    square = yield from ask(
        "parcel", "**Which parcel do you build on?**", [place_choice(s.square, town, s.square) for s in sites]
    )
    overlay = Overlay(squares=(square,))
    tiles = [
        card_choice(tile, view, tile, f"{TYPE_NAMES[face.icons[0]]}: ", naming.of_building_card(face))
        for tile in view.position.supply
        for face in [view.cards[tile]]
    ]
    tile = yield from ask("building", "**Which building?** You take its card into your hand.", tiles, overlay)
    card, action = view.cards[tile], Construct(square, tile)
    after = view.actor.effect(action, view.position)
    limit = after.hand_limit(view.me.seat)
    what = lines(
        f"**Construct the {card.title} on {town.name(square)}.**",
        f"It gets a passenger, and you get its card: {card_face(card)}.",
        f"Your hand limit rises to {limit}." if limit > view.position.hand_limit(view.me.seat) else "",
        *(_link_change(town, after.town, link, square) for link in town.links if square in link.tiles),
        _merger(after.town, square),
        *_closed_loops(town, after.town),
    )
    return (yield from pay(view, action, what, overlay))


def _link_change(before: Town, after: Town, link: Link, square: int) -> str:
    """What becomes of a link whose rails come up."""
    was, left = link_ends(before, link), [link_ends(after, piece) for piece in pieces(link, square)]
    if not left:
        return f"⚠️ Your link from {was} is destroyed."
    if len(left) == 1:
        return f"⚠️ Your link from {was} is shortened, to run from {left[0]}."
    return f"⚠️ Your link from {was} is cut into {counted(len(left), 'link')}: {'; '.join(left)}."


def _merger(town: Town, square: int) -> str:
    joined = [at for at in sorted(town.buildings) if town.location[at] == town.location[square]]
    others = [town.name(at) for at in joined if at != square]
    return f"It becomes one location with {listed(others)}." if others else ""


def _closed_loops(before: Town, after: Town) -> list[str]:
    """Links, anyone's, that come to have both ends at one location."""
    old = {
        link for link in before.links if before.is_complete(link) and not legality.is_travelled(before, link)
    }
    return [
        f"⚠️ No passenger can then travel from {link_ends(after, link)}, which are one location. "
        "That link still scores."
        for link in after.links
        if after.is_complete(link) and not legality.is_travelled(after, link) and link not in old
    ]
