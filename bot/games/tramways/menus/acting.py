"""The action phase: which action, and the two that need only a place."""

from collections.abc import Callable

from bot.games.menus import Composer, Group, Menu, Option
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Choice, Overlay, ask, confirm, lines, place_choice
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
    MainAction,
    Pass,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules import legality
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.position import open_link_warnings
from bot.games.tramways.text.terms import link_ends

INCOME, PASS = "i", "p"


def _upgrade_link(view: View) -> Composer[UpgradeLink]:
    town, choices = view.position.town, []
    for action in legality.payable(view.actor, legality.link_upgrades(view.actor)):
        link = town.links[action.link]
        middle = link.tiles[len(link.tiles) // 2]
        names = naming.of_link(town, link)
        choices.append(
            Choice(action, link_ends(town, link), square=middle, key=f"l{action.link}", names=names)
        )
    action = yield from ask("link", "**Which link do you upgrade?**", choices)
    link, upgraded = town.links[action.link], view.actor.effect(action, view.position).town.links[action.link]
    what = lines(
        f"**Upgrade the link from {link_ends(town, link)}.**",
        f"Its fare rises from ${link.fare} to ${upgraded.fare}."
        if legality.is_travelled(town, link)
        else "It earns no fare, since both its ends are at one location.",
    )
    return (yield from pay(view, action, what, Overlay(squares=link.path)))


def _upgrade_building(view: View) -> Composer[UpgradeBuilding]:
    town, actions = view.position.town, legality.payable(view.actor, legality.building_upgrades(view.actor))
    action = yield from ask(
        "building", "**Which building do you upgrade?**", [place_choice(d, town, d.square) for d in actions]
    )
    what = lines(
        f"**Upgrade {town.name(action.square)}.**",
        "" if town.buildings[action.square].passenger else "It gets a passenger.",
    )
    return (yield from pay(view, action, what, Overlay(squares=(action.square,))))


MAIN_ACTIONS: dict[type[MainAction], tuple[Option, Callable[[View], Composer[MainAction]]]] = {
    Build: (Option("b", "Build rails", "🛤️"), build),
    Deliver: (Option("d", "Deliver", "🚋"), deliver),
    UpgradeLink: (Option("l", "Upgrade link", "⚡"), _upgrade_link),
    Construct: (Option("c", "Construct", "🏗️"), construct),
    UpgradeBuilding: (Option("u", "Upgrade building", "⏫"), _upgrade_building),
}


def act(view: View) -> Composer[Action]:
    obstacles = {kind: legality.obstacle(view.actor, kind) for kind in MAIN_ACTIONS}
    open_actions = {
        option.key: (option, menus) for kind, (option, menus) in MAIN_ACTIONS.items() if not obstacles[kind]
    }
    rest = Option(PASS, "End my turn") if view.took_income else Option(INCOME, "Take $2", "💵")
    question = lines(
        f"**{_heading(view)}**",
        *(f"-# {MAIN_ACTIONS[kind][0].label}: {reason}" for kind, reason in obstacles.items() if reason),
        *open_link_warnings(view),
    )
    pick = yield Menu(question, (Group(tuple(option for option, _ in open_actions.values())), Group((rest,))))
    if pick in open_actions:
        return (yield from open_actions[pick][1](view))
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
