"""Opening a table, taking and leaving seats, and starting."""

import secrets
from collections.abc import Sequence
from itertools import count

from bot.catalog import DEFAULT_LEVEL, GAMES
from bot.games.refusal import Refused, refuse_if
from bot.games.shuffle import SEED_BYTES, shuffled
from bot.i18n import tr
from bot.sessions.model.fingerprints import fingerprint
from bot.sessions.model.hashes import SEED_MARK
from bot.sessions.model.lobby import Call, Invitation, Lobby
from bot.sessions.model.log import Member
from bot.sessions.model.pace import Pace
from bot.sessions.model.seat import Seat
from bot.sessions.model.snapshots import why_no_game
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


def require_size(game: str, size: int | None) -> None:
    seats = GAMES[game].rules.SEATS
    if size is not None and size not in seats:
        raise Refused(
            tr(
                "{game} is for {fewest} to {most} players.",
                game=GAMES[game].title,
                fewest=seats[0],
                most=seats[-1],
            )
        )


def set_terms(table: Table, size: int | None, *, private: bool, unrated: bool, gathers: bool = False) -> None:
    """Of a new table. Its host counts as invited, and so can come back to it."""
    require_size(table.key, size)
    refuse_if(why_no_game(table.key, table.edition, size) if size else None)
    table.lobby = Lobby(
        size, gathers and not size, private, unrated, asked=[fingerprint(table.guild, table.host)]
    )


def rematch(old: Table, channel: int, host: Member, guests: Sequence[Member]) -> Table:
    """The same game, map, pace, terms, variants and computers."""
    table = new_table(old.key, old.edition, old.pace, old.guild, channel, host, old.now)
    size = len(old.seats) if old.lobby.size or old.lobby.gathers else None  # it may have begun with fewer
    set_terms(table, size, private=old.lobby.private, unrated=old.lobby.unrated)
    table.variants = old.variants
    for seat in old.seats:
        if seat.starter.user is None:
            add_computer(table, host, seat.level or DEFAULT_LEVEL)
    for guest in guests[: table.free_seats]:
        invite(table, host, guest)
    return table


def why_not(table: Table, user: int) -> str | None:
    """Why someone who has no seat in this lobby cannot take one."""
    if user in table.lobby.invited:
        return None
    if fingerprint(table.guild, user) in table.lobby.removed:
        return tr("You were removed from this table, so you can come back only if you are invited.")
    if table.lobby.private and fingerprint(table.guild, user) not in table.lobby.asked:
        return tr("This table is private: only those who are invited can join.")
    return _why_full(table)


def join(table: Table, member: Member) -> None:
    _require_lobby(table)
    if member.id in table.people:
        raise Refused(tr("You already have a seat at this table."))
    refuse_if(why_not(table, member.id))
    own, was_invited = table.lobby, _drop_invitation(table, member.id)
    _add(table, Seat(member.name, user=member.id))
    if table.status is Status.LOBBY and can_start(table) and not own.size and member.id != table.host:
        complete = not (own.invitations or own.gathers) and (was_invited or not table.free_seats)
        call = Call.COMPLETE if complete else Call.READY
        if not {call, Call.COMPLETE} & {*own.host_told}:  # once, however often people come and go
            own.calls[table.host] = call


def invite(table: Table, member: Member, guest: Member, *, moderator: bool = False) -> None:
    """Only a guest's first invitation to a table pings them."""
    _require_lobby(table)
    _require_host(table, member, tr("Only the host or a moderator can invite someone."), moderator=moderator)
    own, known = table.lobby, fingerprint(table.guild, guest.id)
    if guest.id in table.people:
        raise Refused(tr("That member already has a seat at this table."))
    if guest.id in own.invited:
        raise Refused(tr("That member is already invited."))
    refuse_if(_why_full(table))
    own.invitations.append(Invitation(guest.id, guest.name, table.now))
    own.removed = [other for other in own.removed if other != known]
    if known not in own.asked:
        own.asked.append(known)
        own.calls[guest.id] = Call.INVITED
        table.mark_active()
    table.schedule(JobKind.LOBBY)


def decline(table: Table, member: Member) -> None:
    _require_lobby(table)
    if member.id not in table.lobby.invited:
        raise Refused(tr("No seat is being held for you at this table."))
    release(table, member.id)


def release(table: Table, guest: int) -> None:
    """The guest may still join while there is room."""
    _drop_invitation(table, guest)
    table.lobby.calls[table.host] = Call.UNTAKEN


def remove(table: Table, member: Member, player: int, *, moderator: bool = False) -> None:
    _require_lobby(table)
    _require_host(table, member, tr("Only the host or a moderator can remove someone."), moderator=moderator)
    if player == member.id:
        raise Refused(tr("To give up your own seat, use `/game leave`."))
    if player not in (*table.people, *table.lobby.invited):
        raise Refused(tr("That member has no seat at this table, and no invitation."))
    table.lobby.removed.append(fingerprint(table.guild, player))
    if player in table.people:  # or they would wait for a game that goes on without them
        table.lobby.calls[player] = Call.REMOVED
    withdraw(table, player)


def withdraw(table: Table, user: int) -> None:
    """Take away whichever they have in a lobby: a seat, or an invitation."""
    if table.status is not Status.LOBBY:
        return
    _drop_invitation(table, user)
    if user in table.people:
        del table.seats[table.seat_of(user)]
        if not table.people:
            status.cancel(table)
        pass_on_host(table)
        table.schedule(JobKind.LOBBY)


def forget(table: Table, user: int) -> None:
    if table.damage.pop("lobby", None):  # it may hold their id, and whom it admitted is not known
        table.lobby = Lobby(private=True)
    table.lobby.calls.pop(user, None)
    _drop_invitation(table, user)


def add_computer(table: Table, member: Member, level: str) -> None:
    _require_lobby(table)
    _require_host(table, member, tr("Only the host can add a computer."))
    refuse_if(_why_full(table))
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
    if not variant.per_seat and key not in table.variants:
        refuse_if(why_no_game(table.key, table.edition, table.sizes[0], (*others, key)))
    holder.variants = others if key in holder.variants else [*others, key]
    table.schedule(JobKind.LOBBY)


def leave(table: Table, member: Member) -> None:
    if table.status is Status.PLAYING:
        raise Refused(tr("The game has started. To leave it, use `/game resign`."))
    _require_lobby(table)
    if member.id in table.lobby.invited:
        release(table, member.id)
    else:
        table.seat_of(member.id)
        withdraw(table, member.id)


def can_start(table: Table) -> bool:
    return len(table.seats) in table.game.rules.SEATS


def start(table: Table, member: Member, *, moderator: bool = False) -> None:
    _require_lobby(table)
    _require_host(table, member, tr("Only the host or a moderator can start the game."), moderator=moderator)
    if not can_start(table):
        raise Refused(
            tr(
                "The game needs {seats} players. Wait for someone to join, or add a computer.",
                seats=table.game.rules.SEATS[0],
            )
        )
    begin(table)


def begin(table: Table) -> None:
    for place, seat in enumerate(table.seats):
        seat.joined = place
    table.seats = shuffled(table.seats, table.seed, "seats")
    table.state = table.first_state()
    table.rated = len(table.people) > 1 and not table.lobby.unrated
    status.play(table)
    sync_from_state(table, new_turn=True)
    table.announce()


def close(table: Table, member: Member) -> None:
    _require_lobby(table)
    _require_host(table, member, tr("Only the host can cancel the game."))
    status.cancel(table)


def pass_on_host(table: Table) -> None:
    if table.host not in table.people:
        make_host(table, next(iter(table.people), 0))


def make_host(table: Table, user: int) -> None:
    table.host = user
    if table.status is Status.LOBBY and user:
        table.lobby.calls[user], table.lobby.host_told, table.lobby.ready_since = Call.HOST, [], table.now
        table.schedule(JobKind.LOBBY)


def _why_full(table: Table) -> str | None:
    if table.free_seats:
        return None
    if table.lobby.invitations:
        return tr("The table is full, counting the seats held for those who are invited.")
    full, more = tr("The table is full: it seats {seats}.", seats=len(table.seats)), len(table.seats) + 1
    cause = more in table.game.rules.SEATS and why_no_game(table.key, table.edition, more)
    return f"{full} {cause}" if cause else full


def _add(table: Table, seat: Seat) -> None:
    table.seats.append(seat)
    table.mark_active()
    table.schedule(JobKind.LOBBY)
    if len(table.seats) == table.capacity and (table.lobby.size or table.lobby.gathers):
        begin(table)


def _drop_invitation(table: Table, user: int) -> bool:
    """Returns whether there was one."""
    if had := user in table.lobby.invited:
        table.lobby.invitations = [each for each in table.lobby.invitations if each.user != user]
        table.schedule(JobKind.LOBBY)
    return had


def _require_lobby(table: Table) -> None:
    table.require_sound()
    if table.status is not Status.LOBBY:
        status.require_live(table)
        raise Refused(tr("The game has already started."))


def _require_host(table: Table, member: Member, refusal: str, *, moderator: bool = False) -> None:
    if member.id == table.host:
        table.lobby.ready_since = None  # they are here, so their time starts again
    elif not moderator:
        raise Refused(refusal)
