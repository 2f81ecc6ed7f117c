"""People's records at each game on each server."""

from collections.abc import Mapping

from msgspec import Struct
from openskill.models import PlackettLuce

from bot.sessions.log import Member
from bot.sessions.table import Table

_MODEL = PlackettLuce()
_FIRST_RATING, _SCALE = 1000, 40


class Record(Struct):
    user: int
    name: str
    played: int = 0
    won: int = 0
    quit: int = 0
    points: int = 0
    best: int | None = None
    rated: int = 0  # games
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky game does not top the board."""
        return round(_FIRST_RATING + _SCALE * _MODEL.rating(self.mu, self.sigma).ordinal())


def after_finish(table: Table, records: Mapping[int, Record]) -> list[Record]:
    seats = [seat for seat in table.seats if seat.user is not None]
    mine = [_record_of(seat.member, records) for seat in seats]
    for seat, record in zip(seats, mine, strict=True):
        score = seat.score or 0
        record.played, record.won, record.points = (
            record.played + 1,
            record.won + seat.won,
            record.points + score,
        )
        record.best = score if record.best is None else max(record.best, score)
    if table.rated and len(seats) > 1:
        results = [(seat.won, seat.score or 0) for seat in seats]
        _rate(mine, [sum(other > result for other in results) for result in results], len(mine))
    return mine


def after_leaving(table: Table, leaver: Member, records: Mapping[int, Record]) -> list[Record]:
    """Last place for the leaver. The others' ratings stay, since their game no longer counts."""
    record, others = (
        _record_of(leaver, records),
        [_record_of(s.member, records) for s in table.seats if s.user],
    )
    record.quit += 1
    _rate([record, *others], [1, *[0] * len(others)], 1)
    return [record]


def _record_of(member: Member, records: Mapping[int, Record]) -> Record:
    record = records.get(member.id) or Record(member.id, member.name)
    record.name = member.name
    return record


def _rate(records: list[Record], ranks: list[float], changing: int) -> None:
    teams = _MODEL.rate([[_MODEL.rating(record.mu, record.sigma)] for record in records], ranks)
    for record, (rating,) in zip(records[:changing], teams, strict=False):
        record.mu, record.sigma, record.rated = rating.mu, rating.sigma, record.rated + 1
