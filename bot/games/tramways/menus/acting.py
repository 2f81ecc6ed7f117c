"""The action phase: which action, and the two that need only a place."""

from collections.abc import Callable

from bot.games.menus import Composer, Group, Menu, Option
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Choice, Sketch, ask, confirm, lines, place_choice
from bot.games.tramways.menus.building import build
from bot.games.tramways.menus.constructing import construct
from bot.games.tramways.menus.delivering import deliver
from bot.games.tramways.menus.paying import lapse_warning, pay
from bot.games.tramways.model.actions import (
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
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules import legality
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.position import open_link_warnings
from bot.games.tramways.text.terms import link_ends

INCOME, PASS = "i", "p"


def _upgrade_link(view: View) -> Composer[UpgradeLink]:
    town, choices = view.position.town, []
    for deed in legality.payable(view.actor, legality.link_upgrades(view.actor)):
        link = town.links[deed.link]
        middle = link.tiles[len(link.tiles) // 2]
        names = naming.of_link(town, link)
        choices.append(Choice(deed, link_ends(town, link), square=middle, key=f"l{deed.link}", names=names))
    deed = yield from ask("link", "**Which link do you upgrade?**", choices)
    link, upgraded = town.links[deed.link], view.actor.effect(deed, view.position).town.links[deed.link]
    what = lines(
        f"**Upgrade the link from {link_ends(town, link)}.**",
        f"Its fare rises from ${link.fare} to ${upgraded.fare}."
        if legality.is_travelled(town, link)
        else "It earns no fare, since both its ends are at one location.",
    )
    return (yield from pay(view, deed, what, Sketch(squares=link.path)))


def _upgrade_building(view: View) -> Composer[UpgradeBuilding]:
    town, deeds = view.position.town, legality.payable(view.actor, legality.building_upgrades(view.actor))
    deed = yield from ask(
        "building", "**Which building do you upgrade?**", [place_choice(d, town, d.square) for d in deeds]
    )
    what = lines(
        f"**Upgrade {town.name(deed.square)}.**",
        "" if town.buildings[deed.square].passenger else "It gets a passenger.",
    )
    return (yield from pay(view, deed, what, Sketch(squares=(deed.square,))))


WORKS: dict[type[Work], tuple[Option, Callable[[View], Composer[Work]]]] = {
    Build: (Option("b", "Build rails", "🛤️"), build),
    Deliver: (Option("d", "Deliver", "🚋"), deliver),
    UpgradeLink: (Option("l", "Upgrade link", "⚡"), _upgrade_link),
    Construct: (Option("c", "Construct", "🏗️"), construct),
    UpgradeBuilding: (Option("u", "Upgrade building", "⏫"), _upgrade_building),
}


def act(view: View) -> Composer[Action]:
    obstacles = {work: legality.obstacle(view.actor, work) for work in WORKS}
    open_works = {
        option.key: (option, menus) for work, (option, menus) in WORKS.items() if not obstacles[work]
    }
    rest = Option(PASS, "End my turn") if view.took_income else Option(INCOME, "Take $2", "💵")
    question = lines(
        f"**{_heading(view)}**",
        *(f"-# {WORKS[work][0].label}: {reason}" for work, reason in obstacles.items() if reason),
        *open_link_warnings(view),
    )
    pick = yield Menu(question, (Group(tuple(option for option, _ in open_works.values())), Group((rest,))))
    if pick in open_works:
        return (yield from open_works[pick][1](view))
    action = Pass() if view.took_income else Income()
    if warning := lapse_warning(view, action):
        yield confirm(warning, rest.label)
    return action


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
