"""What a person is told. It opens with who, which game and what is wanted: all that a notification shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.log import latest, log_lines
from bot.discord_ui.messages.names import link_to, title_of
from bot.discord_ui.messages.screen import Part, Screen
from bot.discord_ui.messages.votes import vote_buttons
from bot.games.refusal import Refused
from bot.i18n import Plural, ntr, tr
from bot.i18n.formats import lines, listed
from bot.sessions.model.log import Entry
from bot.sessions.model.seat import Notice
from bot.sessions.model.table import Table
from bot.sessions.workers.painter import Picture

# Translators: the plural is for several {players}, who are addressed. {due} is empty, or a space and a
# deadline in brackets.
_YOUR_TURN = Plural("{players}, it is your turn in {games}{due}.")
# Translators: the plural is for several {players}, who are addressed. {due} is empty, or a space and a
# deadline in brackets.
_SENTENCES = {
    Notice.TURN: _YOUR_TURN,
    Notice.MISSED_DIGEST: _YOUR_TURN,
    Notice.SOON: Plural("{players}, your time is nearly up in {games}{due}."),
    Notice.LATE: Plural("{players}, the table is still waiting for you in {games}{due}."),
    Notice.NUDGE: Plural("{players}, a moderator asks you to take your turn in {games}{due}."),
    Notice.OUTAGE: Plural(
        "{players}, it is your turn in {games}{due}. The bot was down, and that time is given back."
    ),
    Notice.BACK: Plural("{players}, your seat in {games} is yours again{due}. Play shows what happened."),
    Notice.SEATED: Plural("{players}, you have a seat in {games}{due}. Play shows where it stands."),
    Notice.IDLE: Plural("{players}, {games} will be shelved soon, unless someone moves{due}."),
    Notice.OVER: Plural("{players}, see the final score of {games}. Thank you for playing."),
    Notice.LOW: Plural(
        "{players}, your time bank is nearly empty in {games}{due}. If it empties, you are out."
    ),
    Notice.VOTE: Plural("{players}, you can vote out an overdue player in {games}."),
    Notice.VOTED_OUT: Plural("{players}, you were voted out of {games}, and rank last."),
    Notice.RAN_OUT: Plural(
        "{players}, your time bank ran out in {games}. You lose your seat, and rank last."
    ),
}
_GAMES_PER_DM = 6
_RECAP_LINES, _RECAP_ROOM = 12, 720  # shared by a DM's games


class Told(NamedTuple):
    """One game's part in a DM."""

    table: Table
    seat: int
    notice: Notice
    since: Sequence[Entry]  # the person's latest turn


def ping_lines(table: Table, told: Mapping[int, Notice]) -> str:
    """A line for each thing to be said, naming all whom it is said to."""
    groups: dict[tuple[Notice, str], list[str]] = {}
    for seat, notice in told.items():
        due = public.with_deadline("", table, seat)
        groups.setdefault((notice, due), []).append(f"<@{table.seats[seat].holder.user}>")
    return lines(
        *(
            _SENTENCES[notice](len(people), players=listed(people), games=title_of(table), due=due)
            for (notice, due), people in groups.items()
        )
    )


def dm_screen(user: int, games: Sequence[Told]) -> Screen:
    """The picture is the first game's."""
    table, seat, notice, _ = games[0]
    picture = not table.preferences_of(table.seats[seat]).text and table.loads()
    board = Picture(table) if picture else ""
    if len(games) > 1:
        caption = "-# " + tr("The board is that of game {number}.", number=table.id) if picture else ""
        return Screen([*_several(user, games), caption, board])
    label = tr("Play") if table.is_live else tr("See the final score")
    return Screen(
        [
            lines(ping_lines(table, {seat: notice}), f"-# {link_to(table)}", _recap(games[0], 1)),
            public.open_votes(table),
            board,
            *rows([button(label, control_id("play", table.id), style="primary"), *vote_buttons(table, seat)]),
        ]
    )


def lost_seat_screen(table: Table, seat: int, notice: Notice) -> Screen:
    return Screen([lines(ping_lines(table, {seat: notice}), f"-# {link_to(table)}")])


def _several(user: int, games: Sequence[Told]) -> list[Part]:
    shown, more = games[:_GAMES_PER_DM], len(games) - _GAMES_PER_DM
    about: dict[Notice, list[Table]] = {}
    sections = []
    for told in shown:
        table = told.table
        about.setdefault(told.notice, []).append(table)
        heading = public.with_deadline(f"**{title_of(table)}**", table, told.seat)
        sections.append(lines(f"{heading} {link_to(table)}", _recap(told, len(shown))))

    controls = [public.play_button(told.table, primary=told is shown[0]) for told in shown]
    if more > 0:
        sections.append(ntr("And {count} more game.", "And {count} more games.", more))
        controls.append(button(tr("All my games"), control_id("games", "", 1)))
    said = (
        _SENTENCES[notice](1, players=f"<@{user}>", games=_titles(tables), due="")
        for notice, tables in about.items()
    )
    return [lines(*said), *sections, *rows(controls)]


def _titles(tables: Sequence[Table]) -> str:
    numbers: dict[str, list[str]] = {}
    for table in tables:
        numbers.setdefault(table.game.title, []).append(str(table.id))
    return listed(
        [
            ntr(
                "{game} (game {numbers})",
                "{game} (games {numbers})",
                len(own),
                game=title,
                numbers=listed(own),
            )
            for title, own in numbers.items()
        ]
    )


def _recap(told: Told, sharing: int) -> str:
    try:
        happened = log_lines(told.table, told.since, you=told.table.seats[told.seat].user)
    except Refused:  # one damaged game must not keep a DM from telling of the others
        return ""
    return latest(
        happened, _RECAP_LINES // sharing, _RECAP_ROOM // sharing, tr("Earlier moves are left out.")
    )
