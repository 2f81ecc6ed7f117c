"""A lesson: a game against the weakest computer, at a table that exists only while it is looked at."""

from hashlib import sha256

from msgspec import Struct

from bot.catalog import GAMES
from bot.sessions.model.limits import Count
from bot.sessions.model.log import Entry, Member
from bot.sessions.model.pace import DAY, Pace
from bot.sessions.model.seat import Seat
from bot.sessions.model.snapshots import FORMAT
from bot.sessions.model.table import Status, Table

LEARNER = 0  # the seat
KEPT_FOR = 30 * DAY  # after its latest move


class Progress(Struct, frozen=True, kw_only=True):
    """It holds no name, and no id."""

    deal: Count = 0
    format: int = FORMAT
    snapshot: bytes = b""  # empty, and so damaged, where the row cannot be read
    prompt: Count = 0
    entries: Count = 0
    recap: tuple[Entry, ...] = ()  # the learner's latest move, and those that followed it
    learnt: tuple[str, ...] = ()
    over: bool = False


class Lesson(Struct, frozen=True):
    number: int  # never used again, since old buttons carry it
    key: str  # of its game
    edition: bytes
    progress: Progress


def table_of(lesson: Lesson, learner: Member) -> Table:
    """Its number is the lesson's, made negative, so that no stored table has it."""
    progress = lesson.progress
    rival = Seat("1", level=next(iter(GAMES[lesson.key].opponents)))
    return Table(
        id=-lesson.number,
        key=lesson.key,
        edition=lesson.edition,
        guild=0,
        channel=0,
        status=Status.PLAYING,
        host=learner.id,
        seed=sha256(b"lesson %d" % progress.deal).digest(),
        active=0,
        now=0,
        entries=progress.entries,
        pace=Pace(turn_time=None),
        seats=[Seat(learner.name, learner.id, prompt=progress.prompt, awaited=not progress.over), rival],
        format=progress.format,
        snapshot=progress.snapshot,
    )
