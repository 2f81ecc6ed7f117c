"""What a moderator can do to a table. Each deed is told at the table, and so lands in the audit."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.games.refusal import Refused
from bot.sessions.model.log import Entry, Kind, Member
from bot.sessions.model.seat import Notice, Seat, Wait
from bot.sessions.model.table import JobKind, Pause, Status, Table
from bot.sessions.play import leaving, replay, status
from bot.sessions.play.moves import require_live, require_playing
from bot.sessions.timing import deadlines


class Authority(NamedTuple):
    by: Member
    reason: str = ""


def pause(table: Table, authority: Authority) -> None:
    require_playing(table)
    status.pause(table, Pause.MODERATOR, **authority._asdict())


def resume(table: Table, authority: Authority) -> None:
    if table.pause is Pause.CHANNEL_GONE:
        raise Refused("Its channel was deleted. Give it another with `/mod move`, which also resumes it.")
    status.resume(table, **authority._asdict())


def nudge(table: Table, authority: Authority) -> None:
    for seat, _ in _waiting(table):
        seat.notice = Notice.NUDGE
    table.tell(Kind.NUDGED, **authority._asdict())


def extend(table: Table, authority: Authority, seconds: int | None = None) -> None:
    """By a whole turn's time, unless told otherwise."""
    if table.pace.turn_time is None:
        raise Refused("That game has no deadlines.")
    for seat, wait in _waiting(table):
        deadlines.extend(table, seat, wait, seconds or table.pace.turn_time)
    table.tell(Kind.EXTENDED, number=seconds or table.pace.turn_time, **authority._asdict())


def skip(table: Table, authority: Authority, entries: int | None = None) -> None:
    """`entries` is the length of the log that the moderator saw, so that a second tap skips nobody else."""
    waiting = [(seat, wait) for seat, wait in _waiting(table) if not wait.forced]
    if not waiting or entries not in (None, table.entries):
        raise Refused("The game has just moved on, so nobody was skipped.")
    for seat, wait in waiting:
        wait.forced = Kind.SAFE_MOVE
        table.tell(Kind.SKIPPED, seat.member, **authority._asdict())


def end(table: Table, authority: Authority, *, scoring: bool) -> None:
    if not table.is_live:
        raise Refused("That game has already ended.")
    if scoring:
        require_live(table)
    table.rated = False
    (leaving.score_early if scoring else leaving.abandon)(table, **authority._asdict())


def void(table: Table, authority: Authority) -> None:
    if not table.rated:
        raise Refused(f"Game {table.id} is not rated, so there is nothing to void.")
    table.rated = False
    table.tell(Kind.VOIDED, number=table.id, **authority._asdict())


def replace(
    table: Table, authority: Authority, number: int, substitute: Member | None, *, offer: bool
) -> None:
    require_live(table)
    if not 0 <= number < len(table.seats):
        raise Refused(f"That game has {len(table.seats)} seats.")
    if substitute and substitute.id == authority.by.id:
        raise Refused("A moderator cannot give themselves a seat, since that would show them its hand.")
    seat, before = table.seats[number], table.seats[number].member
    leaving.give_seat(table, number, substitute)
    if offer and not substitute:
        seat.vacant, seat.barred = True, authority.by.id
    table.tell(Kind.REPLACED, before, to=substitute, number=int(seat.vacant), **authority._asdict())


def moves_before(moves: Sequence[Entry], turn: int) -> list[Entry]:
    if all(move.turn != turn for move in moves):
        raise Refused(f"No move was made in turn {turn}. Leave `turn` out to choose from a list.")
    return [move for move in moves if move.turn < turn]


def rewind(table: Table, authority: Authority, entries: int, kept: Sequence[Entry], state: Any) -> None:
    """This also repairs a game whose snapshot will not load."""
    require_live(table)
    replay.restore(table, entries, state)
    table.rated = False
    for seat in table.seats:
        seat.drop_plan()
    back_to = kept[-1].number if kept else 0
    table.tell(Kind.REWOUND, number=table.game.rules.turn(state), back_to=back_to, **authority._asdict())
    if table.pause is Pause.DAMAGED and table.status is Status.PAUSED:
        status.resume(table)


def move(table: Table, authority: Authority, channel: int, parent: int | None) -> None:
    if not table.is_live:
        raise Refused("That game has ended.")
    if channel == table.channel:
        raise Refused("The game is already there. Name another `channel`, or use the command in the new one.")
    table.channel, table.parent, table.lobby_message = channel, parent, None
    table.jobs.pop(JobKind.POST, None)  # its nonce belongs to the old channel
    table.tell(Kind.MOVED, number=channel, **authority._asdict())
    if table.status is Status.LOBBY:
        table.schedule(JobKind.LOBBY)
    elif table.pause in status.SHUT_OUT:
        table.status, table.pause = Status.PLAYING, None
        table.mark_active()


def _waiting(table: Table) -> list[tuple[Seat, Wait]]:
    require_playing(table)
    if waiting := [(seat, seat.wait) for seat in table.seats if seat.wait]:
        return waiting
    raise Refused("That game is not waiting for any person.")
