"""Tables and their logs."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec.structs import astuple

from bot.sessions.model.log import Entry
from bot.sessions.model.seat import Seat
from bot.sessions.model.table import Table
from bot.sessions.store.queries import Queries, as_json
from bot.sessions.timing.deadlines import give_back

_JSON = ("pace", "variants", "seats", "jobs")
_APART = ("id", "key", "edition", "now", "preferences", "unsaved")
_COLUMNS = (*(field for field in Table.__struct_fields__ if field not in _APART), "failing", "stalled")
_LAST_OUTAGE = "SELECT coalesce(max(id), 0) FROM outages"
_SELECT = f"""
    SELECT id, game AS key, content AS edition, {", ".join(_COLUMNS)},
        (SELECT json_group_object(CAST(user AS TEXT), json(preferences))
         FROM players JOIN people USING (user) WHERE players.game = games.id) AS preferences,
        (SELECT json_group_object(CAST(user AS TEXT), name) FROM players CROSS JOIN names USING (user)
         WHERE players.game = games.id AND names.guild = games.guild) AS names,
        (SELECT json_group_array(json_array(id, began, ended))
         FROM outages WHERE open AND outages.id > last_outage) AS outages,
        ({_LAST_OUTAGE}) AS latest_outage
    FROM games JOIN editions ON digest = games.edition
"""
_INSERT = f"""INSERT INTO games (game, edition, {", ".join(_COLUMNS)})
    VALUES (?, ?{", ?" * len(_COLUMNS)})"""
_UPDATE = f"UPDATE games SET {', '.join(f'{column} = ?' for column in _COLUMNS)} WHERE id = ?"


def players_of(table: Table) -> dict[int, bool]:
    """Everyone whose id is in its seats, and whether they still have a game to play there."""
    past = (user for seat in table.seats for user in (*seat.seen_by, seat.barred) if user)
    return dict.fromkeys(past, False) | dict.fromkeys(table.people, table.is_live)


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
        return await self._tables("id IN (SELECT game FROM players WHERE user = ? AND live = 1)", user)

    async def live_or_due(self, user: int) -> list[Table]:
        """A person's games, with those that have ended and still have work to do."""
        theirs = (
            "SELECT players.game FROM players CROSS JOIN games AS own ON own.id = players.game WHERE user = ?"
        )
        return await self._tables(f"id IN ({theirs} AND (players.live OR own.due IS NOT NULL))", user)

    async def count_waiting_for(self, user: int, besides: int) -> int:
        """Without reading any table whole, since it follows every turn."""
        query = """SELECT count(*) FROM players CROSS JOIN games ON games.id = players.game, json_each(seats)
            WHERE user = ?1 AND players.live = 1 AND status = 'playing' AND json_extract(value, '$.user') = ?1
              AND json_extract(value, '$.wait') IS NOT NULL AND json_extract(value, '$.away') IS NULL
              AND games.id != ?2"""
        count: int = (await self._column(query, user, besides))[0]
        return count

    async def ever_of(self, user: int) -> list[int]:
        return await self._column("SELECT game FROM players WHERE user = ?", user)

    async def most_stalled(self, guild: int, limit: int, offset: int = 0) -> list[Table]:
        order = "guild = ? AND live ORDER BY status = 'shelved', stalled LIMIT ? OFFSET ?"
        return await self._tables(order, guild, limit, offset)

    async def finished_in(self, channel: int) -> Table | None:
        latest = "channel = ? AND status = 'finished' ORDER BY active DESC, id DESC LIMIT 1"
        return next(iter(await self._tables(latest, channel)), None)

    async def opened_from(self, origin: str) -> Table | None:
        return next(iter(await self._tables("origin = ? ORDER BY id DESC LIMIT 1", origin)), None)

    async def finished(
        self, guild: int, user: int, channels: Collection[int], limit: int, offset: int = 0
    ) -> list[Table]:
        """Those that the user played in, or that lie in or under one of these channels."""
        return await self._tables(
            """guild = ?1 AND status = 'finished' AND (
                   channel IN (SELECT value FROM json_each(?2)) OR parent IN (SELECT value FROM json_each(?2))
                   OR id IN (SELECT game FROM players WHERE user = ?3)
               ) ORDER BY id DESC LIMIT ?4 OFFSET ?5""",
            *(guild, as_json(list(channels)), user, limit, offset),
        )

    async def latest_rated(self, guild: int, limit: int) -> list[Table]:
        return await self._tables("guild = ? AND rated ORDER BY id DESC LIMIT ?", guild, limit)

    async def rated_seats(self, guild: int, game: str) -> dict[int, list[Seat]]:
        """Of each finished rated game, in the order in which they ended."""
        query = """SELECT id, seats FROM games WHERE guild = ? AND game = ? AND status = 'finished' AND rated
            ORDER BY active, id"""
        rows = await self._rows(query, guild, game)
        return {row["id"]: msgspec.json.decode(row["seats"], type=list[Seat]) for row in rows}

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

    async def open_ids(self) -> list[int]:
        return await self._column("SELECT id FROM games INDEXED BY one_open_game_per_channel WHERE open")

    async def failing_ids(self) -> list[int]:
        return await self._column("SELECT id FROM games WHERE failing")

    async def insert(self, table: Table) -> None:
        digest = await self._keep_edition(table.guild, table.edition)
        (table.last_outage,) = await self._column(_LAST_OUTAGE)
        await self._run(_INSERT, table.key, digest, *_values(table))
        (table.id,) = await self._column("SELECT last_insert_rowid()")
        await self.index_players(table)

    async def update(self, table: Table) -> None:
        await self._run(_UPDATE, *_values(table), table.id)
        rows = ((table.id, *astuple(entry)[:-1], as_json(entry.news)) for entry in table.unsaved)
        await self._run_each("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)

    async def index_players(self, table: Table) -> None:
        await self._run("DELETE FROM players WHERE game = ?", table.id)
        await self._run_each(
            "INSERT INTO players VALUES (?, ?, ?)", ((table.id, *row) for row in players_of(table).items())
        )

    async def entries(self, table: Table, after: int, until: int) -> list[Entry]:
        """Part of the log, without its actions, which may be secret."""
        return await self._entries("NULL", table, after, until)

    async def whole_log(self, table: Table) -> list[Entry]:
        return await self._entries("action", table, 0, table.entries)

    async def _entries(self, action: str, table: Table, after: int, until: int) -> list[Entry]:
        query = f"""SELECT number, at, kind, turn, seat, {action} AS action, events, news FROM log
                    WHERE game = ? AND number > ? AND number <= ? ORDER BY number"""
        return msgspec.convert(await self._rows(query, table.id, after, until, json=["news"]), list[Entry])

    async def _tables(self, condition: str, *values: int | str | None) -> list[Table]:
        rows = await self._rows(
            f"{_SELECT} WHERE {condition}", *values, json=(*_JSON, "preferences", "names", "outages")
        )
        now = self._clock()
        tables = msgspec.convert([row | {"now": now} for row in rows], list[Table], strict=False)
        for table, row in zip(tables, rows, strict=True):
            for _, began, ended in sorted(row["outages"]):
                give_back(table, began, ended)
            table.last_outage = row["latest_outage"]
            if names := {int(user): name for user, name in row["names"].items()}:
                for seat in table.seats:
                    seat.rename(names)
        return tables


def _values(table: Table) -> list[Any]:
    return [
        as_json(getattr(table, column)) if column in _JSON else getattr(table, column) for column in _COLUMNS
    ]
