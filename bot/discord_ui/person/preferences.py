"""`/preferences`."""

import asyncio
from datetime import datetime

from msgspec.structs import replace

from bot.discord_ui.screen import Screen, say
from bot.discord_ui.visit import Visit
from bot.sessions import typed_times
from bot.sessions.preferences import Pings
from bot.sessions.store.timers import Errand
from bot.sessions.times.offsets import zone_named
from bot.sessions.times.zones import read_time_zone

_PINGS = {
    Pings.CHANNEL: "in the game's channel",
    Pings.DM: "by DM, or in the channel if your DMs are closed",
    Pings.DIGEST: "one DM a day, at 09:00 or when your quiet hours end",
}


async def preferences(
    visit: Visit, time_zone: str | None, quiet_hours: str | None, pings: str | None, text: bool | None
) -> Screen:
    user = visit.member.id
    changes: dict[str, object] = {} if text is None else {"text": text}
    zone = await asyncio.to_thread(read_time_zone, time_zone) if time_zone else None
    changes |= {"time_zone": zone.name} if zone else {}
    changes |= {"quiet": typed_times.read_quiet_hours(quiet_hours)} if quiet_hours else {}
    changes |= {"pings": Pings(pings)} if pings else {}
    wishes = await visit.store.people.preferences(user)
    if changes:
        async with visit.gate.writing(errands=True) as store:
            wishes = replace(await store.people.preferences(user), **changes)
            await store.people.set_preferences(user, wishes)
            if wishes.pings is Pings.DIGEST:
                await store.timers.set_errand(Errand.DIGEST, user, wishes.next_digest(visit.gate.clock()))
        for table in await visit.store.tables.of_person(user):
            async with visit.gate.change(table.id):
                pass  # saving a table works out its timers again
    quiet = f"{wishes.quiet[0]:%H:%M} to {wishes.quiet[1]:%H:%M}" if wishes.quiet else "none"
    heading = "Your preferences, saved" if changes else "Your preferences"
    place = f"`{zone.label}` (`{zone.name}`)" if zone and zone.label != zone.name else f"`{wishes.time_zone}`"
    clock = datetime.fromtimestamp(visit.gate.clock(), zone_named(wishes.time_zone))
    return say(
        f"### {heading}\n"
        f"- Time zone: {place}, where it is {clock:%H:%M}\n"
        f"- Quiet hours: {quiet}\n- Pings: {_PINGS[wishes.pings]}\n"
        f"- Boards: {'in words' if wishes.text else 'as pictures'}\n"
        "-# They hold on every server. Change them with the options of `/preferences`."
    )
