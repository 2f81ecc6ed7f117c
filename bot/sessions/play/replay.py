"""Playing a game's log again, to undo, rewind or watch it."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.games.refusal import Refused
from bot.i18n.formats import listed
from bot.sessions.model.log import Entry, Kind, Member, taken_back
from bot.sessions.model.pace import OnTimeout
from bot.sessions.model.seat import Seat, Wait
from bot.sessions.model.snapshots import FORMAT, encode
from bot.sessions.model.table import Table
from bot.sessions.play.moves import require_playing, sync_from_state
from bot.sessions.timing.deadlines import deadline, new_wait


def standing_moves(entries: Sequence[Entry]) -> list[Entry]:
    """The moves of a whole log that were not taken back."""
    undone = taken_back(entries)
    return [entry for entry in entries if entry.events is not None and entry.number not in undone]


def replayed(table: Table, moves: Sequence[Entry]) -> Iterator[Any]:
    """The state before the first move and after each. It is one object, changed in place."""
    rules, state = table.game.rules, table.first_state()
    yield state
    for move in moves:
        try:
            fits = (
                encode(rules.apply(state, move.seat or 0, table.codec.action(move.action or b"")))
                == move.events
            )
        except Refused:
            fits = False
        if not fits:
            raise Refused("This game's moves were made under earlier rules, and cannot be played again.")
        yield state


def state_after(table: Table, moves: Sequence[Entry]) -> Any:
    *_, state = replayed(table, moves)
    return state


def before_my_last_move(table: Table, member: Member, moves: Sequence[Entry]) -> Any:
    """The state that an undo goes back to, if one is allowed."""
    require_playing(table)
    rules, seat = table.game.rules, table.seat_of(member.id)
    if table.seats[seat].away:
        raise Refused("You are away, so nothing can be undone. Come back first, with `/away until:back`.")
    if all(move.seat != seat for move in moves):
        raise Refused("You have no move to undo.")
    last = moves[-1]
    if rules.actors(table.codec.events(last.events or b"")) - {seat} or last.seat != seat:
        raise Refused("Someone else has acted since your last move, so it cannot be undone.")
    if table.seats[seat].holder_at(last.number).user != member.id:
        raise Refused("You have no move to undo.")
    if last.kind not in (Kind.PERSON, Kind.PLAN):
        raise Refused("That move was made for you, so it cannot be undone.")
    state = state_after(table, moves[:-1])
    if seen := rules.revealed(state, table.state):
        hidden = listed([table.game.text.HIDDEN[kind]() for kind in seen])
        raise Refused(f"That move revealed {hidden}, so it cannot be undone.")
    return state


def restore(table: Table, entries: int, state: Any) -> None:
    """Go back to a state that was worked out when the log had this many entries."""
    if table.entries != entries:
        raise Refused("The game has just moved on, so nothing was taken back.")
    table.state, table.format = state, FORMAT
    for seat in table.seats:
        seat.prompt += 1
    sync_from_state(table, new_turn=True)
    table.mark_active()


def undo(table: Table, member: Member, entries: int, move: Entry, state: Any) -> None:
    """It buys nobody time: each clock goes on from where it was."""
    require_playing(table)
    seat = table.seats[table.seat_of(member.id)]
    same_turn = table.game.rules.turn(state) == table.game.rules.turn(table.state)
    waits = [other.wait if same_turn else None for other in table.seats]
    own = seat.wait if same_turn and seat.wait else _reopened(table, seat, handed_over=not same_turn)
    restore(table, entries, state)
    for other, wait in zip(table.seats, waits, strict=True):
        other.wait = own if other is seat else wait
    seat.drop_plan()  # or it would make the move again
    table.tell(Kind.UNDONE, member, back_to=move.number - 1)


def _reopened(table: Table, seat: Seat, *, handed_over: bool) -> Wait:
    """The wait that the seat's move had ended. A hand-over pings someone, so a turn has one undo of it."""
    wait = seat.last_wait or new_wait(table, seat)
    if handed_over and wait.undone:
        raise Refused("You have already taken this turn back once, so this move stands.")
    end = deadline(table, wait)
    if end is not None and end <= table.now and table.pace.on_timeout is not OnTimeout.REMIND:
        raise Refused("Your time for that turn has run out, so the move stands.")
    wait.undone |= handed_over
    wait.told, seat.carried = table.now, wait.carried
    return wait
