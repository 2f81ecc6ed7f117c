"""What everyone may see of a game. All of it is made from the spectator's view."""

from bot.discord_ui.messages.controls import Button, Row, button, control_id, rows
from bot.discord_ui.messages.final_score import final_score
from bot.discord_ui.messages.names import names_at, shown_name
from bot.discord_ui.messages.screen import Part
from bot.discord_ui.messages.times import dated, relative
from bot.discord_ui.messages.tournaments.parts import way_back
from bot.discord_ui.messages.votes import standing, vote_buttons
from bot.i18n import Template, tr
from bot.i18n.formats import duration, lines, listed, unbroken
from bot.sessions.model.seat import Seat
from bot.sessions.model.table import Pause, Status, Table
from bot.sessions.text import PAUSED
from bot.sessions.timing import banks
from bot.sessions.timing.deadlines import due
from bot.sessions.workers.painter import Picture


def board_parts(table: Table, *, picture: bool = True) -> tuple[str, Part, str]:
    """The heading, the picture and the standings."""
    text, view = table.game.text, table.view(None)
    if table.status is Status.FINISHED:
        heading, standings = "## " + tr("Final score"), final_score(table)
    else:
        heading = "### " + (text.headline(view) if table.is_live else tr("Cancelled"))
        standings = text.standings(view, names_at(table))
    return heading, Picture(table) if picture else "", lines(*standings, time_banks(table))


def time_banks(table: Table) -> str:
    if not (table.pace.time_bank and table.is_live):
        return ""
    left = [
        unbroken(f"{shown_name(seat.member)} {bank_of(table, seat)}") for seat in table.seats if seat.user
    ]
    return "-# " + tr("⏱️ Time left: {banks}", banks=" · ".join(left))


def bank_of(table: Table, seat: Seat) -> str:
    return duration(max(1, banks.time_left(table, seat) or 0), most_units=2)


def awaited(table: Table, besides: tuple[int, ...] = ()) -> str:
    """Whom the game waits for, and until when, or why it does not run; and who is away."""
    return lines(_waiting_for(table, besides), *absences(table), open_votes(table))


def open_votes(table: Table) -> str:
    return lines(*(standing(table, seat) for seat in table.seats if seat.ballot))


def absences(table: Table) -> list[str]:
    sentence = (
        Template("{name} is away until {date}, and a computer plays for them.")
        if table.status is Status.PLAYING and table.attended
        else Template("{name} is away until {date}.")
    )
    return [f"-# {sentence(name=shown_name(s.member), date=dated(s.away))}" for s in table.seats if s.away]


def _waiting_for(table: Table, besides: tuple[int, ...]) -> str:
    if table.status is Status.LOBBY:
        return tr("In the lobby.")
    if table.status is Status.SHELVED:
        return tr("Shelved. `/game resume` brings it back.")
    if table.pause:
        return f"⏸️ {PAUSED[table.pause]()}"
    if table.status is Status.PLAYING and not table.attended:
        return tr("Nobody is here to play, so the game waits.")
    names = names_at(table)
    waiting = [with_deadline(names[seat], table, seat) for seat in table.to_act if seat not in besides]
    return tr("Waiting for {players}.", players=listed(waiting)) if waiting else ""


def with_deadline(label: str, table: Table, seat: int) -> str:
    if (moment := due(table, table.seats[seat])) is None:
        return label
    empty, wait = banks.runs_out(table, table.seats[seat]), table.seats[seat].wait
    if empty and (moment <= table.now or (wait and wait.warned and empty != moment)):
        sentence = Template("{label} (due {time}; the time bank runs out {empty})")
        return sentence(label=label, time=relative(moment), empty=relative(empty))
    return tr("{label} (due {time})", label=label, time=relative(moment))


def buttons(table: Table) -> list[Row]:
    return rows([*offered(table), *vote_buttons(table), *way_back(table)])


def offered(table: Table) -> list[Button]:
    labels = {}
    if table.status is Status.PLAYING:
        labels["play"] = tr("Play")
    elif table.status is Status.FINISHED:
        labels = {"rematch": tr("Rematch"), "replay": tr("Replay"), "review": tr("Review")}
    elif table.is_live and table.snapshot and table.pause not in (Pause.MODERATOR, Pause.DAMAGED):
        labels["resume"] = tr("Resume")
    if table.is_live and any(seat.vacant for seat in table.seats):
        labels["join"] = tr("Take the seat")
    return [
        button(label, control_id(verb, table.id), style="secondary" if place else "primary")
        for place, (verb, label) in enumerate(labels.items())
    ]


def play_button(table: Table, *, primary: bool) -> Button:
    """For a message about several games."""
    label = Template("Play game {number}") if table.is_live else Template("Score of game {number}")
    return button(
        label(number=table.id), control_id("play", table.id), style="primary" if primary else "secondary"
    )
