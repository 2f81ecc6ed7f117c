"""A lobby, as its channel sees it."""

import discord

from bot.discord_ui.controls import Button, Row, button, control_id, dropdown, rows
from bot.discord_ui.names import name_of
from bot.discord_ui.public import absences
from bot.discord_ui.screen import Screen
from bot.discord_ui.times import likely_length, pace_in_words
from bot.games.language import listed
from bot.sessions.clocks import LOBBY_LAPSES
from bot.sessions.table import Status, Table


def lobby_screen(table: Table) -> Screen:
    title = f"## {table.kind.title}"
    if table.snapshot:
        return Screen([f"{title}\nStarted, with {listed([name_of(seat) for seat in table.seats])}."])
    if table.status is Status.CANCELLED:
        lapsed = table.now >= table.active + LOBBY_LAPSES
        return Screen(
            [f"{title}\n{'Nobody started this lobby, so it lapsed.' if lapsed else 'This lobby was closed.'}"]
        )
    return Screen(["\n".join([title, *_details(table)]), *_controls(table)])


def _details(table: Table) -> list[str]:
    rules, maps = table.kind.rules, table.kind.maps
    variants = {variant.key: variant.name for variant in rules.VARIANTS}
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
            label=v.name,
            value=v.key,
            description=v.description,
            emoji="✅" if v.key in table.variants else None,
        )
        for v in table.kind.rules.VARIANTS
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
