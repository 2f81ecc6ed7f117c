"""Tournaments and their entrants. Names are those that `people` keeps."""

from collections.abc import Callable, Mapping

import msgspec

from bot.games.refusal import Refused
from bot.i18n import tr
from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.log import Member
from bot.sessions.store.queries import Queries, as_json
from bot.sessions.store.timers import SOUND_OUTAGE
from bot.sessions.tournaments.cup import Cup, Entry, Heading, Stage

_APART = (*Heading.__struct_fields__, "seed", "entries")
_IN_STATE = [field for field in Cup.__struct_fields__ if field not in _APART]
_LIVE = "stage IN ('sign-up', 'running')"
# The casts keep one damaged row from stopping a list.
_HEADINGS = """SELECT id, CAST(guild AS INTEGER), CAST(channel AS INTEGER), CAST(organiser AS INTEGER),
    CAST(name AS BLOB), CAST(stage AS BLOB) FROM tournaments"""


class DamagedCup(Refused):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "This tournament cannot be loaded, since what was saved of it is damaged. "
                "Its games go on, and `/tournament cancel` ends it."
            )
        )


class Cups(Queries):
    async def get(self, number: int) -> Cup | None:
        if not (rows := await self._rows("SELECT * FROM tournaments WHERE id = ?", number)):
            return None
        entrants = await self._connection.read(
            """SELECT number, entrants.user, withdrawn, CAST(coalesce(name, '') AS BLOB) FROM entrants
               LEFT JOIN names ON names.user = entrants.user AND guild = ? WHERE tournament = ? ORDER BY 1""",
            (rows[0]["guild"], number),
        )
        try:
            cup = msgspec.convert(msgspec.json.decode(rows[0].pop("state")) | rows[0], Cup)
            for entrant, user, withdrawn, name in entrants:
                cup.entries[int(entrant)] = Entry(Member(int(user), _text(name)), bool(withdrawn))
            _require_sound(cup)
        except DAMAGE as error:
            raise DamagedCup from error
        if cup.is_live:
            since = f"SELECT id, began, ended FROM outages WHERE id > ? AND {SOUND_OUTAGE} ORDER BY id"
            for outage, began, ended in await self._connection.read(since, (cup.last_outage,)):
                cup.give_back(began, ended)
                cup.last_outage = outage
        return cup

    async def heading(self, number: int) -> Heading | None:
        return next(iter(await self._headings("id = ?", number)), None)

    async def of_server(self, guild: int, limit: int) -> list[Heading]:
        """Those that go on come first, and then the latest."""
        return await self._headings(f"guild = ? ORDER BY {_LIVE} DESC, id DESC LIMIT ?", guild, limit)

    async def in_channel(self, channel: int) -> list[Heading]:
        """Those that go on, or failing that the latest."""
        live = await self._headings(f"channel = ? AND {_LIVE}", channel)
        return live or await self._headings("channel = ? ORDER BY id DESC LIMIT 1", channel)

    async def live(self, guild: int) -> list[Heading]:
        return await self._headings(f"guild = ? AND {_LIVE}", guild)

    async def ids(self, *, live: bool = False) -> list[int]:
        return await self._scanning._column(f"SELECT id FROM tournaments WHERE {_LIVE if live else 1}")

    async def of_person(self, user: int) -> list[int]:
        query = """SELECT tournament FROM entrants WHERE user = ?1
            UNION SELECT id FROM tournaments WHERE organiser = ?1"""
        return await self._column(query, user)

    async def titles(self, guild: int, user: int) -> list[Heading]:
        """The latest first."""
        won = "id IN (SELECT tournament FROM entrants WHERE user = ? AND champion) AND +guild = ?"
        return await self._headings(f"{won} ORDER BY id DESC", user, guild)

    async def insert(self, cup: Cup) -> None:
        await self._keep_server(cup.guild)
        values = (cup.guild, cup.channel, cup.organiser, cup.name, cup.stage, cup.seed, _state(cup))
        self._put("INSERT INTO tournaments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", values)
        (cup.id,) = await self._column("SELECT last_insert_rowid()")

    async def update(self, cup: Cup, stored: Mapping[int, Entry]) -> None:
        """`stored` are its entries as they were read."""
        update = "UPDATE tournaments SET channel = ?, stage = ?, state = ? WHERE id = ?"
        self._put(update, (cup.channel, cup.stage, _state(cup), cup.id))
        gone = ((cup.id, number) for number in stored.keys() - cup.entries.keys())
        self._put("DELETE FROM entrants WHERE tournament = ? AND number = ?", *gone)
        self._put(
            """INSERT INTO entrants VALUES (?, ?, ?, ?, 0)
               ON CONFLICT (tournament, number) DO UPDATE SET withdrawn = excluded.withdrawn""",
            *((cup.id, n, e.member.id, e.withdrawn) for n, e in cup.entries.items() if e != stored.get(n)),
        )

    async def set_champions(self, cup: Cup) -> None:
        query = """UPDATE entrants SET champion = number IN (SELECT value FROM json_each(?))
            WHERE tournament = ?"""
        self._put(query, (as_json(cup.champions), cup.id))

    async def cancel_damaged(self, number: int) -> None:
        self._put("UPDATE tournaments SET stage = ? WHERE id = ?", (Stage.CANCELLED, number))

    async def erase_person(self, number: int, user: int, scrub: Callable[[bytes], bytes]) -> None:
        """Without loading it. Its organiser may have named it after themselves."""
        if not (heading := await self.heading(number)):
            return
        theirs = "WHERE tournament = ? AND user = ?"
        if heading.stage == Stage.SIGN_UP:
            await self._run(f"DELETE FROM entrants {theirs}", number, user)
        out = heading.stage == Stage.RUNNING
        await self._run(
            f"UPDATE entrants SET user = 0, withdrawn = withdrawn OR ? {theirs}", out, number, user
        )
        if heading.organiser == user:
            name = _text(scrub(heading.name.encode()))
            await self._run("UPDATE tournaments SET organiser = 0, name = ? WHERE id = ?", name, number)

    async def erase_one(self, guild: int) -> bool:
        """One short step of erasing a server, if that is still due. Returns whether there was any."""
        query = """SELECT id FROM tournaments WHERE guild = ?1
            AND EXISTS (SELECT 1 FROM timers WHERE kind = 'purge' AND subject = ?1 AND due <= ?2) LIMIT 1"""
        for number in (found := await self._column(query, guild, self._clock())):
            await self._run("DELETE FROM tournaments WHERE id = ?", number)
            await self._run(
                "DELETE FROM timers WHERE kind IN ('tournament', 'boards') AND subject = ?", number
            )
        return bool(found)

    async def _headings(self, condition: str, *values: int) -> list[Heading]:
        rows = await self._connection.read(f"{_HEADINGS} WHERE {condition}", values)
        return [Heading(row[0], row[1], row[2], row[3], _text(row[4]), _text(row[5])) for row in rows]


def _text(stored: bytes) -> str:
    return stored.decode(errors="replace")


def _state(cup: Cup) -> str | None:
    return as_json({field: getattr(cup, field) for field in _IN_STATE})


def _require_sound(cup: Cup) -> None:
    """Values that can be read, but cannot be right."""
    seats, matches = cup.allowed_sizes, [each.match for fixtures in cup.rounds for each in fixtures]
    named = {*cup.byes, *(cup.champions or ()), *(number for match in matches for number in match.entrants)}
    if not (
        cup.table_size in seats
        and cup.announced <= len(cup.rounds) == len(cup.byes) <= cup.length
        and (cup.length or cup.stage not in (Stage.RUNNING, Stage.FINISHED))
        and named <= {None, *cup.entries}
        and all(len(m.entrants) in seats and len(m.places) in (0, len(m.entrants)) for m in matches)
    ):
        raise ValueError("its game, rounds and entrants do not fit one another")
