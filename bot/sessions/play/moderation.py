"""What a moderator can do to a table. Each act is posted at the table, and so lands in the audit."""

from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.log import Authority, Kind, Member, News
from bot.sessions.model.seat import Notice, Seat, Wait
from bot.sessions.model.table import Pause, Table
from bot.sessions.play import leaving, status
from bot.sessions.timing import deadlines


def pause(table: Table, authority: Authority) -> None:
    status.require_playing(table)
    status.pause(table, Pause.MODERATOR, authority)


def resume(table: Table, authority: Authority) -> None:
    if table.pause is Pause.CHANNEL_GONE:
        raise Refused(tr("Its channel was deleted. Give it another with `/mod move`, which also resumes it."))
    status.resume(table, authority=authority)


def nudge(table: Table, authority: Authority) -> None:
    for seat, _ in _waiting(table):
        seat.notice = Notice.NUDGE
    table.post_news(Kind.NUDGED, News(), authority)


def extend(table: Table, authority: Authority, seconds: int | None = None) -> None:
    """By a whole turn's time, unless told otherwise."""
    if table.pace.turn_time is None and table.pace.time_bank is None:
        raise Refused(tr("That game has no deadlines."))
    if (seconds := seconds or table.pace.turn_time) is None:
        raise Refused(tr("That game has only a time bank. Say how much to add, with `/mod extend time:`."))
    for seat, wait in _waiting(table):
        deadlines.extend(table, seat, wait, seconds)
    table.post_news(Kind.EXTENDED, News(number=seconds), authority)


def skip(table: Table, authority: Authority, entries: int) -> None:
    """`entries` is the length of the log that the moderator saw, so that a second tap skips nobody else."""
    waiting = [(seat, wait) for seat, wait in _waiting(table) if not wait.forced]
    if not waiting or entries != table.entries:
        raise Refused(tr("The game has just moved on, so nobody was skipped."))
    for seat, wait in waiting:
        wait.forced = Kind.SAFE_MOVE
        table.post_news(Kind.SKIPPED, News(seat.member), authority)


def end(table: Table, authority: Authority, *, scoring: bool) -> None:
    if not table.is_live:
        raise Refused(tr("That game has already ended."))
    if scoring and table.snapshot and not table.loads():
        raise Refused(
            tr("This game cannot be loaded, and so not scored. `/mod end score:False` frees its channel.")
        )
    if scoring:
        status.require_live(table)
    table.rated = False
    leaving.end_early(table, None, authority, scoring=scoring)


def void(table: Table, authority: Authority) -> None:
    if not (table.rated or table.tournament):
        raise Refused(tr("Game {number} is not rated, so there is nothing to void.", number=table.id))
    table.rated = False
    table.post_news(Kind.VOIDED, News(number=table.id), authority)


def replace(
    table: Table, authority: Authority, number: int, substitute: Member | None, *, offer: bool
) -> None:
    status.require_live(table)
    if not 0 <= number < len(table.seats):
        raise Refused(tr("That game has {seats} seats.", seats=len(table.seats)))
    if substitute and substitute.id == authority.by.id:
        raise Refused(tr("A moderator cannot give themselves a seat, since that would show them its hand."))
    seat, before = table.seats[number], table.seats[number].member
    leaving.give_seat(table, number, substitute)
    if offer and not substitute:
        seat.vacant, seat.barred = True, authority.by.id
    table.post_news(Kind.REPLACED, News(before, substitute, number=int(seat.vacant)), authority)


def move(table: Table, authority: Authority, channel: int, parent: int | None) -> None:
    if not table.is_live:
        raise Refused(tr("That game has ended."))
    if channel == table.channel:
        raise Refused(
            tr("The game is already there. Name another `channel`, or use the command in the new one.")
        )
    status.move(table, channel, parent, authority)


def _waiting(table: Table) -> list[tuple[Seat, Wait]]:
    status.require_playing(table)
    if waiting := [(seat, seat.wait) for seat in table.seats if seat.wait]:
        return waiting
    raise Refused(tr("That game is not waiting for any person."))
