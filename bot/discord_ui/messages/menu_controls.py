"""A game's menu as buttons and lists. Each control carries the picks so far, so a menu tap writes nothing."""

from collections.abc import Sequence
from typing import NamedTuple

import discord

from bot.discord_ui.messages.controls import OPTIONS_PER_LIST, Button, Row, button, control_id, dropdown, rows
from bot.games.menus import Group, Menu, Option

_LISTS_PER_PAGE = 2


class Step(NamedTuple):
    """A place in the menus of one seat's prompt."""

    table: int
    seat: int
    prompt: int
    picks: tuple[str, ...] = ()
    page: int = 0
    verb: str = "pick"

    def control_id(self, tag: object = "") -> str:
        """`tag` tells apart the controls of one message that lead from the same step."""
        return control_id(self.verb, self.table, self.seat, self.prompt, self.page, tag, ".".join(self.picks))

    @classmethod
    def read(cls, table: int, arguments: Sequence[str], verb: str = "pick") -> "Step":
        seat, prompt, page, _, picks, *chosen = arguments
        made = (*filter(None, picks.split(".")), *chosen)
        return cls(table, int(seat), int(prompt), made, 0 if chosen else int(page), verb)


def menu_rows(menu: Menu, step: Step, *extras: Button) -> list[Row]:
    controls: list[Row] = []
    pages = 1
    for number, group in enumerate(menu.groups):
        if group.list_title:
            controls += _lists(group, number, step)
            pages = max(pages, -(-len(group.options) // (OPTIONS_PER_LIST * _LISTS_PER_PAGE)))
        else:
            controls += rows(
                [
                    button(
                        option.label,
                        step._replace(picks=(*step.picks, option.key), page=0).control_id(),
                        option.emoji,
                        "success" if option.suggested else "secondary",
                    )
                    for option in group.options
                ]
            )
    ways_out = []
    if step.picks:
        ways_out.append(button("Back", step._replace(picks=step.picks[:-1], page=0).control_id()))
    if pages > 1:
        turned = step._replace(page=(step.page + 1) % pages)
        ways_out.append(button(f"More (page {step.page + 1} of {pages})", turned.control_id()))
    return controls + rows([*ways_out, *extras])


def _lists(group: Group, number: int, step: Step) -> list[Row]:
    starts = range(0, len(group.options), OPTIONS_PER_LIST)
    shown = starts[step.page * _LISTS_PER_PAGE :][:_LISTS_PER_PAGE] or starts[:_LISTS_PER_PAGE]
    lists = []
    for start in shown:
        options = group.options[start : start + OPTIONS_PER_LIST]
        span = f" ({_first_word(options[0])} to {_first_word(options[-1])})" if len(starts) > 1 else ""
        choices = (
            discord.SelectOption(
                label=option.label[:100],
                value=option.key,
                description=option.detail and option.detail[:100],
                emoji=option.emoji,
            )
            for option in options
        )
        lists.append(
            dropdown(
                f"{group.list_title}{span}", step.control_id(f"{number}-{start}"), choices, group.at_once
            )
        )
    return lists


def _first_word(option: Option) -> str:
    """What tells an option from its neighbours: its letter, its first place, or its amount."""
    return option.label.partition(" · ")[0].partition(" – ")[0][:20]
