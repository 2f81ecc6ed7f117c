"""Opening a table, taking and leaving seats, and starting."""

import secrets
from functools import cache
from itertools import count

from bot.catalog import GAMES
from bot.games.refusal import Refused
from bot.games.shuffle import SEED_BYTES, shuffled
from bot.sessions.moves import call_computers, require_playing
from bot.sessions.snapshots import encode
from bot.sessions.table import Chore, Member, Seat, Status, Table


@cache
def shipped_edition(game: str) -> bytes:
    return GAMES[game].rules.pack_edition()


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def new_table(game: str, guild: int, channel: int, host: Member, now: float) -> Table:
    table = Table(
        game=game,
        edition=shipped_edition(game),
        guild=guild,
        channel=channel,
        host=host.id,
        seed=new_seed(),
        created=now,
        now=now,
    )
    join(table, host)
    return table


def join(table: Table, member: Member) -> None:
    _require_lobby(table)
    if member.id in table.people:
        raise Refused("You already have a seat at this table.")
    _add(table, Seat(member.name, user=member.id))


def add_computer(table: Table, member: Member, level: str) -> None:
    _require_lobby(table)
    _require_host(table, member, "add a computer")
    taken = {seat.name for seat in table.seats}
    _add(table, Seat(next(name for n in count(1) if (name := f"Computer {n}") not in taken), level=level))


def remove_computer(table: Table, member: Member) -> None:
    _require_lobby(table)
    _require_host(table, member, "remove a computer")
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise Refused("There is no computer at this table.")
    table.seats.remove(computers[-1])
    table.schedule(Chore.LOBBY)


def switch_variant(table: Table, member: Member, key: str) -> None:
    _require_lobby(table)
    variant = next((variant for variant in table.kind.rules.VARIANTS if variant.key == key), None)
    if variant is None:
        raise Refused(f"{table.kind.title} has no such variant.")
    if not variant.per_seat:
        _require_host(table, member, "choose the table's variants")
    holder = table.seats[table.seat_of(member.id)] if variant.per_seat else table
    others = [other for other in holder.variants if other not in (key, variant.excludes)]
    holder.variants = others if key in holder.variants else [*others, key]
    table.schedule(Chore.LOBBY)


def leave(table: Table, member: Member) -> None:
    if table.status is Status.PLAYING:
        raise Refused("The game has started. To leave it, use `/game resign`.")
    _require_lobby(table)
    del table.seats[table.seat_of(member.id)]
    if not table.people:
        table.status = Status.CANCELLED
    pass_on_host(table)
    table.schedule(Chore.LOBBY)


def start(table: Table, member: Member) -> None:
    _require_lobby(table)
    _require_host(table, member, "start the game")
    rules = table.kind.rules
    if len(table.seats) not in rules.SEATS:
        raise Refused(
            f"The game needs {rules.SEATS[0]} players. Wait for someone to join, or add a computer."
        )
    table.seats = shuffled(table.seats, table.seed, "seats")
    table.snapshot = encode(table.first_state())
    table.status = Status.PLAYING
    table.schedule(Chore.LOBBY)
    table.announce()
    call_computers(table)


def close(table: Table, member: Member) -> None:
    _require_lobby(table)
    _require_host(table, member, "cancel the game")
    table.status = Status.CANCELLED
    table.schedule(Chore.LOBBY)


def pass_on_host(table: Table) -> None:
    if table.people and table.host not in table.people:
        table.host = table.people[0]


def _add(table: Table, seat: Seat) -> None:
    if len(table.seats) >= table.kind.rules.SEATS[-1]:
        raise Refused(f"The table is full: it seats {len(table.seats)}.")
    table.seats.append(seat)
    table.schedule(Chore.LOBBY)


def _require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        require_playing(table)
        raise Refused("The game has already started.")


def _require_host(table: Table, member: Member, deed: str) -> None:
    if member.id != table.host:
        raise Refused(f"Only the host can {deed}.")
