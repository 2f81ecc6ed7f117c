"""Tables and their logs."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import astuple

from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.log import Entry, sound_part, unreadable
from bot.sessions.model.table import Damaged, Table
from bot.sessions.store.decoding import JSON_COLUMNS, entry_from, table_from
from bot.sessions.store.queries import Queries, as_json
from bot.sessions.store.timers import SOUND_OUTAGE

_APART = ("id", "key", "edition", "now", "preferences", "unsaved", "damage", "pause_is_new")
_COLUMNS = (*(field for field in Table.__struct_fields__ if field not in _APART), "failing", "stalled")
# No game can be paused without writing these. Any other column that is damaged is left as it is.
_ALWAYS_WRITTEN = {
    "status", "pause", "jobs", "due", "entries", "announced", "posted", "warned", "last_outage", "failing",
    "stalled",
}  # fmt: skip
_LAST_OUTAGE = "SELECT coalesce(max(id), 0) FROM outages"
_SELECT = f"""
    SELECT id, game AS key, content AS edition, digest, {", ".join(_COLUMNS)},
        (SELECT json_group_array(json_array(
            CAST(players.user AS INTEGER), players.live IS 1, hex(preferences), hex(name)
         )) FROM players LEFT JOIN people USING (user)
         LEFT JOIN names ON names.user = players.user AND names.guild = games.guild
         WHERE players.game = games.id) AS players,
        (SELECT coalesce(max(number), 0) FROM log WHERE log.game = games.id AND number < 1e9) AS last_entry,
        (SELECT json_group_array(json_array(id, began, ended))
         FROM outages WHERE open AND outages.id > last_outage AND {SOUND_OUTAGE}) AS outages,
        ({_LAST_OUTAGE}) AS latest_outage
    FROM games LEFT JOIN editions ON digest = games.edition
"""
_INSERT = f"""INSERT INTO games (id, game, edition, {", ".join(_COLUMNS)})
    VALUES (?, ?, ?{", ?" * len(_COLUMNS)})"""
_AT_ONCE = 25  # tables read and decoded before others have their turn
_FEW = 100  # games of one person that are counted on the reader
_THEIRS = "SELECT game FROM players WHERE user = ?1 AND live = 1 AND game > ?2"


def players_of(table: Table) -> dict[int, bool]:
    """Everyone whose id is in its seats or its lobby, and whether they still have a game to play there."""
    past = (user for seat in table.seats for user in (*seat.seen_by, seat.barred) if user)
    others = (*past, *table.lobby.invited, *table.lobby.calls)
    return dict.fromkeys(others, False) | dict.fromkeys(table.people, table.is_live)


class Tables(Queries):
    async def get(self, table_id: int) -> Table | None:
        return next(iter(await self._tables("id = ?", table_id)), None)

    async def in_channel(self, channel: int) -> Table | None:
        """The channel's open table, or failing that its latest."""
        found = await self._tables(
            """id = coalesce((SELECT id FROM games WHERE channel = ? AND open),
                             (SELECT max(id) FROM games WHERE channel = ?))""",
            channel,
            channel,
        )
        return next(iter(found), None)

    async def of_person(self, user: int) -> list[Table]:
        return await self._in_pages(_THEIRS, user)

    async def live_or_due(self, user: int) -> list[Table]:
        """A person's games, with those that have ended and still have work to do."""
        ended = """SELECT id FROM games AS own WHERE due IS NOT NULL AND NOT live AND id > ?2
            AND EXISTS (SELECT 1 FROM players WHERE game = own.id AND user = ?1)"""
        return await self._in_pages(f"{_THEIRS} UNION {ended}", user)

    async def count_waiting_for(self, user: int, besides: int) -> int:
        """Without reading any table whole, since it follows every turn."""
        count = """SELECT count(*) FROM players CROSS JOIN games ON games.id = players.game,
                json_each(CASE WHEN json_valid(CAST(seats AS TEXT)) THEN CAST(seats AS TEXT) END)
            WHERE user = ?1 AND players.live = 1 AND status = 'playing' AND games.id != ?2
              AND CASE type WHEN 'object' THEN json_extract(value, '$.user') = ?1
                  AND json_extract(value, '$.wait') IS NOT NULL AND json_extract(value, '$.away') IS NULL
              END"""
        many = f"SELECT 1 FROM players WHERE user = ?1 AND live = 1 LIMIT 1 OFFSET {_FEW}"
        (found,) = await self._column(f"SELECT CASE WHEN ({many}) IS NULL THEN ({count}) END", user, besides)
        return int((await self._scanning._column(count, user, besides))[0] if found is None else found)

    async def ever_of(self, user: int) -> list[int]:
        return await self._scanning._column("SELECT game FROM players WHERE user = ?", user)

    async def most_stalled(self, guild: int, limit: int, offset: int = 0) -> list[Table]:
        order = "guild = ? AND live ORDER BY status = 'shelved', stalled LIMIT ? OFFSET ?"
        return await self._tables(order, guild, limit, offset)

    async def finished_in(self, channel: int) -> Table | None:
        latest = """id = (SELECT id FROM games WHERE channel = ? AND status = 'finished'
                          ORDER BY active DESC, id DESC LIMIT 1)"""
        return next(iter(await self._tables(latest, channel)), None)

    async def opened_from(self, origin: str) -> Table | None:
        return next(iter(await self._tables("origin = ? ORDER BY id DESC LIMIT 1", origin)), None)

    async def finished(
        self, guild: int, user: int, channels: Collection[int], limit: int, offset: int = 0
    ) -> list[Table]:
        """Those that the user played in, or that lie in or under one of these channels."""
        return await self._found(
            """guild = ?1 AND status = 'finished' AND (
                   channel IN (SELECT value FROM json_each(?2)) OR parent IN (SELECT value FROM json_each(?2))
                   OR id IN (SELECT game FROM players WHERE user = ?3)
               ) ORDER BY id DESC LIMIT ?4 OFFSET ?5""",
            *(guild, as_json(list(channels)), user, limit, offset),
        )

    async def lobbies(self, guild: int, channels: Collection[int], game: str | None) -> AsyncIterator[Table]:
        """Those in or under these channels, the oldest first."""
        query = """SELECT id FROM games WHERE guild = ?1 AND status = 'lobby' AND game = coalesce(?3, game)
            AND (channel IN (SELECT value FROM json_each(?2)) OR parent IN (SELECT value FROM json_each(?2)))
            ORDER BY id"""
        ids = await self._scanning._column(query, guild, as_json(list(channels)), game)
        for start in range(0, len(ids), _AT_ONCE):
            page = "id IN (SELECT value FROM json_each(?)) AND status = 'lobby' ORDER BY id"
            for table in await self._tables(page, as_json(ids[start : start + _AT_ONCE])):
                yield table
            await asyncio.sleep(0)

    async def lobbies_of(self, guild: int, user: int) -> list[int]:
        """Where they have a seat or an invitation."""
        query = """SELECT id FROM players CROSS JOIN games ON id = players.game
            WHERE user = ? AND guild = ? AND status = 'lobby'"""
        return await self._scanning._column(query, user, guild)

    async def latest_rated(self, guild: int, limit: int) -> list[Table]:
        return await self._found("guild = ? AND rated ORDER BY id DESC LIMIT ?", guild, limit)

    async def rated_seats(self, guild: int, game: str) -> dict[int, bytes]:
        """Of each finished rated game as they are stored, in the order in which the games ended."""
        query = """SELECT id, CAST(seats AS BLOB) FROM games
            WHERE guild = ? AND game = ? AND status = 'finished' AND rated ORDER BY active, id"""
        async with self._scanner.execute(query, (guild, game)) as rows:
            return {number: seats async for number, seats in rows}  # they come a few at a time

    async def open_counts(self, guild: int, user: int) -> tuple[int, int]:
        """A server's open games, and how many of them a member is in."""
        (row,) = await self._rows(
            """SELECT (SELECT count(*) FROM games
                       WHERE guild = ? AND status IN ('lobby', 'playing', 'paused')) AS here,
                      (SELECT count(*) FROM players CROSS JOIN games ON id = players.game
                       WHERE user = ? AND players.live = 1 AND guild = ? AND open) AS theirs""",
            guild,
            user,
            guild,
        )
        return row["here"], row["theirs"]

    async def ids(self) -> list[int]:
        return await self._scanning._column("SELECT id FROM games ORDER BY id")

    async def open_ids(self) -> list[int]:
        query = "SELECT id FROM games INDEXED BY one_open_game_per_channel WHERE open"
        return await self._scanning._column(query)

    async def failing_ids(self) -> list[int]:
        return await self._column("SELECT id FROM games WHERE failing")

    async def unscheduled_ids(self) -> list[int]:
        """Only damage leaves an open game with nothing ever due."""
        return await self._scanning._column(
            """SELECT id FROM games INDEXED BY one_open_game_per_channel
               WHERE open AND (due IS NULL OR due >= 1e10)"""
        )

    async def reserve_id(self) -> int:
        """For a table whose thread must be named before it can be stored."""
        await self._run(
            """INSERT INTO sqlite_sequence SELECT 'games', 0
               WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'games')"""
        )
        await self._run("UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'games'")
        return int((await self._column("SELECT seq FROM sqlite_sequence WHERE name = 'games'"))[0])

    async def insert(self, table: Table) -> None:
        digest = await self._keep_edition(table.guild, table.edition)
        (table.last_outage,) = await self._column(_LAST_OUTAGE)
        await self._run(_INSERT, table.id or None, table.key, digest, *_values(table, _COLUMNS))
        (table.id,) = await self._column("SELECT last_insert_rowid()")
        await self.index_players(table)

    async def update(self, table: Table) -> None:
        kept = table.damage.keys() - _ALWAYS_WRITTEN
        columns = [column for column in _COLUMNS if column not in kept] if kept else _COLUMNS
        update = f"UPDATE games SET {' = ?, '.join(columns)} = ? WHERE id = ?"
        self._put(update, (*_values(table, columns), table.id))
        rows = ((table.id, *astuple(entry)[:-1], as_json(entry.news)) for entry in table.unsaved)
        self._put("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *rows)

    async def index_players(self, table: Table) -> None:
        # With its seats damaged, this is all that is known of who has had one.
        clear = "UPDATE players SET live = 0" if "seats" in table.damage else "DELETE FROM players"
        await self._run(f"{clear} WHERE game = ?", table.id)
        rows = ((table.id, *row) for row in players_of(table).items())
        await self._run_each("INSERT OR REPLACE INTO players VALUES (?, ?, ?)", rows)

    async def entries(self, table: Table, after: int, until: int) -> list[Entry]:
        """Part of the log, without its actions, which may be secret. Each gap in it is marked."""
        return _entries(await self._log("NULL", table, after, until), max(0, after), until)

    async def checked_log(self, table: Table) -> list[Entry]:
        """All of it, and a move that the game cannot read is marked too."""
        rows = await self._log("action", table, 0, table.entries)
        return await asyncio.to_thread(
            lambda: [_checked(table, entry) for entry in _entries(rows, 0, table.entries)]
        )

    async def whole_log(self, table: Table) -> list[Entry]:
        table.require_sound()
        entries = await self.checked_log(table)
        if len(sound_part(entries)) < len(entries):
            raise table.damaged("log", ValueError("an entry is missing, or cannot be read"))
        return entries

    async def _log(self, action: str, table: Table, after: int, until: int) -> Iterable[sqlite3.Row]:
        query = f"""SELECT number, at, kind, turn, seat, {action} AS action, events, news FROM log
                    WHERE game = ? AND number > ? AND number <= ? ORDER BY number"""
        return await self._connection.read(query, (table.id, after, until))

    async def _tables(self, condition: str, *values: int | str | None) -> list[Table]:
        rows = await self._rows(f"{_SELECT} WHERE {condition}", *values)
        now = self._clock()
        return [table_from(row, now) for row in rows]

    async def _found(self, search: str, *values: int | str | None) -> list[Table]:
        """The search may pass over many games, so only those that it finds are read whole."""
        ids = await self._scanning._column(f"SELECT id FROM games WHERE {search}", *values)
        tables = []
        for start in range(0, len(ids), _AT_ONCE):
            page = ids[start : start + _AT_ONCE]
            tables += await self._tables("id IN (SELECT value FROM json_each(?))", as_json(page))
        return sorted(tables, key=lambda table: ids.index(table.id))

    async def _in_pages(self, ids: str, user: int) -> list[Table]:
        """`ids` selects, of a person's games, those after a number."""
        tables: list[Table] = []
        while True:
            after = tables[-1].id if tables else 0
            page = await self._tables(f"id IN ({ids} ORDER BY 1 LIMIT {_AT_ONCE}) ORDER BY id", user, after)
            tables += page
            if len(page) < _AT_ONCE:
                return tables


def _entries(rows: Iterable[sqlite3.Row], after: int, until: int) -> list[Entry]:
    entries = []
    for row in rows:
        if row["number"] > after + 1:
            entries.append(unreadable(after + 1))
        entries.append(entry_from(dict(row)))
        after = row["number"]
    return [*entries, unreadable(after + 1)] if after < until else entries


def _checked(table: Table, entry: Entry) -> Entry:
    if entry.news:
        return entry
    with suppress(Damaged, *DAMAGE):
        table.codec.action(entry.action or b"")
        table.codec.events(entry.events or b"")
        if (entry.seat or 0) < len(table.seats) or "seats" in table.damage:
            return entry
    return unreadable(entry.number)


def _values(table: Table, columns: Sequence[str]) -> list[Any]:
    return [
        as_json(getattr(table, column)) if column in JSON_COLUMNS else getattr(table, column)
        for column in columns
    ]
