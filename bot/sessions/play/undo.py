"""Taking moves back: a player's undo, and a moderator's rewind."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.catalog import State
from bot.games.refusal import Refused
from bot.i18n import tr
from bot.i18n.formats import listed
from bot.sessions.gate import Gate
from bot.sessions.model.log import Authority, Entry, Kind, Member, News
from bot.sessions.model.pace import OnTimeout
from bot.sessions.model.seat import Seat, Wait
from bot.sessions.model.snapshots import FORMAT
from bot.sessions.model.table import Pause, Status, Table
from bot.sessions.play import repairs, status
from bot.sessions.play.moves import is_measured, sync_from_state
from bot.sessions.play.replay import standing_moves, state_after
from bot.sessions.timing.deadlines import deadline, new_wait


class Rewind(NamedTuple):
    state: State
    moves: int  # how many it takes back
    back_to: int


async def undo(gate: Gate, seen: Table, member: Member) -> Table:
    """It buys nobody time: each clock goes on from where it was."""
    moves = standing_moves(await gate.store.tables.whole_log(seen))
    _require_own_last_move(seen, member, moves)
    state = await state_after(seen, moves[:-1])
    if hidden := revealed_since(seen, state):
        raise Refused(tr("That move revealed {hidden}, so it cannot be undone.", hidden=hidden))
    async with gate.change(seen.id) as table:
        status.require_playing(table)
        seat = table.seats[table.seat_of(member.id)]
        same_turn = table.game.rules.turn(state) == table.game.rules.turn(table.state)
        waits = [other.wait if same_turn else None for other in table.seats]
        own = seat.wait if same_turn and seat.wait else _reopened(table, seat, handed_over=not same_turn)
        if own is seat.last_wait and is_measured(table, own, moves[-1].kind):
            del seat.turn_times[-1:]
        _restore(table, seen.entries, state)
        for other, wait in zip(table.seats, waits, strict=True):
            other.wait = own if other is seat else wait
        seat.drop_plan()  # or it would make the move again
        table.post_news(Kind.UNDONE, News(member, back_to=moves[-1].number - 1))
    return table


async def prepare_rewind(gate: Gate, table: Table, turn: int) -> Rewind:
    moves = await repairs.moves_to_rewind(gate.store, table, turn)
    if all(move.turn != turn for move in moves):
        raise Refused(
            tr("No move was made in turn {turn}. Leave `turn` out to choose from a list.", turn=turn)
        )
    kept = [move for move in moves if move.turn < turn]
    return Rewind(await state_after(table, kept), len(moves) - len(kept), kept[-1].number if kept else 0)


def rewind(table: Table, authority: Authority, entries: int, prepared: Rewind) -> None:
    """This also repairs a game whose snapshot will not load."""
    status.require_live(table)
    _restore(table, entries, prepared.state)
    table.rated = False
    for seat in table.seats:
        seat.drop_plan()
    news = News(number=table.game.rules.turn(prepared.state), back_to=prepared.back_to)
    table.post_news(Kind.REWOUND, news, authority)
    if table.pause is Pause.DAMAGED and table.status is Status.PAUSED:
        status.resume(table)


def revealed_since(table: Table, earlier: State) -> str:
    return listed(
        [table.game.text.HIDDEN[kind]() for kind in table.game.rules.revealed(earlier, table.state)]
    )


def _require_own_last_move(table: Table, member: Member, moves: Sequence[Entry]) -> None:
    status.require_playing(table)
    number = table.seat_of(member.id)
    if (seat := table.seats[number]).away:
        raise Refused(tr("You are away, so nothing can be undone. Come back first, with `/away until:back`."))
    if not any(move.seat == number and seat.holder_at(move.number).user == member.id for move in moves):
        raise Refused(tr("You have no move to undo."))
    last = moves[-1]
    if table.game.rules.actors(table.codec.events(last.events or b"")) - {number} or last.seat != number:
        raise Refused(tr("Someone else has acted since your last move, so it cannot be undone."))
    if last.kind not in (Kind.PERSON, Kind.PLAN) or seat.holder_at(last.number).user != member.id:
        raise Refused(tr("That move was made for you, so it cannot be undone."))


def _restore(table: Table, entries: int, state: State) -> None:
    """Go back to a state that was worked out when the log had this many entries."""
    if table.entries != entries:
        raise Refused(tr("The game has just moved on, so nothing was taken back."))
    table.state, table.format, table.damage = state, FORMAT, {}
    for seat in table.seats:
        seat.prompt += 1
    sync_from_state(table, new_turn=True)
    table.mark_active()


def _reopened(table: Table, seat: Seat, *, handed_over: bool) -> Wait:
    """The wait that the seat's move had ended. A hand-over pings someone, so a turn has one undo of it."""
    wait = seat.last_wait or new_wait(table, seat)
    if handed_over and wait.undone:
        raise Refused(tr("You have already taken this turn back once, so this move stands."))
    end = deadline(table, wait)
    if end is not None and end <= table.now and table.pace.on_timeout is not OnTimeout.REMIND:
        raise Refused(tr("Your time for that turn has run out, so the move stands."))
    wait.undone |= handed_over
    wait.told, seat.carried = table.now, wait.carried
    seat.ballot, wait.ballot = wait.ballot, None
    return wait
