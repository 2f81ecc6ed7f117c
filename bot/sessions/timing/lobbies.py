"""What happens to a lobby because time passes, and when its pings and its card are due."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from bot.sessions.model.lobby import Call
from bot.sessions.model.pace import DAY
from bot.sessions.model.table import JobKind, Status, Table
from bot.sessions.play import lobby, status

# Each of the last two is a whole day, so that nobody's quiet hours can hide the ping that begins it.
_WARNED_AFTER, _LAPSES_AFTER_WARNING, _HOST_HAS = 2 * DAY, DAY, DAY


def lapses_at(table: Table) -> float:
    return (table.warned or table.active + _WARNED_AFTER) + _LAPSES_AFTER_WARNING


def keep_lobby(table: Table) -> None:
    """Drop what no longer holds, and time the host."""
    own = table.lobby
    own.calls = {user: call for user, call in own.calls.items() if _holds(table, user, call)}
    if table.status is not Status.LOBBY:
        own.invitations, own.asked, own.removed, own.host_told, own.ready_since = [], [], [], [], None
        return
    waits = lobby.can_start(table) and len(table.people) > 1 and not (own.size or own.invitations)
    own.ready_since = (own.ready_since or table.now) if waits else None


def timers(table: Table) -> Iterator[tuple[float | None, Callable[[], None]]]:
    if table.damage:  # what the others do could not be saved or shown
        yield lapses_at(table), partial(_lapse, table)
        return
    for invitation in table.lobby.invitations:
        yield invitation.until, partial(lobby.release, table, invitation.user)
    yield table.lobby.starts_at, partial(lobby.begin, table)
    yield from _host_timer(table)
    if table.warned is None:
        yield table.active + _WARNED_AFTER, partial(_warn, table)
    else:
        yield lapses_at(table), partial(_lapse, table)


def calls_ready(table: Table) -> dict[int, Call]:
    return {user: call for user, call in table.lobby.calls.items() if _awake_from(table, user) <= table.now}


def next_call(table: Table) -> float | None:
    if not table.lobby.calls or _held_back(table):
        return None
    return min(_awake_from(table, user) for user in table.lobby.calls)


def delivered(table: Table, calls: Mapping[int, Call]) -> None:
    for user, call in calls.items():
        if table.lobby.calls.get(user) is call:
            del table.lobby.calls[user]
        if user == table.host and call not in table.lobby.host_told:
            table.lobby.host_told.append(call)


def card_state(table: Table) -> str:
    """All that a card shows and that can change."""
    return f"{table.status} {table.channel} {len(table.seats)} {table.free_seats} {table.lobby.starts_at}"


def next_card(table: Table) -> float | None:
    card = table.lobby.card
    return table.now if card and card.shows != card_state(table) and not _held_back(table) else None


def _held_back(table: Table) -> bool:
    """Behind the lobby's own message, so that they are merged as its edits are."""
    return JobKind.LOBBY in table.jobs or bool(table.damage)


def _awake_from(table: Table, user: int) -> float:
    return table.preferences_of_user(user).awake_from(table.now)


def _holds(table: Table, user: int, call: Call) -> bool:
    if call is Call.REMOVED:
        return table.status in (Status.LOBBY, Status.PLAYING) and user not in (
            *table.people,
            *table.lobby.invited,
        )
    if table.status is not Status.LOBBY:
        return False
    if call is Call.INVITED:
        return user in table.lobby.invited
    if call is Call.LAPSING:
        return user in table.people and table.warned is not None
    if call is Call.UNTAKEN:
        return user == table.host and table.free_seats > 0
    return user == table.host and (call is Call.HOST or lobby.can_start(table))


def _host_timer(table: Table) -> Iterator[tuple[float, Callable[[], None]]]:
    """From a host who is away at once. From a silent one only down the list, so that it comes to an end."""
    present = [seat.user for seat in table.seats if seat.user and seat.present]
    if present and table.host not in present:
        yield table.now, partial(lobby.make_host, table, present[0])
    elif present and table.lobby.ready_since and (later := present[present.index(table.host) + 1 :]):
        yield table.lobby.ready_since + _HOST_HAS, partial(lobby.make_host, table, later[0])


def _warn(table: Table) -> None:
    table.warned = table.now
    table.lobby.calls |= dict.fromkeys(table.people, Call.LAPSING)


def _lapse(table: Table) -> None:
    table.lobby.lapsed = True
    status.cancel(table)
