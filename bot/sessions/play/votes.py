"""Voting out someone who is overdue."""

from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.pace import DAY, OnTimeout
from bot.sessions.model.seat import Ballot, Notice, Seat
from bot.sessions.model.table import Table
from bot.sessions.play import leaving, status
from bot.sessions.timing.deadlines import overdue_from


def voters(table: Table, against: Seat) -> list[int]:
    """The other people. One who is away or overdue cannot hold the vote up, unless they have answered."""
    answers = against.ballot.answers if against.ballot else {}
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat is not against and seat.user and (number in answers or _can_vote(table, seat))
    ]


def opens(table: Table, against: Seat) -> float | None:
    """When a vote that is not yet open will be."""
    moment = None if against.ballot else overdue_from(table, against)
    return moment if moment is not None and voters(table, against) else None


def open_ballot(table: Table, against: Seat) -> None:
    table.post_news(Kind.OVERDUE, News(against.member, number=against.timeouts))
    against.ballot = Ballot(table.entries)
    for seat in (table.seats[number] for number in voters(table, against)):
        seat.notice = seat.notice or Notice.VOTE


def tally(table: Table, against: Seat, ballot: Ballot, *, answered_only: bool = False) -> tuple[int, int]:
    """The votes to remove them, and how many it takes."""
    counted = [number for number in voters(table, against) if number in ballot.answers or not answered_only]
    return sum(ballot.answers.get(number, False) for number in counted), len(counted) // 2 + 1


def is_carried(table: Table, against: Seat, ballot: Ballot, *, answered_only: bool = False) -> bool:
    cast, needed = tally(table, against, ballot, answered_only=answered_only)
    return cast >= needed


def silence_ends(table: Table, against: Seat, ballot: Ballot) -> float | None:
    """From when those who have not answered no longer count, since they may have vanished too."""
    if ballot.first_vote is None or all(number in ballot.answers for number in voters(table, against)):
        return None
    return ballot.first_vote + max(DAY, 2 * (table.pace.turn_time or 0))


def answer(table: Table, member: Member, number: int | None, *, remove: bool) -> list[Seat]:
    """On the ballot of that number, or on all that are open. Returns the seats that they are against."""
    status.require_playing(table)
    _ = table.state  # nobody can be removed from a game that will not load
    voter = table.seats[own := table.seat_of(member.id)]
    if voter.away:
        raise Refused(tr("You are away, so you cannot vote. Come back first, with `/away until:back`."))
    ballots = [(s, s.ballot) for s in table.seats if s.ballot and number in (None, s.ballot.number)]
    if not ballots:
        raise Refused(
            _nobody_overdue(table) if number is None else tr("That vote is over, so this did nothing.")
        )
    if voter.ballot or not _can_vote(table, voter):
        raise Refused(tr("You are overdue yourself, so you cannot vote until you have taken a turn."))
    if voter.notice is Notice.VOTE and len(ballots) == sum(bool(seat.ballot) for seat in table.seats):
        voter.notice = None
    for against, ballot in ballots:
        ballot.answers[own] = remove
        ends = silence_ends(table, against, ballot)
        if remove and is_carried(
            table, against, ballot, answered_only=ends is not None and ends <= table.now
        ):
            leaving.remove(table, against, Kind.VOTED_OUT)
        elif remove and ballot.first_vote is None:  # only the first is news, so nobody can flood the channel
            ballot.first_vote = table.now
            table.post_news(Kind.VOTED, News(member, against.member))
    return [against for against, _ in ballots]


def _can_vote(table: Table, seat: Seat) -> bool:
    moment = overdue_from(table, seat)
    return seat.present and (moment is None or moment > table.now)


def _nobody_overdue(table: Table) -> str:
    if table.pace.turn_time is None and table.pace.time_bank:
        return tr("This game needs no vote: whoever uses up their time bank is out.")
    if table.pace.turn_time is None:
        return tr("This game has no deadlines, so nobody is overdue. A moderator can use `/mod replace`.")
    if any(
        seat.wakes and (opens(table, seat) or 0) == seat.wakes + table.pace.turn_time for seat in table.seats
    ):
        return tr("Nobody can be voted out yet. They first get a turn's time after their quiet hours.")
    if table.pace.on_timeout is not OnTimeout.REMIND:
        return tr("Nobody can be voted out yet. That opens once they run out of time twice in a row.")
    return tr("Nobody can be voted out yet. That opens once they are late by a further turn's time.")
