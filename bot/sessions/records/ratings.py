"""People's records at each game on each server."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from openskill.models import PlackettLuce

from bot.sessions.model.limits import Count
from bot.sessions.model.log import Member
from bot.sessions.model.results import Placing, placings
from bot.sessions.model.seat import Seat

ESTABLISHED = 3  # rated games, and different rivals in them, after which a rating is no longer provisional

_TURNS_KEPT = 60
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
    rivals: list[int] = []  # the first few met in rated games; once there are enough, 0 is a forgotten one
    voted_out: int = 0  # of the games that they quit; an empty time bank counts too
    turn_times: list[Count] = []  # the latest, in seconds

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky game does not top the board."""
        return round(_FIRST_RATING + _SCALE * _MODEL.rating(self.mu, self.sigma).ordinal())

    @property
    def provisional(self) -> bool:
        return min(self.rated, len(self.rivals)) < ESTABLISHED


Records = dict[int, Record]


def record_finish(records: Records, seats: Sequence[Seat], *, rated: bool) -> None:
    for seat in seats:
        if seat.user is not None:
            record, score = _record_of(records, seat.user, seat.name), seat.score or 0
            record.played += 1
            record.won += seat.won
            record.points += score
            record.best = score if record.best is None else max(record.best, score)
    if rated:
        _rate(records, seats)


def record_departure(records: Records, leaver: Member, *, voted_out: bool) -> None:
    """Their rating waits for the game's end, when it is known whom they lost to."""
    record = _record_of(records, leaver.id, leaver.name)
    record.quit += 1
    record.voted_out += voted_out


def record_turns(records: Records, member: Member, seconds: Sequence[int]) -> None:
    record = _record_of(records, member.id, member.name)
    record.turn_times = [*record.turn_times, *seconds][-_TURNS_KEPT:]


class Correction(Struct, frozen=True):
    """What a person's record gains when a game is taken out of the ratings."""

    rated: int
    mu: float
    sigma: float
    rivals: list[int]

    def apply(self, record: Record) -> None:
        record.rated += self.rated
        if self.rated:
            record.rivals = self.rivals
        record.mu = record.mu + self.mu if record.rated else _MODEL.mu
        record.sigma = record.sigma + self.sigma if record.rated else _MODEL.sigma


def corrections(games: Mapping[int, Sequence[Seat]], voided: int) -> dict[int, Correction]:
    """Rate all the games in order, with the voided one and without, and give the differences.

    A difference can be added to a rating that has moved meanwhile, or that these games do not wholly explain.
    """
    with_it = _rate_all(games.values())
    without = _rate_all(seats for number, seats in games.items() if number != voided)
    return {
        user: Correction(new.rated - old.rated, new.mu - old.mu, new.sigma - old.sigma, new.rivals)
        for user, old in with_it.items()
        if (new := without.get(user, Record(user, old.name))) != old
    }


def _rate_all(games: Iterable[Sequence[Seat]]) -> Records:
    records: Records = {}
    for seats in games:
        _rate(records, seats)
    return records


def _rate(records: Records, seats: Sequence[Seat]) -> None:
    """Among the people who started. Someone forgotten before it ended counts as a newcomer."""
    starters: list[Placing] = [p for p in placings(seats) if p.started and p.holder.user is not None]
    if len(starters) < 2:
        return
    table = [_record_of(records, each.holder.user or 0, each.holder.name) for each in starters]
    for each, record in zip(starters, table, strict=True):
        seat = seats[each.seat]
        if seat.rated_from is None:
            seat.rated_from = record.mu, record.sigma
        elif not record.user:
            record.mu, record.sigma = seat.rated_from
    before = [[_MODEL.rating(record.mu, record.sigma)] for record in table]
    for record, (rating,) in zip(table, _MODEL.rate(before, [each.place for each in starters]), strict=True):
        record.mu, record.sigma, record.rated = rating.mu, rating.sigma, record.rated + 1
        met = [o.user for o in table if o.user not in (0, record.user, *record.rivals)]
        record.rivals = [*record.rivals, *met][:ESTABLISHED]


def _record_of(records: Records, user: int, name: str) -> Record:
    return records.setdefault(user, Record(user, name)) if user else Record(0, name)
