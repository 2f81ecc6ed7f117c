"""From rows to values. A damaged value gets a stand-in, so that it spoils nothing read with it."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar, get_origin

import msgspec
from msgspec.json import Decoder

from bot.catalog import GAMES
from bot.games.variants import all_known
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.log import MOVES, Entry, Kind, News, unreadable
from bot.sessions.model.pace import Pace
from bot.sessions.model.preferences import USUAL, Preferences
from bot.sessions.model.seat import Seat
from bot.sessions.model.table import Pause, Status, Table
from bot.sessions.play.status import stop_as_damaged
from bot.sessions.records.ratings import Record
from bot.sessions.timing.deadlines import give_back, keep_waits

log = logging.getLogger(__name__)

T = TypeVar("T")
Row = dict[str, Any]

_TYPES = {field.name: field.type for field in msgspec.structs.fields(Table)}
JSON_COLUMNS = {
    column: Decoder(_TYPES[column]).decode for column in ("pace", "variants", "seats", "lobby", "jobs")
}
_RECORD_TYPES = {field.name: field.type for field in msgspec.structs.fields(Record)}
_NEWS = Decoder(News).decode


class _Player(NamedTuple):
    user: int
    live: int
    preferences: str  # these two are in hex, and empty if there are none
    name: str


_PLAYERS = Decoder(list[_Player]).decode


def table_from(row: Row, now: float) -> Table:
    players = _PLAYERS(row["players"])
    names = {each.user: bytes.fromhex(each.name).decode(errors="replace") for each in players if each.name}
    seated = [each.user for each in players if each.live]
    try:
        values = row | {column: decode(row[column]) for column, decode in JSON_COLUMNS.items()}
        table = _converted(values | {"now": now}, Table)
    except DAMAGE:
        table = _salvaged(row, now, live=bool(seated))
    table.damage = dict(_misfits(table, row, seated)) | table.damage
    table.preferences = {each.user: _preferences(each.preferences) for each in players if each.preferences}
    if table.status in (Status.LOBBY, Status.CANCELLED):
        table.loads()  # nothing else would, before it is saved again
    if table.damage or table.pause is Pause.DAMAGED:
        _stop(table, row, [Seat(names.get(user, "?"), user) for user in seated])
    for _, began, ended in sorted(msgspec.json.decode(row["outages"])):
        give_back(table, began, ended)
    table.last_outage = row["latest_outage"]
    for seat in table.seats if names else ():
        seat.rename(names)
    return table


def record_from(row: Row) -> Record:
    return salvaged_record(row)[0]


def salvaged_record(row: Row) -> tuple[Record, bool]:
    """A damaged figure starts afresh. Returns also whether there was one."""
    values: Row = {}
    for name, kind in _RECORD_TYPES.items():
        with suppress(*DAMAGE):
            values[name] = _converted(
                msgspec.json.decode(row[name]) if get_origin(kind) is list else row[name], kind
            )
    stand_ins: Row = {"user": 0, "name": "?"}
    return Record(**stand_ins | values), len(values) < len(_RECORD_TYPES)


def entry_from(row: Row) -> Entry:
    """Its action and events are decoded by whoever uses them."""
    with suppress(*DAMAGE):
        entry = msgspec.convert(row | {"news": news_from(row["news"])}, Entry, builtin_types=(bytes,))
        is_move = entry.kind in MOVES
        if is_move == (entry.news is None) == (entry.events is not None) == (entry.seat is not None):
            return entry
    return unreadable(row["number"])


def news_from(stored: str | bytes | None) -> News | None:
    return None if stored is None else _NEWS(stored)


def kind_and_news_from(row: Row) -> tuple[Kind, News]:
    with suppress(*DAMAGE):
        return Kind(row["kind"]), _NEWS(row["news"])
    return Kind.UNREADABLE, News()


def or_default(stored: str | bytes, default: T) -> T:
    """For preferences and settings. The row stays as it is until its owner next saves."""
    try:
        return msgspec.json.decode(stored, type=type(default))
    except DAMAGE as error:
        log.warning("Stored %s cannot be read, so the defaults apply: %s", type(default).__name__, error)
        return default


def is_readable(stored: str | bytes, kind: type[object]) -> bool:
    try:
        msgspec.json.decode(stored, type=kind)
    except DAMAGE:
        return False
    return True


@lru_cache(32)
def fits_digest(content: object, digest: object) -> bool:
    return isinstance(content, bytes) and sha256(content).digest() == digest


@lru_cache(1024)
def _preferences(in_hex: str) -> Preferences:
    return or_default(bytes.fromhex(in_hex), USUAL)


def _converted(value: object, kind: type[T]) -> T:
    return msgspec.convert(value, kind, strict=False, builtin_types=(bytes,))  # not strict, for 0 and 1


def _salvaged(row: Row, now: float, *, live: bool) -> Table:
    """Column by column."""
    values: Row = {"key": "", "edition": b"", "guild": 0, "channel": 0, "host": 0, "seed": b""}
    values |= {"active": now, "due": now, "pace": Pace(), "now": now}
    damage = {}
    for column in _TYPES.keys() & row.keys():
        try:
            decode = JSON_COLUMNS.get(column)
            values[column] = decode(row[column]) if decode else _converted(row[column], _TYPES[column])
        except DAMAGE as error:
            damage[column] = str(error)
    if "status" in damage:  # shelved, since its channel may have another game by now
        ended = Status.FINISHED if any(seat.place for seat in values.get("seats", ())) else Status.CANCELLED
        values["status"] = Status.SHELVED if live and values.get("snapshot") else ended
    return Table(**values, damage=damage)


def _misfits(table: Table, row: Row, seated: list[int]) -> Iterator[tuple[str, str]]:
    """Values that can be read, but cannot be right."""
    if table.key not in GAMES:
        yield "key", "there is no such game"
        table.key = next(iter(GAMES))  # something has to stand in its title
    if not fits_digest(table.edition, row["digest"]):
        yield "edition", "it is missing, or does not fit its digest"
    game, status, seats = table.game, table.status, table.seats
    if table.variants and not all_known(table.variants, game.rules.VARIANTS, per_seat=False):
        yield "variants", "there is no such variant"
    for seat in seats:
        known = not seat.variants or all_known(seat.variants, game.rules.VARIANTS, per_seat=True)
        if not known or (seat.level is not None and seat.level not in game.opponents):
            yield "seats", "there is no such level or variant"
    if (table.snapshot and len(seats) not in game.rules.SEATS) or not set(seated).issubset(table.people):
        yield "seats", "they are not those of its players"
    if table.snapshot is None and status not in (Status.LOBBY, Status.CANCELLED):
        yield "snapshot", "there is none"
    if table.snapshot and status is Status.LOBBY:
        yield "status", "a game that has begun is no lobby"
    if (status is Status.PLAYING and table.pause) or (status is Status.PAUSED and not table.pause):
        yield "pause", "it does not fit the status"
    if row["last_entry"] > table.entries:
        yield "entries", "the log is longer"
        table.entries = int(row["last_entry"])
    if max(table.announced, table.posted or 0) > table.entries:
        yield "announced", "the log is shorter"
        table.announced, table.posted = table.entries, min(table.posted or 0, table.entries)
    if row["failing"] not in (0, 1) or not isinstance(row["stalled"], float):
        yield "stalled", "it, or `failing`, is not a number"


def _stop(table: Table, row: Row, players: list[Seat]) -> None:
    """It reads as paused at once. The gate saves and announces that when the table next passes through."""
    if table.damage and row["pause"] != Pause.DAMAGED:
        log.error("Game %s cannot be loaded: %s", table.id, "; ".join(table.faults))
    table.pause_is_new = stop_as_damaged(table)
    if table.pause is Pause.DAMAGED:
        table.loads()  # to learn which columns must be left alone
    if "seats" in table.damage:
        table.seats = players
    keep_waits(table)
