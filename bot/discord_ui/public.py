"""What everyone may see of a table. All of it is made from the spectator's view."""

import discord

from bot.discord_ui.controls import Button, Row, button, control_id, dropdown, rows
from bot.discord_ui.names import marked, name_of, names_at
from bot.discord_ui.screen import Part, Screen
from bot.games.language import listed
from bot.sessions.table import Status, Table


def lobby_screen(table: Table) -> Screen:
    title, seats = f"## {table.kind.title}", table.kind.rules.SEATS
    if table.snapshot:
        return Screen([f"{title}\nStarted, with {listed([name_of(seat) for seat in table.seats])}."])
    if table.status is Status.CANCELLED:
        return Screen([f"{title}\nThis lobby was closed."])

    variants = {variant.key: variant for variant in table.kind.rules.VARIANTS}
    lines = [title, f"For {seats[0]} to {seats[-1]} players. New to it? Read `/rules`."]
    for seat in table.seats:
        roles = [seat.level] if seat.level else ["host"] * (seat.user == table.host)
        roles += [variants[key].name.lower() for key in seat.variants]
        lines.append(f"- **{name_of(seat)}**" + (f" ({', '.join(roles)})" if roles else ""))
    if table.variants:
        lines.append(f"With {listed([variants[key].name for key in table.variants])}.")
    free = seats[-1] - len(table.seats)
    lines.append(f"-# {f'Room for {free} more.' if free else 'The table is full.'} The host starts the game.")

    def control(label: str, verb: str, style: str = "secondary") -> Button:
        return button(label, control_id(verb, table.id), style=style)

    computers = [control("Add computer", "add-computer")]
    if any(seat.level for seat in table.seats):
        computers.append(control("Remove computer", "remove-computer"))
    switches = [
        discord.SelectOption(
            label=v.name, value=key, description=v.description, emoji="✅" if key in table.variants else None
        )
        for key, v in variants.items()
    ]
    return Screen(
        [
            "\n".join(lines),
            *rows([control("Join", "join", "primary"), control("Leave", "leave")]),
            *rows(computers),
            *(
                [dropdown("Switch a variant on or off…", control_id("variant", table.id), switches)]
                if switches
                else []
            ),
            *rows([control("Start", "start", "success"), control("Cancel", "cancel", "danger")]),
        ]
    )


def board_parts(table: Table, happened: str = "") -> list[Part]:
    """The heading, what happened, the picture and the standings."""
    rules, view = table.kind.rules, table.view(None)
    headings = {Status.FINISHED: "## Final score", Status.CANCELLED: "### Cancelled"}
    heading = headings.get(table.status) or f"### {rules.headline(view)}"
    standings = "\n".join(rules.standings(view, names_at(table)))
    return [f"{heading}\n{happened}".strip(), table.kind.scene(view, None), standings]


def awaited(table: Table) -> str:
    names = names_at(table)
    return f"Waiting for {listed([names[seat] for seat in table.to_act])}." if table.to_act else ""


def call_to_play(table: Table, seats: list[int]) -> str:
    return f"{listed([marked(seat, f'<@{table.seats[seat].user}>') for seat in seats])}, it is your turn."


def play_row(table: Table) -> list[Row]:
    return rows([button("Play", control_id("play", table.id), style="primary")]) if table.to_act else []
