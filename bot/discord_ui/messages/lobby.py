"""A lobby, as its channel sees it."""

from collections.abc import Iterator, Mapping

import discord

from bot.discord_ui.messages.controls import Button, Row, button, control_id, dropdown, rows
from bot.discord_ui.messages.habits import habits_in_words
from bot.discord_ui.messages.learning import learn_button
from bot.discord_ui.messages.names import name_of, plain
from bot.discord_ui.messages.public import absences
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import latest_end, likely_length, pace_in_words, relative
from bot.i18n import Template, ntr, tr, translated
from bot.i18n.formats import duration, lines, listed
from bot.sessions.model.lobby import GATHERS_FOR
from bot.sessions.model.table import Status, Table
from bot.sessions.records.habits import Habits


def lobby_screen(table: Table, habits: Mapping[int, Habits]) -> Screen:
    title = f"## {table.game.title}"
    if table.snapshot:
        return say(
            lines(title, tr("Started, with {players}.", players=listed([name_of(s) for s in table.seats])))
        )
    if table.status is Status.LOBBY:
        return say(lines(title, *_details(table, habits)), *_controls(table))
    if table.lobby.lapsed:
        return say(lines(title, tr("Nobody started this lobby, so it lapsed.")))
    return say(lines(title, tr("This lobby was closed.")))


def _details(table: Table, habits: Mapping[int, Habits]) -> Iterator[str]:
    seats, maps = table.sizes, table.game.maps
    variants = {key: name() for key, (name, _) in table.game.text.VARIANTS.items()}
    if len(seats) == 1:
        sentence = (
            Template("For {fewest} players, with the {map} box. New to it? Try `/learn`.")
            if maps.is_box
            else Template("For {fewest} players, on the {map} map. New to it? Try `/learn`.")
        )
    elif maps.is_box:
        sentence = Template("For {fewest} to {most} players, with the {map} box. New to it? Try `/learn`.")
    else:
        sentence = Template("For {fewest} to {most} players, on the {map} map. New to it? Try `/learn`.")
    yield sentence(fewest=seats[0], most=seats[-1], map=maps.name(table.codec.edition))
    for seat in table.seats:
        role = translated(seat.level) if seat.level else tr("host") if seat.user == table.host else ""
        roles = ", ".join(
            filter(None, [role, *(table.game.text.SEAT_VARIANTS[key]() for key in seat.variants)])
        )
        yield f"- **{name_of(seat)}**" + (f" ({roles})" if roles else "")
        if known := habits_in_words(habits.get(seat.user or 0)):
            yield f"  -# {known}"
    for guest in table.lobby.invitations:
        yield "- " + tr(
            "{name} (invited; the seat is freed {time})", name=plain(guest.name), time=relative(guest.until)
        )
    yield from absences(table)
    if table.variants:
        yield tr("With {variants}.", variants=listed([variants[key] for key in table.variants]))
    people = len(table.people) + max(
        len(table.lobby.invitations), (table.lobby.size or seats[0]) - len(table.seats)
    )
    yield f"\n⏱️ {pace_in_words(table.pace)}. {likely_length(table.pace, people * table.game.rules.TURNS)}"
    yield latest_end(table.pace, people)
    if (bank := table.pace.time_bank) and people < len(table.people) + table.capacity - len(table.seats):
        yield "-# " + tr("Each further person puts the latest end off by {length}.", length=duration(bank))
    yield f"-# {room_in_words(table)}" + (
        " " + tr("Unrated. Players can ask for a **Hint**.") if table.lobby.unrated else ""
    )


def room_in_words(table: Table) -> str:
    own, free = table.lobby, table.free_seats
    if free:
        room = ntr("Room for {count} more.", "Room for {count} more.", free)
    else:
        room = (
            tr("The table is full, counting those invited.") if own.invitations else tr("The table is full.")
        )
    private = tr("Private: by invitation only.") if own.private else ""
    return " ".join(filter(None, [room, private, start_in_words(table)]))


def start_in_words(table: Table) -> str:
    own = table.lobby
    if own.size:
        return tr("It starts itself with {seats} players.", seats=own.size)
    if not own.gathers:
        return tr("The host starts the game.")
    if own.starts_at:
        return tr("It starts itself {time}, or once it is full.", time=relative(own.starts_at))
    if own.invitations:
        return tr("It waits for those who are invited.")
    return tr(
        "It starts itself {length} after a second person joins, or once it is full.",
        length=duration(GATHERS_FOR),
    )


def _controls(table: Table) -> Iterator[Row]:
    def control(label: str, verb: str, style: str = "secondary") -> Button:
        return button(label, control_id(verb, table.id), style=style)

    yield from rows(
        [control(tr("Join"), "join", "primary"), control(tr("Leave"), "leave"), learn_button(table.key)]
    )
    computers = [control(tr("Add computer"), "add-computer")]
    if any(seat.level for seat in table.seats):
        computers.append(control(tr("Remove computer"), "remove-computer"))
    yield from rows(computers)
    if switches := [
        discord.SelectOption(
            label=name(), value=key, description=about(), emoji="✅" if key in table.variants else None
        )
        for key, (name, about) in table.game.text.VARIANTS.items()
    ]:
        yield dropdown(tr("Switch a variant on or off…"), control_id("variant", table.id), switches)
    yield from rows([control(tr("Start"), "start", "success"), control(tr("Cancel"), "cancel", "danger")])
