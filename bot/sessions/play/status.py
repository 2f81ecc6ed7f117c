"""A table's status: what each one allows, and every change of it."""

from collections.abc import Callable

from bot.games.interface import Result
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.log import Authority, Kind, Member, News
from bot.sessions.model.results import places
from bot.sessions.model.seat import Notice
from bot.sessions.model.table import Damaged, JobKind, Pause, Status, Table
from bot.sessions.text import PAUSED

CHANNEL_FAULTS = (Pause.CHANNEL_GONE, Pause.LOCKED, Pause.FORBIDDEN, Pause.REJECTED)


def require_live(table: Table) -> None:
    """The game has started, and has not ended."""
    if "seats" in table.damage:  # no change to them could be saved
        raise Damaged(table)
    if table.status is Status.LOBBY:
        raise Refused(tr("The game has not started yet."))
    if table.status is Status.FINISHED:
        raise Refused(tr("That game is over."))
    if table.status is Status.CANCELLED:
        raise Refused(tr("That game was cancelled."))


def require_playing(table: Table) -> None:
    require_live(table)
    if table.status is Status.SHELVED:
        raise Refused(tr("That game was shelved. `/game resume` brings it back."))
    if table.pause is Pause.DAMAGED:
        raise Damaged(table)
    if table.pause:
        command = "/mod resume" if table.pause is Pause.MODERATOR else "/game resume"
        raise Refused(" ".join([PAUSED[table.pause](), tr("`{command}` starts it again.", command=command)]))


def play(table: Table) -> None:
    _change(table, Status.PLAYING)
    table.mark_active()


def pause(table: Table, why: Pause, authority: Authority | None = None) -> None:
    """Only damage changes a game that is not running. Otherwise the first cause stands."""
    if why is Pause.DAMAGED:
        table.loads()  # to learn which columns must be left alone
        if stop_as_damaged(table) or table.pause_is_new:
            table.pause_is_new = False
            table.post_news(Kind.PAUSED, News(code=why))
    elif table.status is Status.PLAYING:
        _change(table, Status.PAUSED, why)
        table.post_news(Kind.PAUSED, News(code=why), authority)


def stop_as_damaged(table: Table) -> bool:
    """Returns whether it was running. A lobby stays one, and a game with no channel still says so."""
    running = table.status is Status.PLAYING or (table.status is Status.LOBBY and table.snapshot is not None)
    table.status = Status.PAUSED if running else table.status
    if table.status in (Status.PAUSED, Status.SHELVED) and table.pause is not Pause.CHANNEL_GONE:
        table.pause = Pause.DAMAGED
    return running


def lose_channel(table: Table, why: Pause) -> None:
    """A lobby holds nothing worth keeping."""
    if table.status is Status.LOBBY:
        cancel(table)
        table.jobs.clear()
    pause(table, why)


def move(table: Table, channel: int, parent: int | None, authority: Authority | None = None) -> None:
    """A game that only its channel held up goes on."""
    table.channel, table.parent, table.lobby_message = channel, parent, None
    table.jobs.pop(JobKind.POST, None)  # its nonce belongs to the old channel
    table.post_news(Kind.MOVED, News(number=channel), authority)
    if table.status is Status.LOBBY:
        table.schedule(JobKind.LOBBY)
    elif table.pause in CHANNEL_FAULTS and table.loads():
        play(table)
    elif table.pause in CHANNEL_FAULTS:
        table.pause = Pause.DAMAGED


def resume(table: Table, player: Member | None = None, authority: Authority | None = None) -> None:
    """Everyone who is awaited gets a whole turn's time, and whatever moderators had added to it."""
    require_live(table)
    if table.status is Status.PLAYING:
        raise Refused(tr("The game is not paused."))
    _ = table.state  # a game that will not load stays paused
    play(table)
    for seat in table.seats:
        seat.timeouts = 0
    table.post_news(Kind.RESUMED, News(player), authority)


def resume_by_player(table: Table, member: Member, channel: int, parent: int | None) -> None:
    table.seat_of(member.id)
    if table.pause is Pause.DAMAGED:
        raise Damaged(table)
    if table.pause is Pause.MODERATOR:
        raise Refused(tr("A moderator paused this game, so a moderator must resume it."))
    if not table.has_channel:
        table.channel, table.parent = channel, parent
    resume(table, member)


def shelve(table: Table) -> None:
    _change(table, Status.SHELVED, table.pause)
    table.warned = None
    table.post_news(Kind.SHELVED, News())


def finish(table: Table, result: Result) -> None:
    ranked = places(result, [seat.abandoned for seat in table.seats])
    for seat, score, place in zip(table.seats, result.scores, ranked, strict=True):
        seat.score, seat.place, seat.notice = score, place, Notice.OVER if seat.user else seat.notice
    _change(table, Status.FINISHED)


def cancel(table: Table) -> None:
    table.rated = False
    for seat in table.seats:
        seat.turn_times = []
    _change(table, Status.CANCELLED)


def _change(table: Table, status: Status, why: Pause | None = None) -> None:
    if table.status is Status.LOBBY:
        table.schedule(JobKind.LOBBY)
    table.status, table.pause = status, why
    if not table.is_live:
        for hook in _ON_END:
            hook(table)


def _note_the_time(table: Table) -> None:
    if table.snapshot:  # a lobby keeps its own, which tells whether it lapsed
        table.active = table.now


def _release_seats(table: Table) -> None:
    for seat in table.seats:
        seat.awaited, seat.plan, seat.away, seat.plan_reports, seat.forgotten = False, None, None, [], []


# What follows from an ending, in the table itself. Records follow in `records.results`.
_ON_END: tuple[Callable[[Table], None], ...] = (_note_the_time, _release_seats)
