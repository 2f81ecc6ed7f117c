"""A server's games and its audit, as moderators see them. No game's rules are loaded for this."""

from contextlib import suppress

from bot.discord_ui.context import Context
from bot.discord_ui.delivery.sending import Sender
from bot.discord_ui.handlers.mod.authority import require_moderator, table_and_authority
from bot.discord_ui.messages.controls import Button, button, control_id, page_turners, rows
from bot.discord_ui.messages.log import told
from bot.discord_ui.messages.names import name_of, title_of
from bot.discord_ui.messages.public import absences
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import dated, pace_in_words, relative
from bot.i18n.formats import listed
from bot.sessions.gate import Gate
from bot.sessions.model.table import Status, Table
from bot.sessions.store.servers import Audited
from bot.sessions.store.timers import Timer
from bot.sessions.workers.scheduler import CannotPost

_GAMES_PER_PAGE, _DEEDS_PER_PAGE = 6, 6


async def list_games(context: Context, page_number: int | str = 1) -> Screen:
    await require_moderator(context)
    page = int(page_number)
    found = await context.store.tables.most_stalled(
        context.guild, _GAMES_PER_PAGE + 1, (page - 1) * _GAMES_PER_PAGE
    )
    if not (tables := found[:_GAMES_PER_PAGE]):
        return say("This server has no open game." if page == 1 else "There are not that many pages.")
    handles = [button(f"Game {table.id}", control_id("mod-game", table.id)) for table in tables]
    return say(
        "\n".join(["### Games, the most stalled first", *map(_entry, tables)]),
        *rows(handles[:3]),
        *rows(handles[3:]),
        *page_turners(page, len(found) > len(tables), "mod-list", ""),
    )


async def show_game(context: Context) -> Screen:
    table, _ = await table_and_authority(context, None)

    def deeds(*pairs: tuple[str, str]) -> list[Button]:
        return [
            button(label, f"mod-{verb}:{table.id}{f':{table.entries}' * (verb == 'skip')}")
            for label, verb in pairs
        ]

    running = deeds(("Nudge", "nudge"), ("Extend", "extend"), ("Skip", "skip"), ("Pause", "pause"))
    by_status = {
        Status.PLAYING: running,
        Status.PAUSED: deeds(("Resume", "resume")),
        Status.SHELVED: deeds(("Resume", "resume")),
    }
    repairs = deeds(*[("Rewind", "rewind-to")] * bool(table.snapshot), ("Move here", "move"), ("End", "end"))
    seats = [f"{number}. {name_of(seat)}" for number, seat in enumerate(table.seats, 1)] + absences(table)
    return say(
        "\n".join(
            [
                _entry(table),
                *seats,
                f"\n-# {pace_in_words(table.pace)}. To change a seat, use `/mod replace`.",
            ]
        ),
        *rows(by_status.get(table.status, [])),
        *rows([*repairs * table.is_live, button("All games", control_id("mod-list", "", 1))]),
    )


def _entry(table: Table) -> str:
    awaited = [name_of(table.seats[seat]) for seat in table.to_act]
    states = {
        Status.PLAYING: f"Waiting for {listed(awaited)}, since",
        Status.PAUSED: f"⏸️ Paused, because {table.pause}. Last played",
        Status.SHELVED: "Shelved. Last played",
        Status.LOBBY: f"A lobby of {len(table.seats)}, last joined",
    }
    state = f"{states.get(table.status, 'Ended')} {relative(table.stalled)}"
    return f"**{title_of(table)}** <#{table.channel}>\n-# {state}"


async def audit(context: Context, page_number: int | str = 1) -> Screen:
    await require_moderator(context)
    page, game = int(page_number), None if context.named_table is None else (await context.table()).id
    found = await context.store.servers.audited(
        context.guild, game, _DEEDS_PER_PAGE + 1, (page - 1) * _DEEDS_PER_PAGE
    )
    lines = [_deed(act) for act in found[:_DEEDS_PER_PAGE]] or ["Nothing yet."]
    turners = page_turners(
        page, len(found) > _DEEDS_PER_PAGE, "mod-audit", game or "", labels=("Later", "Earlier")
    )
    return say("\n".join(["### Audit, the latest first", *lines]), *turners)


def _deed(act: Audited) -> str:
    return f"-# {dated(act.at)}{f' · game {act.game}' if act.game else ''}\n{told(act.kind, act.news)}"


async def copy_audit(sender: Sender, gate: Gate, guild: int) -> None:
    """To the server's log channel. One that is gone or closed is passed over: `/mod audit` has it all."""
    deeds = await gate.store.servers.uncopied(guild, _DEEDS_PER_PAGE)
    if deeds and (channel := (await gate.store.servers.settings(guild)).log_channel):
        with suppress(CannotPost):
            await sender.send(
                channel, say("\n".join(map(_deed, deeds))), f"audit-{deeds[0].id}-{deeds[-1].id}"
            )
    async with gate.writing() as store:
        await store.servers.mark_copied(guild, deeds[-1].id if deeds else 0)
        if not await store.servers.uncopied(guild, 1):
            await store.timers.drop(Timer.COPY_AUDIT, guild)
