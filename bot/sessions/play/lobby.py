"""Opening a table, taking and leaving seats, and starting."""

import secrets
from itertools import count

from bot.catalog import DEFAULT_LEVEL
from bot.games.refusal import Refused
from bot.games.shuffle import SEED_BYTES, shuffled
from bot.i18n import tr
from bot.sessions.model.hashes import SEED_MARK
from bot.sessions.model.log import Member
from bot.sessions.model.pace import Pace
from bot.sessions.model.seat import Seat
from bot.sessions.model.table import JobKind, Status, Table
from bot.sessions.play import status
from bot.sessions.play.moves import sync_from_state


def new_seed() -> bytes:
    return SEED_MARK + secrets.token_bytes(SEED_BYTES - len(SEED_MARK))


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
        raise Refused(tr("You already have a seat at this table."))
    _add(table, Seat(member.name, user=member.id))


def add_computer(table: Table, member: Member, level: str) -> None:
    _require_lobby(table)
    _require_host(table, member, tr("Only the host can add a computer."))
    taken = {seat.name for seat in table.seats if seat.level}
    _add(table, Seat(next(str(n) for n in count(1) if str(n) not in taken), level=level))


def remove_computer(table: Table, member: Member) -> None:
    _require_lobby(table)
    _require_host(table, member, tr("Only the host can remove a computer."))
    computers = [seat for seat in table.seats if seat.level]
    if not computers:
        raise Refused(tr("There is no computer at this table."))
    table.seats.remove(computers[-1])
    table.schedule(JobKind.LOBBY)


def switch_variant(table: Table, member: Member, key: str) -> None:
    _require_lobby(table)
    variant = next((variant for variant in table.game.rules.VARIANTS if variant.key == key), None)
    if variant is None:
        raise Refused(tr("{game} has no such variant.", game=table.game.title))
    if not variant.per_seat:
        _require_host(table, member, tr("Only the host can choose the table's variants."))
    holder = table.seats[table.seat_of(member.id)] if variant.per_seat else table
    others = [other for other in holder.variants if other not in (key, variant.excludes)]
    holder.variants = others if key in holder.variants else [*others, key]
    table.schedule(JobKind.LOBBY)


def leave(table: Table, member: Member) -> None:
    if table.status is Status.PLAYING:
        raise Refused(tr("The game has started. To leave it, use `/game resign`."))
    _require_lobby(table)
    del table.seats[table.seat_of(member.id)]
    if not table.people:
        status.cancel(table)
    pass_on_host(table)
    table.schedule(JobKind.LOBBY)


def start(table: Table, member: Member) -> None:
    _require_lobby(table)
    _require_host(table, member, tr("Only the host can start the game."))
    rules = table.game.rules
    if len(table.seats) not in rules.SEATS:
        raise Refused(
            tr(
                "The game needs {seats} players. Wait for someone to join, or add a computer.",
                seats=rules.SEATS[0],
            )
        )
    for place, seat in enumerate(table.seats):
        seat.joined = place
    table.seats = shuffled(table.seats, table.seed, "seats")
    table.state = table.first_state()
    table.rated = len(table.people) > 1
    status.play(table)
    sync_from_state(table, new_turn=True)
    table.announce()


def close(table: Table, member: Member) -> None:
    _require_lobby(table)
    _require_host(table, member, tr("Only the host can cancel the game."))
    status.cancel(table)


def pass_on_host(table: Table) -> None:
    if table.host not in table.people:
        table.host = next(iter(table.people), 0)


def _add(table: Table, seat: Seat) -> None:
    if len(table.seats) >= table.game.rules.SEATS[-1]:
        raise Refused(tr("The table is full: it seats {seats}.", seats=len(table.seats)))
    table.seats.append(seat)
    table.mark_active()
    table.schedule(JobKind.LOBBY)


def _require_lobby(table: Table) -> None:
    table.require_sound()
    if table.status is not Status.LOBBY:
        status.require_live(table)
        raise Refused(tr("The game has already started."))


def _require_host(table: Table, member: Member, refusal: str) -> None:
    if member.id != table.host:
        raise Refused(refusal)
