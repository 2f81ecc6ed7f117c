"""The jobs that write in a channel: its lobby, and a post for each finished turn or piece of news."""

from collections.abc import Sequence

from bot.discord_ui.delivery import pings
from bot.discord_ui.delivery.sending import Sender, mark_of
from bot.discord_ui.messages import public
from bot.discord_ui.messages.lobby import lobby_screen
from bot.discord_ui.messages.log import latest, log_lines
from bot.discord_ui.messages.screen import Part, Screen
from bot.i18n import tr
from bot.sessions.gate import Gate
from bot.sessions.model.log import Entry, Kind
from bot.sessions.model.table import JobKind, Pause, Status, Table, TableJob
from bot.sessions.records.exports import seed_hash
from bot.sessions.timing import notices
from bot.sessions.timing.deadlines import restart_unposted_clocks

_MOST_LINES = 24
_CHANGES_THE_BOARD = (Kind.UNDONE, Kind.REWOUND, Kind.MOVED, Kind.SCORED, Kind.RESUMED)


async def post_lobby(sender: Sender, gate: Gate, table: Table, job: TableJob) -> None:
    screen, message = lobby_screen(table), table.lobby_message
    if not (message and await sender.edit(table.channel, message, screen)) and table.status is Status.LOBBY:
        message = (await sender.send(table.channel, screen, job.nonce)).id
    async with gate.change(table.id) as current:
        current.lobby_message = message if current.channel == table.channel else None
        current.finish(JobKind.LOBBY, job)


async def post_turn(sender: Sender, gate: Gate, table: Table, job: TableJob) -> None:
    if job.failures:
        restart_unposted_clocks(table)
    entries = await gate.store.tables.entries(table, table.posted or 0, table.announced)
    called = {
        n: notice for n, notice in notices.ready(table).items() if not notices.by_dm(table, table.seats[n])
    }
    foot = [
        pings.ping_lines(table, called),
        public.awaited(table, tuple(called)) if table.status is Status.PLAYING else "",
    ]
    screen = Screen([*_body(table, entries), "\n".join(filter(None, foot)), *public.buttons(table)])
    message = await sender.send(table.channel, screen, job.nonce, pings.users(table, called), table.announced)

    # Discord may have answered with an earlier attempt that we never heard back from, which covered less.
    covered = table.announced if (mark := mark_of(message)) is None else mark
    async with gate.change(table.id) as current:
        notices.posted(current, table, job, covered, list(called))


def _body(table: Table, entries: Sequence[Entry]) -> list[Part]:
    moved = any(entry.news is None or entry.kind in _CHANGES_THE_BOARD for entry in entries)
    unplayable = table.snapshot is None or table.status is Status.CANCELLED or table.pause is Pause.DAMAGED
    first = table.posted is None
    if unplayable or not (moved or first):
        return [latest(log_lines(table, [entry for entry in entries if entry.news]), _MOST_LINES)]
    parts = public.board_parts(table, latest(log_lines(table, entries), _MOST_LINES))
    if first:
        parts.append(
            "-# "
            + tr(
                "Game {number}. SHA-256 of the seed of its shuffles: `{hash}`",
                number=table.id,
                hash=seed_hash(table.seed),
            )
        )
    return parts
