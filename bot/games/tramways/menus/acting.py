"""The action phase: which action, and the three that need only a place."""

from collections.abc import Callable

from bot.games.menus import Composer, Group, Menu, Option
from bot.games.tramways import offers
from bot.games.tramways.actions import (
    Action,
    Build,
    Construct,
    Deliver,
    Income,
    Pass,
    UpgradeBuilding,
    UpgradeLink,
    Work,
)
from bot.games.tramways.cards import INDUSTRY, TYPE_NAMES
from bot.games.tramways.menus.asking import Choice, Sketch, ask, card_choice, confirm, lines, place_choice
from bot.games.tramways.menus.building import build
from bot.games.tramways.menus.delivering import deliver
from bot.games.tramways.menus.paying import lapse_warning, pay, unworked
from bot.games.tramways.phases import Phase
from bot.games.tramways.views import View
from bot.games.tramways.wording import card_face

INCOME, PASS = "i", "p"


def _upgrade_link(view: View) -> Composer[UpgradeLink]:
    town, choices = view.position.town, []
    for deed in offers.payable(view.actor, offers.link_upgrades(view.actor)):
        link = town.links[deed.link]
        label, middle = (
            f"{town.name(link.path[0])} to {town.name(link.path[-1])}",
            link.tiles[len(link.tiles) // 2],
        )
        choices.append(Choice((deed, label), label, None, None, middle))
    deed, label = yield from ask("link", "**Which link do you upgrade?**", choices)
    what = f"**Upgrade the link from {label}.** Its fare rises by half."
    return (yield from pay(view, deed, what, Sketch(squares=town.links[deed.link].path)))


def _construct(view: View) -> Composer[Construct]:
    town, sites = view.position.town, offers.payable(view.actor, offers.sites(view.actor))
    square = yield from ask(
        "parcel", "**Which parcel do you build on?**", [place_choice(s.square, town, s.square) for s in sites]
    )
    sketch = Sketch(squares=(square,))
    tiles = [
        card_choice(tile, view, tile, f"{TYPE_NAMES[view.cards[tile].icons[0]]}: ")
        for tile in view.position.supply
    ]
    tile = yield from ask("building", "**Which building?** You take its card into your hand.", tiles, sketch)
    card = view.cards[tile]
    what = lines(
        f"**Construct the {card.title} on {town.name(square)}.**",
        f"It gets a passenger, and you get its card: {card_face(card)}.",
        "An Industry raises your hand limit, up to 9." * (card.icons[0] == INDUSTRY),
        "⚠️ Your rails there come up, and their link is cut in two." * (square in town.railed),
    )
    return (yield from pay(view, Construct(square, tile), what, sketch))


def _upgrade_building(view: View) -> Composer[UpgradeBuilding]:
    town, deeds = view.position.town, offers.payable(view.actor, offers.building_upgrades(view.actor))
    deed = yield from ask(
        "building", "**Which building do you upgrade?**", [place_choice(d, town, d.square) for d in deeds]
    )
    what = f"**Upgrade {town.name(deed.square)}.**"
    what += "" if town.buildings[deed.square].passenger else " It gets a passenger."
    return (yield from pay(view, deed, what, Sketch(squares=(deed.square,))))


WORKS: dict[type[Work], tuple[Option, Callable[[View], Composer[Work]]]] = {
    Build: (Option("b", "Build rails", "🛤️"), build),
    Deliver: (Option("d", "Deliver", "🚋"), deliver),
    UpgradeLink: (Option("l", "Upgrade link", "⚡"), _upgrade_link),
    Construct: (Option("c", "Construct", "🏗️"), _construct),
    UpgradeBuilding: (Option("u", "Upgrade building", "⏫"), _upgrade_building),
}


def act(view: View) -> Composer[Action]:
    obstacles = {work: offers.obstacle(view.actor, work) for work in WORKS}
    open_works = {
        option.key: (option, menus) for work, (option, menus) in WORKS.items() if not obstacles[work]
    }
    rest = Option(PASS, "End my turn") if view.took_income else Option(INCOME, "Take $2", "💵")
    lapsing = unworked(view, view.position)
    question = lines(
        f"**{_heading(view)}**",
        *(f"-# {WORKS[work][0].label}: {reason}" for work, reason in obstacles.items() if reason),
        f"⚠️ Your open link from {lapsing} is removed this round unless you work on it." if lapsing else "",
    )
    pick = yield Menu(question, (Group(tuple(option for option, _ in open_works.values())), Group((rest,))))
    if pick in open_works:
        return (yield from open_works[pick][1](view))
    if warning := lapse_warning(view, view.position):
        yield confirm(warning, rest.label)
    return Pass() if view.took_income else Income()


def _heading(view: View) -> str:
    if view.phase is Phase.FIRST_PASS:
        return "Take one action, or $2."
    if view.took_income:
        return "Take one action, or end your turn."
    return (
        "Take two actions; one of them may be $2."
        if view.actions_left > 1
        else "Take one more action, or $2."
    )
