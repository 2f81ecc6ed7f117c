"""Opening a table, taking and leaving seats, and starting."""

import secrets
from itertools import count

from bot.catalog import DEFAULT_LEVEL
from bot.games.refusal import Illegal, Refused
from bot.games.shuffle import SEED_BYTES, shuffled
from bot.sessions.model.log import Member
from bot.sessions.model.pace import Pace
from bot.sessions.model.seat import Seat
from bot.sessions.model.table import JobKind, Status, Table
from bot.sessions.play.moves import require_live, sync_from_state


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def new_table(
    game: str, edition: bytes, pace: Pace, guild: int, channel: int, host: Member, now: float
) -> Table:
    table = Table(
        key=game,
        edition=edition,
        pace=pace,
        guild=guild,
        channel=channel,
        host=host.id,
        seed=new_seed(),
        active=now,
        now=now,
    )
    join(table, host)
    return table


def rematch(old: Table, channel: int, host: Member) -> Table:
    """The same game, map, pace, variants and computers. The other people join for themselves."""
    table = new_table(old.key, old.edition, old.pace, old.guild, channel, host, old.now)
    table.variants = old.variants
    for seat in old.seats:
        if seat.starter.user is None:
            add_computer(table, host, seat.level or DEFAULT_LEVEL)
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
    table.schedule(JobKind.LOBBY)


def switch_variant(table: Table, member: Member, key: str) -> None:
    _require_lobby(table)
    variant = next((variant for variant in table.game.rules.VARIANTS if variant.key == key), None)
    if variant is None:
        raise Refused(f"{table.game.title} has no such variant.")
    if not variant.per_seat:
        _require_host(table, member, "choose the table's variants")
    holder = table.seats[table.seat_of(member.id)] if variant.per_seat else table
    others = [other for other in holder.variants if other not in (key, variant.excludes)]
    holder.variants = others if key in holder.variants else [*others, key]
    table.schedule(JobKind.LOBBY)


def leave(table: Table, member: Member) -> None:
    if table.status is Status.PLAYING:
        raise Refused("The game has started. To leave it, use `/game resign`.")
    _require_lobby(table)
    del table.seats[table.seat_of(member.id)]
    if not table.people:
        table.status = Status.CANCELLED
    pass_on_host(table)
    table.schedule(JobKind.LOBBY)


def start(table: Table, member: Member) -> None:
    _require_lobby(table)
    _require_host(table, member, "start the game")
    rules = table.game.rules
    if len(table.seats) not in rules.SEATS:
        raise Refused(
            f"The game needs {rules.SEATS[0]} players. Wait for someone to join, or add a computer."
        )
    for place, seat in enumerate(table.seats):
        seat.joined = place
    table.seats = shuffled(table.seats, table.seed, "seats")
    try:
        table.state, table.status = table.first_state(), Status.PLAYING
    except Illegal as illegal:
        raise Refused(table.game.text.why_no_setup(illegal, len(table.seats))) from illegal
    table.rated = len(table.people) > 1
    sync_from_state(table, new_turn=True)
    table.mark_active()
    table.schedule(JobKind.LOBBY)
    table.announce()


def close(table: Table, member: Member) -> None:
    _require_lobby(table)
    _require_host(table, member, "cancel the game")
    table.status = Status.CANCELLED
    table.schedule(JobKind.LOBBY)


def pass_on_host(table: Table) -> None:
    if table.host not in table.people:
        table.host = next(iter(table.people), 0)


def _add(table: Table, seat: Seat) -> None:
    if len(table.seats) >= table.game.rules.SEATS[-1]:
        raise Refused(f"The table is full: it seats {len(table.seats)}.")
    table.seats.append(seat)
    table.mark_active()
    table.schedule(JobKind.LOBBY)


def _require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        require_live(table)
        raise Refused("The game has already started.")


def _require_host(table: Table, member: Member, act: str) -> None:
    if member.id != table.host:
        raise Refused(f"Only the host can {act}.")
