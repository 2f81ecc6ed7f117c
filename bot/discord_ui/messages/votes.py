"""Open votes, and their buttons."""

from bot.discord_ui.messages.controls import Button, button, control_id
from bot.discord_ui.messages.names import isolated, shown_name
from bot.discord_ui.messages.times import dated
from bot.i18n import ntr, tr
from bot.i18n.formats import lines
from bot.sessions.model.seat import Seat
from bot.sessions.model.table import Table
from bot.sessions.play import votes


def standing(table: Table, against: Seat) -> str:
    if (ballot := against.ballot) is None:
        return ""
    cast, needed = votes.tally(table, against, ballot)
    count = ntr(
        "🗳️ **{name}** can be voted out: {cast} of {count} vote needed.",
        "🗳️ **{name}** can be voted out: {cast} of {count} votes needed.",
        needed,
        name=shown_name(against.member),
        cast=cast,
    )
    if (ends := votes.silence_ends(table, against, ballot)) is None:
        return count
    rule = tr("From {date}, voting again leaves out those who have not answered.", date=dated(ends))
    return lines(count, f"-# {rule}")


def vote_buttons(table: Table, viewer: int | None = None) -> list[Button]:
    """`viewer` is the seat whose panel they are for."""
    buttons = []
    for seat in table.seats:
        if (ballot := seat.ballot) and (viewer is None or viewer in votes.voters(table, seat)):
            name = isolated(seat.name)
            label = tr("Vote out {name}", name=name)
            buttons.append(button(label, control_id("vote-out", table.id, ballot.number), style="danger"))
            if ballot.first_vote is not None:
                label = tr("Wait for {name}", name=name)
                buttons.append(button(label, control_id("wait-for", table.id, ballot.number)))
    return buttons
