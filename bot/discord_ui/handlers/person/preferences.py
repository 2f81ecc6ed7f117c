"""`/preferences`."""

from datetime import datetime

from msgspec.structs import replace

from bot.discord_ui.context import Context
from bot.discord_ui.handlers.languages import read_language
from bot.discord_ui.messages.panel import dms_closed_note
from bot.discord_ui.messages.screen import Screen, say
from bot.games.refusal import Refused
from bot.i18n import Template, current, speaking, tr
from bot.i18n.formats import lines
from bot.i18n.languages import AUTO
from bot.sessions.model.preferences import Pings, Preferences, zone_named
from bot.sessions.store.timers import Timer
from bot.sessions.times import reading
from bot.sessions.times.zones import Zone, read_time_zone
from bot.sessions.workers import heavy

_PINGS = {
    Pings.CHANNEL: Template("Pings: in the game's channel"),
    Pings.DM: Template("Pings: by DM, or in the channel if your DMs are closed"),
    Pings.DIGEST: Template("Pings: one DM a day, at 09:00 or when your quiet hours end"),
}


async def preferences(
    context: Context,
    time_zone: str | None,
    quiet_hours: str | None,
    pings: str | None,
    text: bool | None,
    language: str | None,
) -> Screen:
    user = context.member.id
    changes: dict[str, object] = {} if text is None else {"text": text}
    changes |= {"pings": Pings(pings), "dms_closed": None} if pings else {}
    if language:
        changes["language"] = None if (code := read_language(language)) == AUTO else code
    try:
        zone, times = await _read_times(context, time_zone, quiet_hours)
    except Refused:
        if not language:
            raise
        with speaking(context.locale if code == AUTO else code):  # they may be in the one just chosen
            zone, times = await _read_times(context, time_zone, quiet_hours)
    changes |= times
    saved = await context.store.people.preferences(user)
    if changes:
        context.services.throttle.admit(user, len(tables := await context.store.tables.of_person(user)))
        async with context.gate.writing(timers=True) as store:
            saved = replace(await store.people.preferences(user), **changes).seen_in(context.locale)
            await store.people.set_preferences(user, saved)
            if saved.pings is Pings.DIGEST:
                await store.timers.set(Timer.DIGEST, user, saved.next_digest(context.gate.clock()))
        for table in tables:
            async with context.gate.change(table.id):
                pass  # saving a table works out its timers again
    with speaking(saved.language or context.locale):  # it may have changed just now
        return _screen(saved, zone, context.gate.clock(), changed=bool(changes))


async def _read_times(
    context: Context, time_zone: str | None, quiet_hours: str | None
) -> tuple[Zone | None, dict[str, object]]:
    zone = await heavy.SHORT.run(context.guild, read_time_zone, time_zone) if time_zone else None
    changes: dict[str, object] = {"time_zone": zone.name} if zone else {}
    changes |= {"quiet": reading.read_quiet_hours(quiet_hours)} if quiet_hours else {}
    return zone, changes


def _screen(saved: Preferences, zone: Zone | None, now: float, *, changed: bool) -> Screen:
    place = f"`{zone.shown}` (`{zone.name}`)" if zone and zone.label != zone.name else f"`{saved.time_zone}`"
    clock = datetime.fromtimestamp(now, zone_named(saved.time_zone))
    quiet = [f"{hour:%H:%M}" for hour in saved.quiet or ()]
    items = (
        tr("Time zone: {zone}, where it is {time}", zone=place, time=f"{clock:%H:%M}"),
        tr("Quiet hours: {start} to {end}", start=quiet[0], end=quiet[1])
        if quiet
        else tr("Quiet hours: none"),
        _PINGS[saved.pings](),
        tr("Boards: in words") if saved.text else tr("Boards: as pictures"),
        tr("Language: {language}", language=current().name)
        if saved.language
        else tr("Language: automatic, now {language}", language=current().name),
    )
    heading = tr("Your preferences, saved") if changed else tr("Your preferences")
    foot = tr("They hold on every server. Change them with the options of `/preferences`.")
    return say(
        lines(
            f"### {heading}",
            *(f"- {item}" for item in items),
            f"-# {foot}",
            dms_closed_note(saved, now),
        )
    )
