"""A lobby as it is seen from outside: on its card, and in the list of open tables."""

from collections.abc import Sequence

from bot.discord_ui.messages.controls import Row, button, control_id, rows
from bot.discord_ui.messages.lobby import room_in_words
from bot.discord_ui.messages.names import name_of, title_of
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import pace_in_words
from bot.i18n import Template, tr
from bot.i18n.formats import lines, listed
from bot.sessions.model.table import Status, Table

_BUTTONS_PER_ROW = 2  # on a phone


def card_screen(table: Table, channel: int, role: int | None = None) -> Screen:
    """It names nobody, so it stays true whoever comes and goes."""
    title = f"**{title_of(table)}**"
    if channel not in (table.channel, table.parent):
        return say(tr("{game} has moved to another channel.", game=title))
    where = f"<#{table.channel}>"
    if table.snapshot:
        return say(tr("{game} has started, in {channel}.", game=title, channel=where))
    if table.lobby.lapsed:
        return say(tr("{game} lapsed, since nobody started it.", game=title))
    if table.status is not Status.LOBBY:
        return say(tr("{game} was closed before it started.", game=title))
    if role:
        heading = tr(
            "{role}, {game} is looking for players in {channel}.",
            role=f"<@&{role}>",
            game=title,
            channel=where,
        )
    else:
        heading = tr("{game} has its lobby in {channel}.", game=title, channel=where)
    join = button(tr("Join"), control_id("join", table.id), style="primary")
    joinable = table.free_seats or table.lobby.invitations
    return say(lines(heading, room_in_words(table), _terms(table)), *rows([join] if joinable else []))


def seated(table: Table) -> Screen:
    """For someone who has taken a seat without seeing the lobby."""
    waiting = table.status is Status.LOBBY
    sentence = (
        Template("You have a seat at {game} in {channel}, and will be pinged when it is your turn.")
        if waiting
        else Template("You have a seat at {game}, which has started in {channel}.")
    )
    where = sentence(game=f"**{title_of(table)}**", channel=f"<#{table.channel}>")
    return say(lines(where, room_in_words(table) if waiting else "", _terms(table)))


def open_tables(tables: Sequence[Table], user: int, turners: Sequence[Row]) -> Screen:
    entries = [
        lines(
            f"**{title_of(table)}** <#{table.channel}>",
            tr("With {players}.", players=listed([name_of(seat) for seat in table.seats])),
            tr("You have a seat here.") if user in table.people else room_in_words(table),
            _terms(table),
        )
        for table in tables
    ]
    joins = [
        button(tr("Join game {number}", number=table.id), control_id("join", table.id), style="primary")
        for table in tables
        if user not in table.people
    ]
    return say(
        lines("### " + tr("Open tables, the oldest first"), "\n\n".join(entries)),
        *(
            row
            for at in range(0, len(joins), _BUTTONS_PER_ROW)
            for row in rows(joins[at : at + _BUTTONS_PER_ROW])
        ),
        *turners,
    )


def _terms(table: Table) -> str:
    return f"-# {pace_in_words(table.pace)}." + (" " + tr("Unrated.") if table.lobby.unrated else "")
