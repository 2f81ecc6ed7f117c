"""What everyone may see of a game. All of it is made from the spectator's view."""

from bot.discord_ui.messages.controls import Row, button, control_id, rows
from bot.discord_ui.messages.final_score import final_score
from bot.discord_ui.messages.names import names_at, plain
from bot.discord_ui.messages.screen import Part
from bot.discord_ui.messages.times import dated, relative
from bot.i18n.formats import listed
from bot.sessions.model.table import Pause, Status, Table
from bot.sessions.timing.deadlines import deadline


def board_parts(table: Table, happened: str = "", *, picture: bool = True) -> list[Part]:
    """The heading, what happened, the picture and the standings."""
    view = table.view(None)
    headings = {Status.FINISHED: "## Final score", Status.CANCELLED: "### Cancelled"}
    heading = headings.get(table.status) or f"### {table.game.text.headline(view)}"
    finished = table.status is Status.FINISHED
    standings = "\n".join(
        final_score(table) if finished else table.game.text.standings(view, names_at(table))
    )
    return [f"{heading}\n{happened}".strip(), table.game.scene(view, None) if picture else "", standings]


def awaited(table: Table, besides: tuple[int, ...] = ()) -> str:
    """Whom the game waits for, and until when, or why it does not run; and who is away."""
    return "\n".join(filter(None, [_waiting_for(table, besides), *absences(table)]))


def absences(table: Table) -> list[str]:
    sentence = (
        "-# {name} is away until {date}, and a computer plays for them."
        if table.status is Status.PLAYING and table.attended
        else "-# {name} is away until {date}."
    )
    return [
        sentence.format(name=plain(seat.name), date=dated(seat.away)) for seat in table.seats if seat.away
    ]


def _waiting_for(table: Table, besides: tuple[int, ...]) -> str:
    if table.status is Status.LOBBY:
        return "In the lobby."
    if table.status is Status.PAUSED:
        return f"⏸️ Paused, because {table.pause}."
    if table.status is Status.SHELVED:
        return "Shelved. `/game resume` brings it back."
    if table.status is Status.PLAYING and not table.attended:
        return "Nobody is here to play, so the game waits."
    names = names_at(table)
    waiting = [names[seat] + due(table, seat) for seat in table.to_act if seat not in besides]
    return f"Waiting for {listed(waiting)}." if waiting else ""


def due(table: Table, seat: int) -> str:
    moment = deadline(table, table.seats[seat].wait)
    return "" if moment is None else f" (due {relative(moment)})"


def buttons(table: Table) -> list[Row]:
    offered = []
    if table.status is Status.PLAYING:
        offered.append(("Play", "play"))
    elif table.status is Status.FINISHED:
        offered += [("Rematch", "rematch"), ("Replay", "replay")]
    elif table.is_live and table.pause not in (Pause.MODERATOR, Pause.DAMAGED):
        offered.append(("Resume", "resume"))
    if table.is_live and any(seat.vacant for seat in table.seats):
        offered.append(("Take the seat", "join"))
    return rows(
        [
            button(label, control_id(verb, table.id), style="secondary" if place else "primary")
            for place, (label, verb) in enumerate(offered)
        ]
    )
