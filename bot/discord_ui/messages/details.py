"""The Details screen. Its controls carry the place in the menus that it was opened from."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.discord_ui.messages.controls import Button, button, control_id, rows
from bot.discord_ui.messages.menu_controls import Place, read_step
from bot.discord_ui.messages.names import names_at
from bot.discord_ui.messages.pages import in_pages
from bot.discord_ui.messages.screen import Part, Screen
from bot.games.interface import Section
from bot.i18n import tr
from bot.i18n.formats import lines
from bot.sessions.model.table import Table

# A letter stands for the menu's verb, so that an id is no longer than those of the menu's own controls.
_LETTERS = {"pick": "m", "plan": "p", "try": "t"}
_VERBS = {letter: verb for verb, letter in _LETTERS.items()}


def details_button(origin: Place) -> Button:
    return button(tr("Details"), aside_id("info", origin))


def aside_id(verb: str, origin: Place, page: int = 0) -> str:
    """For a screen that leads back to the menu."""
    return origin._replace(verb=verb).control_id(f"{_LETTERS[origin.verb]}{page or ''}")


def read_origin(table: int, arguments: Sequence[str]) -> tuple[Place, int]:
    """From a control's arguments, with the page of details that it asks for."""
    tag = arguments[3]
    return Place(_VERBS[tag[0]], table, *read_step(arguments)), int(tag[1:] or 0)


def details_screen(table: Table, origin: Place, page: int) -> Screen:
    parts = details_page(table, origin.step.seat, page, partial(aside_id, "info", origin))
    return Screen([*parts, *rows([way_back(origin)])])


def details_page(
    table: Table, seat: int, page: int, id_of_page: Callable[[int], str], *, with_map: bool = False
) -> list[Part]:
    text, view = table.game.text, table.view(seat)
    the_map = [Section(tr("The map"), text.map_in_words(view, names_at(table)))] if with_map else []
    pages = in_pages([*the_map, *text.details(view, names_at(table, you=seat))])
    page = min(page, len(pages) - 1)
    texts = [lines(f"### {title}", *items) for title, items in pages[page]]
    if len(pages) > 1:
        texts.append("-# " + tr("Page {page} of {pages}", page=page + 1, pages=len(pages)))
    turners = [
        button(pages[to][0].title, id_of_page(to), arrow)
        for to, arrow in ((page - 1, "◀️"), (page + 1, "▶️"))
        if 0 <= to < len(pages)
    ]
    return [*texts, *rows(turners)]


def way_back(origin: Place) -> Button:
    if origin.verb == "plan":
        return button(tr("Back to my plan"), origin.control_id(), style="primary")
    if origin.verb == "try" or origin.step.picks or origin.page:
        return button(tr("Back to my move"), origin.control_id(), style="primary")
    return button(tr("Back to the game"), control_id("play", origin.table), style="primary")
