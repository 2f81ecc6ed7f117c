"""What people do to a tournament: open, enter, leave, start and cancel it."""

import secrets
from contextlib import suppress
from math import ceil

from msgspec.structs import replace

from bot.catalog import GAMES
from bot.games.refusal import Refused
from bot.i18n import ntr, tr
from bot.sessions.gate import Gate, require_not_barred, require_room
from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.pace import DAY, HOUR, Pace
from bot.sessions.model.snapshots import default_edition, table_sizes
from bot.sessions.play import lobby
from bot.sessions.records.results import audit
from bot.sessions.store import Store
from bot.sessions.store.cups import DamagedCup
from bot.sessions.tournaments.changing import changing, withdraw
from bot.sessions.tournaments.cup import FEWEST_PLAYERS, LIVE, MOST_PLAYERS, Board, Cup, Entry, Stage
from bot.sessions.tournaments.model import Format

PER_SERVER, PER_MEMBER = 10, 2
_USUAL_TABLE = 4


def with_bank(pace: Pace, game: str) -> Pace:
    """Half of every turn's time. Quick turns, of which people use more, get theirs in full."""
    turn, turns = pace.turn_time or DAY, GAMES[game].rules.TURNS
    return replace(pace, time_bank=pace.time_bank or max(turn * ceil(turns / 2), turns * min(turn, HOUR)))


def _new_nonce() -> str:
    return secrets.token_hex(5)


def new_cup(
    name: str,
    game: str,
    kind: Format,
    rounds: int | None,
    seats: int | None,
    pace: Pace,
    guild: int,
    channel: int,
    organiser: Member,
    now: float,
    edition: bytes,
) -> Cup:
    lobby.require_size(game, seats)
    if not any(letter.isprintable() and not letter.isspace() for letter in name):
        raise Refused(tr("Give the tournament a `name` that can be read."))
    return Cup(
        guild=guild,
        channel=channel,
        organiser=organiser.id,
        name=" ".join(name.split()),
        key=game,
        own_edition="" if edition == default_edition(game) else edition.decode(),
        format=kind,
        table_size=seats or min(table_sizes(game, edition), key=lambda size: abs(size - _USUAL_TABLE)),
        wanted_rounds=rounds,
        pace=pace,
        seed=lobby.new_seed(),
        nonce=_new_nonce(),
        opened=now,
    )


async def open_sign_up(gate: Gate, cup: Cup, organiser: Member, *, moderator: bool) -> None:
    async with gate.writing(timers=True) as store:
        await require_room(store, cup.guild, organiser.id, opening=False)
        others = await store.cups.live(cup.guild)
        if any(other.name.casefold() == cup.name.casefold() for other in others):
            raise Refused(tr("This server already has a tournament of that name. Give yours another."))
        if len(others) >= PER_SERVER:
            raise Refused(tr("A server can have {most} tournaments at once.", most=PER_SERVER))
        if not moderator and sum(other.organiser == organiser.id for other in others) >= PER_MEMBER:
            raise Refused(tr("A member can organise {most} tournaments at once.", most=PER_MEMBER))
        cup.last_outage = await store.timers.last_outage()
        await store.cups.insert(cup)
        await store.people.set_name(cup.guild, organiser)
        async with changing(store, cup.id) as stored:
            stored.changed()


async def join(gate: Gate, number: int, member: Member) -> Cup:
    """Once it has started, only someone who withdrew can come back."""
    async with gate.writing(timers=True) as store, changing(store, number) as cup:
        _require_live(cup.stage)
        entrant = cup.number_of(member.id)
        if entrant is not None and not cup.entries[entrant].withdrawn:
            raise Refused(tr("You are already in this tournament."))
        if entrant is None and cup.stage is Stage.RUNNING:
            raise Refused(tr("This tournament has started, so nobody new can enter."))
        if entrant is None and len(cup.entries) >= MOST_PLAYERS:
            raise Refused(tr("This tournament is full: it takes {most} players.", most=MOST_PLAYERS))
        if entrant is None:
            await require_room(store, cup.guild, member.id, opening=False)
        else:  # its own game may be what fills their limit
            await require_not_barred(store, cup.guild, member.id)
        await store.people.set_name(cup.guild, member)
        cup.entries[entrant or max(cup.entries, default=0) + 1] = Entry(member)
    return cup


async def leave(gate: Gate, number: int, member: Member) -> Cup:
    """A game that they are playing stays theirs."""
    async with gate.writing(timers=True) as store, changing(store, number) as cup:
        _require_live(cup.stage)
        if (entrant := cup.number_of(member.id)) is None or cup.entries[entrant].withdrawn:
            raise Refused(tr("You are not in this tournament."))
        withdraw(cup, entrant)
    return cup


async def expel(gate: Gate, guild: int, user: int) -> None:
    """From all of a server's that go on."""
    for heading in await gate.store.cups.live(guild):
        with suppress(DamagedCup):
            async with gate.writing(timers=True) as store, changing(store, heading.id) as cup:
                if cup.is_live and (entrant := cup.number_of(user)) is not None:
                    withdraw(cup, entrant)


async def refresh(gate: Gate, number: int) -> None:
    """Discord does not tell this bot of a deleted message, but an edit finds out."""
    async with gate.writing(timers=True) as store, changing(store, number) as cup:
        cup.changed()


async def start(gate: Gate, number: int, moderator: Member | None) -> Cup:
    async with gate.writing(timers=True) as store, changing(store, number) as cup:
        _require_live(cup.stage)
        if cup.stage is Stage.RUNNING:
            raise Refused(tr("This tournament has already started. Its rounds begin by themselves."))
        if len(cup.entries) < FEWEST_PLAYERS:
            raise Refused(
                tr(
                    "A tournament needs {fewest} players, and this one has {players}.",
                    fewest=FEWEST_PLAYERS,
                    players=len(cup.entries),
                )
            )
        await _require_room_for_a_round(store, cup)
        cup.stage, cup.length = Stage.RUNNING, cup.planned_rounds
        cup.changed(Board.SIGN_UP)
        await _audit(store, number, Kind.CUP_STARTED, moderator)
    return cup


async def move(gate: Gate, number: int, channel: int, moderator: Member | None) -> None:
    """Of one that is blocked from its channel. Given the same channel, it tries again at once."""
    async with gate.writing(timers=True) as store, changing(store, number) as cup:
        _require_live(cup.stage)
        if channel != cup.channel:
            post_afresh(cup)
            await _audit(store, number, Kind.CUP_MOVED, moderator)
        cup.channel, cup.blocked = channel, None
        cup.changed()


def post_afresh(cup: Cup) -> None:
    """Its messages are out of reach, and Discord may know their nonces."""
    cup.messages, cup.nonce = {}, _new_nonce()
    cup.changed()


async def cancel(gate: Gate, number: int, moderator: Member | None) -> None:
    """Its games go on as ordinary ones, since no organiser may void a result."""
    async with gate.writing(timers=True) as store:
        if heading := await store.cups.heading(number):
            _require_live(heading.stage)
        try:
            async with changing(store, number) as cup:
                cup.stage, cup.champions = Stage.CANCELLED, []
                cup.changed()
        except DamagedCup:
            await store.cups.cancel_damaged(number)
        await _audit(store, number, Kind.CUP_CANCELLED, moderator)


async def _audit(store: Store, number: int, kind: Kind, moderator: Member | None) -> None:
    """By its number, since its name may be a private channel's, or hold its organiser's."""
    if moderator and (heading := await store.cups.heading(number)):
        await audit(store, heading.guild, None, kind, News(by=moderator, number=number))


async def _require_room_for_a_round(store: Store, cup: Cup) -> None:
    """Later rounds take the places of earlier ones, and never wait for room."""
    most = (await store.servers.settings(cup.guild)).games_per_server
    here, _ = await store.tables.open_counts(cup.guild, cup.organiser)
    if here + len(cup.sizes) > most:
        raise Refused(
            ntr(
                "A round needs {count} table, and this server's limit on open games leaves room for {room}. "
                "A moderator can raise it with `/mod settings`.",
                "A round needs {count} tables, and this server's limit on open games leaves room for {room}. "
                "A moderator can raise it with `/mod settings`.",
                len(cup.sizes),
                room=max(0, most - here),
            )
        )


def _require_live(stage: str) -> None:
    if stage not in LIVE:
        raise Refused(tr("This tournament has ended."))
