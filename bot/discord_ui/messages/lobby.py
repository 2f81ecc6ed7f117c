"""A lobby, as its channel sees it."""

import discord

from bot.discord_ui.messages.controls import Button, Row, button, control_id, dropdown, rows
from bot.discord_ui.messages.names import name_of
from bot.discord_ui.messages.public import absences
from bot.discord_ui.messages.screen import Screen
from bot.discord_ui.messages.times import likely_length, pace_in_words
from bot.i18n.formats import listed
from bot.sessions.model.table import Status, Table
from bot.sessions.timing.clocks import LOBBY_LAPSES


def lobby_screen(table: Table) -> Screen:
    title = f"## {table.game.title}"
    if table.snapshot:
        return Screen([f"{title}\nStarted, with {listed([name_of(seat) for seat in table.seats])}."])
    if table.status is Status.CANCELLED:
        lapsed = table.now >= table.active + LOBBY_LAPSES
        return Screen(
            [f"{title}\n{'Nobody started this lobby, so it lapsed.' if lapsed else 'This lobby was closed.'}"]
        )
    return Screen(["\n".join([title, *_details(table)]), *_controls(table)])


def _details(table: Table) -> list[str]:
    rules, maps = table.game.rules, table.game.maps
    variants = {variant.key: table.game.text.VARIANTS[variant.key][0]() for variant in rules.VARIANTS}
    on_map = f", on the {maps.name(table.codec.edition)} map" if maps else ""
    lines = [f"For {rules.SEATS[0]} to {rules.SEATS[-1]} players{on_map}. New to it? Read `/rules`."]
    for seat in table.seats:
        roles = [seat.level] if seat.level else ["host"] * (seat.user == table.host)
        roles += [variants[key].lower() for key in seat.variants]
        lines.append(f"- **{name_of(seat)}**" + (f" ({', '.join(roles)})" if roles else ""))
    lines += absences(table)
    if table.variants:
        lines.append(f"With {listed([variants[key] for key in table.variants])}.")
    people, free = len(table.people) + (len(table.seats) < rules.SEATS[0]), rules.SEATS[-1] - len(table.seats)
    return [
        *lines,
        f"\n⏱️ {pace_in_words(table.pace)}. {likely_length(table.pace, people * rules.TURNS)}.",
        f"-# {f'Room for {free} more.' if free else 'The table is full.'} The host starts the game.",
    ]


def _controls(table: Table) -> list[Row]:
    def control(label: str, verb: str, style: str = "secondary") -> Button:
        return button(label, control_id(verb, table.id), style=style)

    computers = [control("Add computer", "add-computer")]
    if any(seat.level for seat in table.seats):
        computers.append(control("Remove computer", "remove-computer"))
    switches = [
        discord.SelectOption(
            label=table.game.text.VARIANTS[v.key][0](),
            value=v.key,
            description=table.game.text.VARIANTS[v.key][1](),
            emoji="✅" if v.key in table.variants else None,
        )
        for v in table.game.rules.VARIANTS
    ]
    return [
        *rows([control("Join", "join", "primary"), control("Leave", "leave")]),
        *rows(computers),
        *(
            [dropdown("Switch a variant on or off…", control_id("variant", table.id), switches)]
            if switches
            else []
        ),
        *rows([control("Start", "start", "success"), control("Cancel", "cancel", "danger")]),
    ]
