"""A lobby's pings. Each opens with who, which game and what is wanted: all that a notification shows."""

from collections.abc import Mapping

from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.lobby import start_in_words
from bot.discord_ui.messages.names import link_to, name_of, title_of
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import relative
from bot.i18n import Plural, tr
from bot.i18n.formats import lines, listed
from bot.sessions.model.lobby import Call
from bot.sessions.model.table import Table
from bot.sessions.play.lobby import can_start
from bot.sessions.timing.lobbies import lapses_at

# Translators: the plural is for several {players}, who are addressed.
_SENTENCES = {
    Call.INVITED: Plural(
        "{players}, you are invited to {game}, hosted by **{host}**. "
        "Join or decline: your seat is freed {freed}."
    ),
    Call.READY: Plural("{players}, {game} can start. Start it now, or wait for more players."),
    Call.COMPLETE: Plural("{players}, {game} has all its players, and waits for you to start it."),
    Call.UNTAKEN: Plural(
        "{players}, {game} has a free seat again, since an invitation was not taken up. "
        "You can `/game invite` someone else."
    ),
    Call.HOST: Plural("{players}, you are now the host of {game}."),
    Call.LAPSING: Plural("{players}, {game} lapses {lapses}, unless it starts or someone joins."),
    Call.REMOVED: Plural("{players}, you were removed from {game}. `/game find` gets you another table."),
}


def call_screen(table: Table, calls: Mapping[int, Call], *, dm: bool = False) -> Screen:
    host = next((name_of(seat) for seat in table.seats if seat.user == table.host), "")
    freed = min((each.until for each in table.lobby.invitations if each.user in calls), default=0)
    said = [
        sentence(
            len(people),
            players=listed(people),
            game=title_of(table),
            host=host,
            freed=relative(freed),
            lapses=relative(lapses_at(table)),
        )
        for kind, sentence in _SENTENCES.items()
        if (people := [f"<@{user}>" for user, call in calls.items() if call is kind])
    ]
    if Call.READY in calls.values() and table.lobby.gathers:
        said.append(start_in_words(table))
    controls = []
    invited = Call.INVITED in calls.values()
    seeking = table.free_seats and not table.lobby.private and {*calls.values()} != {Call.REMOVED}
    if invited or (seeking and not dm):  # a ping pushes the lobby up
        controls.append(button(tr("Join"), control_id("join", table.id), style="primary"))
    if invited:
        controls.append(button(tr("Decline"), control_id("decline", table.id)))
    if table.host in calls and can_start(table):
        controls.append(button(tr("Start"), control_id("start", table.id), style="success"))
    return say(lines(*said, f"-# {link_to(table)}" if dm else ""), *rows(controls))
