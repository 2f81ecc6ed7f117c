"""What another database shows to have happened since a backup. Nothing records who was forgotten."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from bot.sessions.model.log import ERASED, FORGOTTEN, News
from bot.sessions.model.seat import Seat
from bot.sessions.store.database import connect_to_read
from bot.sessions.store.eras import eras, reached
from bot.sessions.store.people import NewsRow

# A restore gives each lobby a new seed.
_IS_SAME = "(was.seed = now.seed OR (was.snapshot IS NULL AND was.guild = now.guild))"
_SAME_GAMES = f"main.games AS was JOIN later.games AS now ON was.id = now.id AND {_IS_SAME}"
_SAME_CUPS = "main.tournaments AS was JOIN later.tournaments AS now USING (id, guild, seed)"
_PURGED = f"""SELECT guild FROM main.games UNION SELECT guild FROM main.tournaments
    EXCEPT SELECT was.guild FROM {_SAME_GAMES} EXCEPT SELECT guild FROM {_SAME_CUPS}
    UNION SELECT guild FROM (SELECT guild FROM main.servers EXCEPT SELECT guild FROM later.servers)"""
# A sign-up's numbers are used again, so only those of one that had started tell who was forgotten.
_ERASED_FROM_CUPS = f"""
    SELECT was.organiser FROM {_SAME_CUPS} WHERE was.organiser AND NOT now.organiser
    UNION SELECT held.user FROM {_SAME_CUPS}
        JOIN main.entrants AS held ON held.tournament = id
        JOIN later.entrants AS kept USING (tournament, number)
        WHERE was.stage != 'sign-up' AND held.user AND NOT kept.user
"""
# Someone who left a lobby, and no other trace, cannot be told from someone forgotten.
# Someone who still has their seat in a game was not, whatever else is missing.
_MISSING_PEOPLE = f"""
    WITH kept AS (SELECT guild FROM later.servers EXCEPT SELECT guild FROM ({_PURGED}))
    SELECT user FROM (SELECT user, since FROM main.people EXCEPT SELECT user, since FROM later.people)
    UNION SELECT user FROM (
        SELECT user, guild FROM main.names EXCEPT SELECT user, guild FROM later.names
    ) WHERE guild IN kept
    UNION SELECT user FROM (
        SELECT user, guild FROM main.records EXCEPT SELECT user, guild FROM later.records
    ) WHERE guild IN kept
    UNION SELECT user FROM (
        SELECT user FROM main.players JOIN main.games ON id = players.game
        WHERE snapshot IS NULL AND guild IN kept
        EXCEPT SELECT user FROM later.players EXCEPT SELECT user FROM later.people
        EXCEPT SELECT user FROM later.names
    ) WHERE NOT EXISTS (SELECT 1 FROM later.audit WHERE instr(news, user))
    EXCEPT SELECT user FROM main.players AS held JOIN later.players USING (game, user)
        JOIN main.games ON id = held.game WHERE snapshot IS NOT NULL
"""
_SCRUBBED = """
    SELECT 'audit', was.game, id, CAST(was.news AS BLOB), CAST(now.news AS BLOB) FROM main.audit AS was
    JOIN later.audit AS now USING (id, guild, at) WHERE was.news != now.news AND json_valid(now.news)
    UNION ALL SELECT 'log', game, number, CAST(was.news AS BLOB), CAST(now.news AS BLOB) FROM main.log AS was
    JOIN later.log AS now USING (game, number, at)
    WHERE was.news IS NOT NULL AND was.news != now.news AND json_valid(now.news)
"""


class Since(Struct):
    forgotten: set[int] = set()
    purged: set[int] = set()  # servers
    finished: set[int] = set()  # games
    scrubbed: dict[NewsRow, bytes] = {}  # news as it became, since nothing else ever changes it
    last_game: int = 0


def compare(backup: Path, digest: bytes, later: Path, since: Since, *, sound: bool) -> bool:
    """Adds to `since` as it reads, so that damage costs only the rest. Returns whether that is everything."""
    with closing(connect_to_read(backup)) as connection:
        connection.execute("ATTACH ? AS later", (str(later),))
        since.last_game = max(since.last_game, reached(connection, "later").last_game)
        since.forgotten.update(_erased_from_seats(connection))
        since.forgotten.update(_erased_from_audit(connection))
        since.forgotten |= _column(connection, _ERASED_FROM_CUPS)
        since.scrubbed |= dict(_scrubbed(connection))
        finished = f"SELECT was.id FROM {_SAME_GAMES} WHERE was.live AND now.status = 'finished'"
        since.finished |= _column(connection, finished)
        # A row that is missing was erased only if that database once held it.
        if complete := sound and _continues_backup(connection, digest):
            since.purged |= _column(connection, _PURGED)
            since.forgotten |= _column(connection, _MISSING_PEOPLE)
        return complete


def _continues_backup(connection: sqlite3.Connection, digest: bytes) -> bool:
    """Not so for a new database, another bot's, an older one, or one restored from an older backup."""
    shared, all_eras, taken = eras(connection), eras(connection, "later"), reached(connection)
    if all_eras[: len(shared)] != shared:
        return False
    if all_eras == shared:
        went_past = reached(connection, "later").covers(taken)
    else:
        restore = all_eras[len(shared)]
        went_past = restore.backup == digest or (restore.start.covers(taken) and restore.start != taken)
    at_odds = f"""SELECT id FROM main.games AS was JOIN later.games AS now USING (id)
        WHERE NOT {_IS_SAME} OR was.entries > now.entries"""
    return went_past and not _column(connection, at_odds)


def _erased_from_seats(connection: sqlite3.Connection) -> Iterator[int]:
    query = f"""SELECT user, CAST(was.seats AS BLOB), CAST(now.seats AS BLOB)
        FROM {_SAME_GAMES} JOIN (
            SELECT game, user FROM main.players EXCEPT SELECT game, user FROM later.players
        ) AS gone ON gone.game = was.id WHERE was.snapshot IS NOT NULL"""
    for user, *versions in connection.execute(query):
        with suppress(msgspec.DecodeError, ValueError):
            for was, now in zip(*(msgspec.json.decode(v, type=list[Seat]) for v in versions), strict=False):
                holders = zip((*was.past, was.holder), (*now.past, now.holder), strict=False)
                if any((before.user, after.user) == (user, FORGOTTEN.id) for before, after in holders):
                    yield user


def _erased_from_audit(connection: sqlite3.Connection) -> Iterator[int]:
    query = """SELECT CAST(was.news AS BLOB), CAST(now.news AS BLOB)
        FROM main.audit AS was JOIN later.audit AS now USING (id, guild, at) WHERE was.news != now.news"""
    for versions in connection.execute(query):
        with suppress(msgspec.DecodeError, ValueError):
            was, now = (_people_in(msgspec.json.decode(version, type=News)) for version in versions)
            yield from was - now - {FORGOTTEN.id}


def _scrubbed(connection: sqlite3.Connection) -> Iterator[tuple[NewsRow, bytes]]:
    """Only what has lost names: the other database may be the older one, or damaged."""
    for table, game, key, *versions in connection.execute(_SCRUBBED):
        with suppress(msgspec.DecodeError, ValueError):
            was, now = (msgspec.json.decode(version, type=News) for version in versions)
            returned = _people_in(now) - _people_in(was) - {FORGOTTEN.id}
            if not returned and now.reason.count(ERASED) >= was.reason.count(ERASED):
                yield NewsRow(table, game, key), versions[1]


def _people_in(news: News) -> set[int]:
    """Never from the reason, where anyone can write any id."""
    return {member.id for member in (news.who, news.to, news.by, *news.named) if member}


def _column(connection: sqlite3.Connection, query: str) -> set[int]:
    return {value for (value,) in connection.execute(query)}
