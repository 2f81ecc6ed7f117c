"""`/preferences`."""

import asyncio
from datetime import datetime

from msgspec.structs import replace

from bot.discord_ui.context import Context
from bot.discord_ui.messages.screen import Screen, say
from bot.sessions.model.preferences import Pings
from bot.sessions.store.timers import Timer
from bot.sessions.times import reading
from bot.sessions.times.offsets import zone_named
from bot.sessions.times.zones import read_time_zone

_PINGS = {
    Pings.CHANNEL: "in the game's channel",
    Pings.DM: "by DM, or in the channel if your DMs are closed",
    Pings.DIGEST: "one DM a day, at 09:00 or when your quiet hours end",
}


async def preferences(
    context: Context, time_zone: str | None, quiet_hours: str | None, pings: str | None, text: bool | None
) -> Screen:
    user = context.member.id
    changes: dict[str, object] = {} if text is None else {"text": text}
    zone = await asyncio.to_thread(read_time_zone, time_zone) if time_zone else None
    changes |= {"time_zone": zone.name} if zone else {}
    changes |= {"quiet": reading.read_quiet_hours(quiet_hours)} if quiet_hours else {}
    changes |= {"pings": Pings(pings)} if pings else {}
    wishes = await context.store.people.preferences(user)
    if changes:
        async with context.gate.writing(timers=True) as store:
            wishes = replace(await store.people.preferences(user), **changes)
            await store.people.set_preferences(user, wishes)
            if wishes.pings is Pings.DIGEST:
                await store.timers.set(Timer.DIGEST, user, wishes.next_digest(context.gate.clock()))
        for table in await context.store.tables.of_person(user):
            async with context.gate.change(table.id):
                pass  # saving a table works out its timers again
    quiet = f"{wishes.quiet[0]:%H:%M} to {wishes.quiet[1]:%H:%M}" if wishes.quiet else "none"
    heading = "Your preferences, saved" if changes else "Your preferences"
    place = f"`{zone.label}` (`{zone.name}`)" if zone and zone.label != zone.name else f"`{wishes.time_zone}`"
    clock = datetime.fromtimestamp(context.gate.clock(), zone_named(wishes.time_zone))
    return say(
        f"### {heading}\n"
        f"- Time zone: {place}, where it is {clock:%H:%M}\n"
        f"- Quiet hours: {quiet}\n- Pings: {_PINGS[wishes.pings]}\n"
        f"- Boards: {'in words' if wishes.text else 'as pictures'}\n"
        "-# They hold on every server. Change them with the options of `/preferences`."
    )
