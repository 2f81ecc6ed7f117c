"""The jobs that write in a channel: its lobby, and a post for each turn or piece of news."""

from collections.abc import Sequence

from bot.discord_ui.delivery import pings
from bot.discord_ui.delivery.merging import Merger
from bot.discord_ui.delivery.sending import Sender, mark_of
from bot.discord_ui.messages import public
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.lobby import lobby_screen
from bot.discord_ui.messages.log import latest, log_lines
from bot.discord_ui.messages.pings import ping_lines
from bot.discord_ui.messages.screen import Part, Screen, drawn
from bot.i18n import Template, tr
from bot.i18n.formats import lines
from bot.sessions.gate import Gate
from bot.sessions.model.hashes import published_hash
from bot.sessions.model.log import Entry, Kind
from bot.sessions.model.table import JobKind, Pause, Status, Table, TableJob
from bot.sessions.store import Store
from bot.sessions.store.posts import Post
from bot.sessions.store.timers import Timer
from bot.sessions.timing import notices
from bot.sessions.timing.deadlines import restart_unposted_clocks

_MOST_LINES = 24
_ROOM = 1400  # characters, of a post's 2,000, for what happened and the standings
_CHANGES_THE_BOARD = (Kind.UNDONE, Kind.REWOUND, Kind.MOVED, Kind.SCORED, Kind.RESUMED, Kind.RESTORED)
_BRINGS_PEOPLE = (Kind.TOOK_SEAT, Kind.REPLACED, Kind.MOVED, Kind.RESUMED)


async def post_lobby(sender: Sender, merger: Merger, gate: Gate, table: Table, job: TableJob) -> None:
    if not job.failures and (wait := merger.wait_for_lobby(table)):
        await _put_off(gate, table, JobKind.LOBBY, wait)
        return
    habits = await gate.store.people.habits(table.guild, table.people)
    screen, message = lobby_screen(table, habits), table.lobby_message
    if not (message and await sender.edit(table.channel, message, screen)) and table.status is Status.LOBBY:
        message = (await sender.show(table.channel, screen, job.nonce)).id
    async with gate.change(table.id) as current:
        current.lobby_message = message if current.channel == table.channel else None
        current.finish(JobKind.LOBBY, job)
    if table.parent and table.is_open:
        await sender.add_to_thread(table.channel, table.people)


async def post_turn(sender: Sender, merger: Merger, gate: Gate, table: Table, job: TableJob) -> None:
    entries = await gate.store.tables.entries(table, table.posted or 0, table.announced)
    if not job.failures and (wait := merger.wait_for_post(table, entries)):
        await _put_off(gate, table, JobKind.POST, wait)
        return
    restart_unposted_clocks(table)
    called = {
        n: notice for n, notice in notices.ready(table).items() if not notices.by_dm(table, table.seats[n])
    }
    waiting = public.awaited(table, tuple(called)) if table.status is Status.PLAYING else ""
    # There is always a button, since it carries the mark.
    controls = public.buttons(table) or rows([button(tr("Log"), control_id("log", table.id, 1))])
    screen = await drawn(
        gate, Screen([ping_lines(table, called), *_body(table, entries), waiting, *controls])
    )
    message = await sender.announce(
        table.channel, screen, job.nonce, pings.users(table, called), table.announced
    )

    # Discord may have answered with an earlier attempt that we never heard back from, which covered less.
    covered = table.announced if (mark := mark_of(message)) is None else mark

    async def note_board(store: Store) -> None:
        await store.posts.add(Post(message.id, table.id, table.channel, table.posted, covered))
        await store.timers.set(Timer.FOLD, table.id, gate.clock(), keep_earlier=True)

    async with gate.change(table.id, also=note_board if message.attachments else None) as current:
        notices.posted(current, table, job, covered, list(called))
    if message.attachments:
        gate.wake(gate.clock())
    if table.parent and table.is_open and any(entry.kind in _BRINGS_PEOPLE for entry in entries):
        await sender.add_to_thread(table.channel, table.people)


async def _put_off(gate: Gate, table: Table, kind: JobKind, seconds: float) -> None:
    """Unless the table has moved on, and then the job is weighed again."""
    async with gate.change(table.id) as current:
        if (current.jobs.get(kind), current.announced) == (table.jobs[kind], table.announced):
            current.jobs[kind].due = current.now + seconds


def _body(table: Table, entries: Sequence[Entry]) -> list[Part]:
    moved = any(entry.news is None or entry.kind in _CHANGES_THE_BOARD for entry in entries)
    unplayable = table.snapshot is None or table.status is Status.CANCELLED or table.pause is Pause.DAMAGED
    unplayable = unplayable or (table.status is not Status.PLAYING and not table.loads())
    first = table.posted is None
    if unplayable or not (moved or first):
        return [what_happened(table, [entry for entry in entries if entry.news])]
    heading, board, standings = public.board_parts(table)
    happened = what_happened(table, entries, _ROOM - len(standings))  # a long final score comes first
    return [lines(heading, happened), board, lines(standings, seed_line(table) if first else "")]


def what_happened(table: Table, entries: Sequence[Entry], room: int = _ROOM) -> str:
    return latest(log_lines(table, entries), _MOST_LINES, room)


def seed_line(table: Table) -> str:
    sentence = (
        Template("Game {number}. SHA-256 of the seed of its shuffles: `{hash}`")
        if table.seed_only
        else Template(
            "Game {number}. SHA-256 of its map, its variants and the seed of its shuffles: `{hash}`"
        )
    )
    return "-# " + sentence(number=table.id, hash=published_hash(table))
