"""Seats changing hands, and games given up."""

from bot.catalog import DEFAULT_LEVEL
from bot.games.refusal import Refused
from bot.games.shuffle import number
from bot.i18n import tr
from bot.sessions.model.log import Authority, Kind, Member, News
from bot.sessions.model.seat import Notice, Seat
from bot.sessions.model.table import Pause, Status, Table
from bot.sessions.play import hints, lobby, status
from bot.sessions.play.moves import sync_from_state
from bot.sessions.timing import banks


def seat_to_resign(table: Table, member: Member) -> int:
    if table.status is Status.LOBBY:
        raise Refused(tr("The game has not started. To give up your seat, use `/game leave`."))
    status.require_live(table)
    return table.seat_of(member.id)


def resign(table: Table, member: Member) -> None:
    seat = table.seats[seat_to_resign(table, member)]
    if table.people == [member.id]:
        cancel(table, member)
        return
    table.post_news(Kind.RESIGNED, News(seat.member))
    seat.hand_to(None, DEFAULT_LEVEL, table.entries)
    lobby.pass_on_host(table)


def remove(table: Table, seat: Seat, why: Kind) -> None:
    """Someone who was voted out, or whose time bank is empty. After the last person, the game is scored."""
    if not table.loads():
        status.pause(table, Pause.DAMAGED)
        return
    table.post_news(why, News(seat.member))
    seat.hand_to(None, DEFAULT_LEVEL, table.entries)
    seat.notice = Notice(why.value)
    table.mark_active()
    lobby.pass_on_host(table)
    if not table.people:
        end_early(table, None, None, scoring=True)


def cancel(table: Table, member: Member) -> None:
    """No player can end a game that others are playing. A rated game gets its result, however it ends."""
    if table.status is Status.LOBBY:
        lobby.close(table, member)
        return
    status.require_live(table)
    table.seat_of(member.id)
    if table.people != [member.id]:
        raise Refused(
            tr("Others are playing, so the game cannot be cancelled. To leave it, use `/game resign`.")
        )
    end_early(table, member, None, scoring=table.rated)


def end_early(table: Table, player: Member | None, authority: Authority | None, *, scoring: bool) -> None:
    if scoring:
        table.game.rules.conclude(table.state)
        sync_from_state(table, new_turn=True)
    else:
        status.cancel(table)
    table.post_news(Kind.SCORED if scoring else Kind.CANCELLED, News(player), authority)


def short_hash(table: Table, user: int) -> int:
    """Too short to tell who someone was, but enough to know them again at this one table."""
    return number(table.seed, f"member {user}") % 65536


def give_seat(table: Table, given: int, member: Member | None) -> None:
    """To a person, or with None to a computer."""
    for other, seat in enumerate(table.seats):
        if member and member.id == seat.user:
            raise Refused(tr("Nobody can take a seat in a game where they already hold another hand."))
        if member and (
            (member.id in seat.seen_by and other != given) or short_hash(table, member.id) in seat.forgotten
        ):
            raise Refused(tr("Nobody can take a seat in a game where they have seen another hand."))
    seat = table.seats[given]
    if member:
        hints.require_may_return(table, seat, member)
    seat.hand_to(member, DEFAULT_LEVEL, table.entries)
    seat.notice = Notice.SEATED if member else None
    banks.top_up(table, seat)
    for other_seat in table.seats:
        if other_seat.ballot:
            other_seat.ballot.answers.pop(given, None)
    table.mark_active()
    lobby.pass_on_host(table)


def join_or_take_seat(table: Table, member: Member) -> None:
    vacant = [n for n, seat in enumerate(table.seats) if seat.vacant]
    if not vacant or not table.is_live:
        lobby.join(table, member)
        return
    taken = next((n for n in vacant if member.id in table.seats[n].seen_by), vacant[0])
    before = table.seats[taken].member
    if member.id == table.seats[taken].barred:
        raise Refused(
            tr("A moderator cannot take a seat that they offered, since that would show them its hand.")
        )
    give_seat(table, taken, member)
    table.post_news(Kind.TOOK_SEAT, News(before, member))
