"""A server's games and its audit, as moderators see them, however damaged."""

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.mod.authority import require_moderator, table_and_authority
from bot.discord_ui.messages.controls import Button, button, control_id, page_turners, rows
from bot.discord_ui.messages.names import name_of, title_of
from bot.discord_ui.messages.news import audit_entry
from bot.discord_ui.messages.public import absences
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.messages.times import pace_in_words, relative
from bot.i18n import tr
from bot.i18n.formats import lines, listed
from bot.sessions.model.table import JobKind, Status, Table
from bot.sessions.play.repairs import ADVICE, Repair, needed
from bot.sessions.text import PAUSED

_PER_PAGE = 6


async def list_games(context: Context, page: int) -> Screen:
    await require_moderator(context)
    found = await context.store.tables.most_stalled(context.guild, _PER_PAGE + 1, (page - 1) * _PER_PAGE)
    if not (tables := found[:_PER_PAGE]):
        return say(tr("This server has no open game.") if page == 1 else tr("There are not that many pages."))
    handles = [button(tr("Game {number}", number=t.id), control_id("mod-game", t.id)) for t in tables]
    return say(
        lines("### " + tr("Games, the most stalled first"), *map(_entry, tables)),
        *rows(handles[:3]),
        *rows(handles[3:]),
        *page_turners(page, len(found) > len(tables), "mod-list", ""),
    )


async def show_game(context: Context) -> Screen:
    table, _ = await table_and_authority(context, None)
    if repair := await needed(context.gate, table):
        table = await context.table()

    def control(label: str, verb: str, *arguments: int) -> Button:
        return button(label, control_id(f"mod-{verb}", table.id, *arguments))

    clocks, repairs = [], []
    if table.status is Status.PLAYING:
        clocks = [control(tr("Nudge"), "nudge"), control(tr("Extend"), "extend")]
        clocks += [control(tr("Skip"), "skip", table.entries), control(tr("Pause"), "pause")]
    elif table.status in (Status.PAUSED, Status.SHELVED) and repair in (None, Repair.RESUME):
        clocks = [control(tr("Resume"), "resume")]
    if table.is_live:
        rewinds = repair is Repair.REWIND or (table.snapshot and repair is not Repair.NONE)
        repairs = [control(tr("Rewind"), "rewind-to")] if rewinds else []
        repairs += [control(tr("Move here"), "move"), control(tr("End"), "end")]
    seats = [f"{number}. {name_of(seat)}" for number, seat in enumerate(table.seats, 1)]
    foot = f"\n-# {pace_in_words(table.pace)}. " + tr("To change a seat, use `/mod replace`.")
    return say(
        lines(_entry(table), ADVICE[repair]() if repair else "", *seats, *absences(table), foot),
        *rows(clocks),
        *rows([*repairs, button(tr("All games"), control_id("mod-list", "", 1))]),
    )


def _entry(table: Table) -> str:
    time = relative(table.stalled)
    if table.status is Status.PLAYING:
        awaited = listed([name_of(table.seats[seat]) for seat in table.to_act])
        state = tr("Waiting for {players}, since {time}", players=awaited, time=time)
    elif table.status is Status.LOBBY:
        state = tr("A lobby of {seats}, last joined {time}", seats=len(table.seats), time=time)
    elif table.status is Status.SHELVED:
        state = tr("Shelved. Last played {time}", time=time)
    elif table.pause:
        state = f"⏸️ {PAUSED[table.pause]()} " + tr("Last played {time}", time=time)
    else:
        state = tr("Ended {time}", time=time)
    failing = JobKind.POST in table.jobs and table.jobs[JobKind.POST].failures and not table.pause
    warning = "-# ⚠️ " + tr("Discord is not taking its posts. The bot keeps trying.") if failing else ""
    return lines(f"**{title_of(table)}** <#{table.channel}>", f"-# {state}", warning)


async def audit(context: Context, page: int) -> Screen:
    await require_moderator(context)
    game = None if context.named_table is None else (await context.table()).id
    found = await context.store.servers.audited(context.guild, game, _PER_PAGE + 1, (page - 1) * _PER_PAGE)
    entries = lines(*map(audit_entry, found[:_PER_PAGE])) or tr("Nothing yet.")
    turners = page_turners(page, len(found) > _PER_PAGE, "mod-audit", game or "", by_time=True)
    return say(lines("### " + tr("Audit, the latest first"), entries), *turners)
