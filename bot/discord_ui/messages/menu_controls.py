"""A game's menu as buttons and lists. Each control carries the picks so far, so a menu tap writes nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import discord

from bot.discord_ui.messages.controls import OPTIONS_PER_LIST, Button, Row, button, control_id, dropdown, rows
from bot.games.menus import Group, Menu, Option
from bot.games.picks import packed, unpacked
from bot.i18n import tr
from bot.i18n.formats import shortened
from bot.sessions.play.turns import Step

_LISTS_PER_PAGE = 2


class Place(NamedTuple):
    """All that a menu's control carries."""

    verb: str
    table: int
    step: Step
    page: int = 0

    def control_id(self, tag: str = "") -> str:
        """`tag` tells apart the controls of one message that lead from the same step."""
        seat, prompt, picks = self.step
        return control_id(self.verb, self.table, seat, prompt, self.page, tag, packed(picks))

    def with_picks(self, *picks: str) -> str:
        return Place(self.verb, self.table, self.step._replace(picks=picks)).control_id()


def read_step(arguments: Sequence[str]) -> tuple[Step, int]:
    """From a control's arguments, with its page."""
    seat, prompt, page, _, picks, *chosen = arguments
    made = (*unpacked(picks), *chosen)
    return Step(int(seat), int(prompt), made), 0 if chosen else int(page)


def menu_rows(menu: Menu, place: Place, *extras: Button) -> list[Row]:
    controls: list[Row] = []
    pages, picks = 1, place.step.picks
    for number, group in enumerate(menu.groups):
        if group.list_title:
            controls += _lists(group, number, place)
            pages = max(pages, -(-len(group.options) // (OPTIONS_PER_LIST * _LISTS_PER_PAGE)))
        else:
            controls += rows(
                [_button(option, place.with_picks(*picks, option.key)) for option in group.options]
            )
    ways_out = [button(tr("Back"), place.with_picks(*picks[:-1]))] if picks else []
    if pages > 1:
        label = tr("More (page {page} of {pages})", page=place.page + 1, pages=pages)
        ways_out.append(button(label, place._replace(page=(place.page + 1) % pages).control_id()))
    return controls + rows([*ways_out, *extras])


def _button(option: Option, control: str) -> Button:
    return button(option.label, control, option.emoji, "success" if option.suggested else "secondary")


def _lists(group: Group, number: int, place: Place) -> Iterator[Row]:
    starts = range(0, len(group.options), OPTIONS_PER_LIST)
    for start in starts[place.page * _LISTS_PER_PAGE :][:_LISTS_PER_PAGE] or starts[:_LISTS_PER_PAGE]:
        options, title = group.options[start : start + OPTIONS_PER_LIST], group.list_title or ""
        if len(starts) > 1:
            first, last = _first_word(options[0]), _first_word(options[-1])
            title = tr("{title} ({first} to {last})", title=title, first=first, last=last)
        choices = (
            discord.SelectOption(
                label=shortened(o.label, 100),
                value=o.key,
                description=o.detail and shortened(o.detail, 100),
                emoji=o.emoji,
            )
            for o in options
        )
        yield dropdown(title, place.control_id(f"{number}-{start}"), choices, group.at_once)


def _first_word(option: Option) -> str:
    """What tells an option from its neighbours: its letter, its first place, or its amount."""
    return option.label.partition(" · ")[0].partition(" – ")[0][:20]
