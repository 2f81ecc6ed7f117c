"""Removing a person's id and name from all that is stored, without spoiling anyone's game."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from bot.sessions import leaving, lobby
from bot.sessions.gate import Gate
from bot.sessions.log import Member, News
from bot.sessions.table import Status, Table

FORGOTTEN = Member(0, "Former player")


async def forget(gate: Gate, member: Member) -> None:
    """The person's own rows go last, so that asking again finishes what a crash cut short."""
    names, games = {member.name}, await gate.store.tables.ever_of(member.id)
    for table_id in games:
        async with gate.change(table_id) as table:
            names |= _vacate(table, member)
    async with gate.writing() as store:
        # Anyone can take any name, so a name is sought only in its bearer's own games.
        await store.people.erase(
            member.id, games, lambda news, own: _scrubbed(news, member.id, names if own else ())
        )
    await gate.store.database.flush()


def _vacate(table: Table, member: Member) -> set[str]:
    """Returns the names that they had at the table."""
    if member.id in table.people and table.is_live:
        (lobby.leave if table.status is Status.LOBBY else leaving.resign)(table, member)
    names = set()
    for seat in table.seats:
        if seat.user == member.id or (seat.user is None and seat.former[-1:] == [member.id]):
            names.add(seat.name)
            seat.name, seat.user, seat.notice = FORGOTTEN.name, None, None
        seat.former = [0 if user == member.id else user for user in seat.former]
        seat.barred = None if seat.barred == member.id else seat.barred
    lobby.pass_on_host(table)
    return names


def _scrubbed(news: News, user: int, names: Collection[str]) -> News:
    """A moderator's reason may name them too."""
    people = {part: getattr(news, part) for part in ("who", "to", "by")}
    # A seat keeps its last person's name while a computer plays it.
    theirs = {
        part: FORGOTTEN
        for part, member in people.items()
        if member and (member.id == user or (not member.id and member.name in names))
    }
    words = [f"<@!?{user}>", str(user), *map(re.escape, {*names, *(people[part].name for part in theirs)})]
    reason = re.sub(rf"(?<!\w)(?:{'|'.join(words)})(?!\w)", "someone", news.reason, flags=re.IGNORECASE)
    return replace(news, reason=reason, **theirs)
