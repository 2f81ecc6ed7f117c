"""The action phase: which action, and the two that need only a place."""

from collections.abc import Callable
from typing import NamedTuple

from bot.games.menus import Composer, Group, Menu, Option
from bot.games.tramways.menus import naming
from bot.games.tramways.menus.asking import Choice, Overlay, ask_place, confirm, lines, place_choice
from bot.games.tramways.menus.building import build
from bot.games.tramways.menus.constructing import construct
from bot.games.tramways.menus.delivering import deliver
from bot.games.tramways.menus.paying import lapse_warning, pay
from bot.games.tramways.model.actions import (
    Action,
    Build,
    Construct,
    Deliver,
    MainAction,
    UpgradeBuilding,
    UpgradeLink,
)
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules import legality
from bot.games.tramways.rules.views import View
from bot.games.tramways.text.position import open_link_warnings
from bot.games.tramways.text.refusals import OBSTACLES
from bot.games.tramways.text.terms import end_names, link_tiles, square_name
from bot.i18n import Template, tr
from bot.i18n.formats import labelled

INCOME, PASS = "i", "p"


def _upgrade_link(view: View) -> Composer[UpgradeLink]:
    town, choices = view.position.town, []
    for action in legality.payable(view.actor, legality.link_upgrades(view.actor)):
        link = town.links[action.link]
        middle = link.tiles[len(link.tiles) // 2]
        label = tr("{start} to {end}", **end_names(town, link))
        tiles = link_tiles(town, link) if naming.has_twin(town, link) else None
        choices.append(Choice(action, label, tiles, square=middle, names=naming.of_link(town, link)))
    action = yield from ask_place(town, "link", tr("**Which link do you upgrade?**"), choices)
    link, upgraded = town.links[action.link], view.actor.effect(action, view.position).town.links[action.link]
    what = lines(
        tr("**Upgrade the link from {start} to {end}.**", **end_names(town, link)),
        tr("Its fare rises from ${old} to ${new}.", old=link.fare, new=upgraded.fare)
        if legality.is_travelled(town, link)
        else tr("It earns no fare, since both its ends are at one location."),
    )
    return (yield from pay(view, action, what, Overlay(squares=link.path)))


def _upgrade_building(view: View) -> Composer[UpgradeBuilding]:
    town, upgrades = view.position.town, legality.payable(view.actor, legality.building_upgrades(view.actor))
    choices = [place_choice(upgrade, town, upgrade.square) for upgrade in upgrades]
    action = yield from ask_place(town, "building", tr("**Which building do you upgrade?**"), choices)
    what = lines(
        tr("**Upgrade {building}.**", building=square_name(town, action.square)),
        "" if town.buildings[action.square].passenger else tr("It gets a passenger."),
    )
    return (yield from pay(view, action, what, Overlay(squares=(action.square,))))


class Entry(NamedTuple):
    key: str
    label: Template
    emoji: str
    compose: Callable[[View], Composer[MainAction]]


MAIN_ACTIONS: dict[type[MainAction], Entry] = {
    Build: Entry("b", Template("Build rails"), "🛤️", build),
    Deliver: Entry("d", Template("Deliver"), "🚋", deliver),
    UpgradeLink: Entry("l", Template("Upgrade link"), "⚡", _upgrade_link),
    Construct: Entry("c", Template("Construct"), "🏗️", construct),
    UpgradeBuilding: Entry("u", Template("Upgrade building"), "⏫", _upgrade_building),
}


def act(view: View) -> Composer[Action]:
    obstacles = {entry: legality.obstacle(view.actor, kind) for kind, entry in MAIN_ACTIONS.items()}
    offered = {entry.key: entry for entry, code in obstacles.items() if not code}
    options = tuple(Option(key, entry.label(), entry.emoji) for key, entry in offered.items())
    rest = Option(PASS, tr("End my turn")) if view.took_income else Option(INCOME, tr("Take $2"), "💵")
    reasons = [
        "-# " + labelled(entry.label(), OBSTACLES[code]()) for entry, code in obstacles.items() if code
    ]
    question = lines(f"**{_heading(view)}**", *reasons, *open_link_warnings(view))
    if (pick := (yield Menu(question, (Group(options), Group((rest,)))))) in offered:
        return (yield from offered[pick].compose(view))
    if warning := lapse_warning(view, view.income_or_pass):
        yield confirm(warning, rest.label)
    return view.income_or_pass


def _heading(view: View) -> str:
    if view.phase is Phase.FIRST_PASS:
        return tr("Take one action, or $2.")
    if view.took_income:
        return tr("Take one action, or end your turn.")
    if view.actions_left > 1:
        return tr("Take two actions; one of them may be $2.")
    return tr("Take one more action, or $2.")
