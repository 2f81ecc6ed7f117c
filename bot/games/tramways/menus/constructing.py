"""Constructing a building, and all that it does to the town."""

from bot.games.menus import Composer
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Overlay, ask, ask_place, card_choice, lines, place_choice
from bot.games.tramways.menus.paying import pay
from bot.games.tramways.model.actions import Construct
from bot.games.tramways.model.town import Link, Town
from bot.games.tramways.rules import legality
from bot.games.tramways.rules.effects import pieces
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.terms import card_face, card_title, end_names, icon_name, link_count, square_name
from bot.i18n import Template, tr
from bot.i18n.formats import labelled, listed, with_semicolons


def construct(view: View) -> Composer[Construct]:
    town, sites = view.position.town, legality.payable(view.actor, legality.sites(view.actor))
    parcels = [place_choice(site.square, town, site.square) for site in sites]
    square = yield from ask_place(town, "parcel", tr("**Which parcel do you build on?**"), parcels)
    overlay = Overlay(squares=(square,))
    tiles = [
        card_choice(tile, view, tile, label, naming.of_building_card(face))
        for tile in view.position.supply
        for face in [view.cards[tile]]
        for label in [labelled(icon_name(face.icons[0]), card_title(face))]
    ]
    question = tr("**Which building?** You take its card into your hand.")
    tile = yield from ask("building", question, tiles, overlay)
    card, action = view.cards[tile], Construct(square, tile)
    after = view.actor.effect(action, view.position)
    limit, old_limit = after.hand_limit(view.me.seat), view.position.hand_limit(view.me.seat)
    what = lines(
        tr("**Construct the {card} on {parcel}.**", card=card_title(card), parcel=square_name(town, square)),
        tr("It gets a passenger, and you get its card: {icons}.", icons=card_face(card)),
        tr("Your hand limit rises to {limit}.", limit=limit) if limit > old_limit else "",
        *("⚠️ " + _link_change(town, after.town, link, square) for link in town.links if square in link.tiles),
        _merger(after.town, square),
        *_closed_loops(town, after.town),
    )
    return (yield from pay(view, action, what, overlay))


def _link_change(before: Town, after: Town, link: Link, square: int) -> str:
    """What becomes of a link whose rails come up."""
    was = end_names(before, link)
    kept = [piece for piece in pieces(link, square) if piece in after.links]
    left = [end_names(after, piece) for piece in kept]
    if not left:
        return tr("Your link from {start} to {end} is destroyed.", **was)
    if len(left) == 1:
        return tr(
            "Your link from {start} to {end} is shortened, to run from {first} to {last}.",
            first=left[0]["start"],
            last=left[0]["end"],
            **was,
        )
    links, ends = link_count(len(left)), with_semicolons(tr("{start} to {end}", **piece) for piece in left)
    return tr("Your link from {start} to {end} is cut into {links}: {ends}.", links=links, ends=ends, **was)


def _merger(town: Town, square: int) -> str:
    joined = [at for at in sorted(town.buildings) if town.location[at] == town.location[square]]
    others = [square_name(town, at) for at in joined if at != square]
    return tr("The building becomes one location with {others}.", others=listed(others)) if others else ""


def _closed_loops(before: Town, after: Town) -> list[str]:
    """Links, anyone's, that come to have both ends at one location."""
    old = {x for x in before.links if before.is_complete(x) and not legality.is_travelled(before, x)}
    warning = Template(
        "No passenger can then travel from {start} to {end}, which are one location. That link still scores."
    )
    return [
        "⚠️ " + warning(**end_names(after, link))
        for link in after.links
        if after.is_complete(link) and not legality.is_travelled(after, link) and link not in old
    ]
