"""What is written beside a table, in the same transaction: people's records, and the audit."""

from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.table import Table
from bot.sessions.records import ratings
from bot.sessions.store import Store
from bot.sessions.store.timers import Timer


async def record_results(store: Store, table: Table, leavers: list[Member], *, finished: bool) -> None:
    if not (leavers or finished):
        return
    users = [member.id for member in (*leavers, *table.holders)]
    records = await store.people.records(table.guild, table.key, users)
    removed = {e.news.who for e in table.unsaved if e.news and e.kind in (Kind.VOTED_OUT, Kind.RAN_OUT)}
    for leaver in leavers:
        ratings.record_departure(records, leaver, voted_out=leaver in removed)
    for seat in table.seats:
        gone = next((leaver for leaver in leavers if leaver.id in seat.seen_by), None)
        if gone or finished or seat.user is None:
            if seat.turn_times:
                ratings.record_turns(records, gone or seat.member, seat.turn_times)
            seat.turn_times = []
    if finished:
        ratings.record_finish(records, table.seats, rated=table.rated)
    await store.people.set_records(table.guild, table.key, records)


async def audit_news(store: Store, table: Table) -> bool:
    """Returns whether there was any."""
    audited = [(e.kind, e.news) for e in table.unsaved if e.news and (e.news.by or e.kind is Kind.PAUSED)]
    for kind, news in audited:
        await audit(store, table.guild, table.id, kind, news)
    return bool(audited)


async def audit(store: Store, guild: int, game: int | None, kind: Kind, news: News) -> None:
    await store.servers.audit(guild, game, kind, news)
    await store.timers.set(Timer.COPY_AUDIT, guild, 0)
