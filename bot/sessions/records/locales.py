"""Keeping Discord's locales of people and servers, for what is sent when nobody is tapping."""

from contextlib import suppress

from bot.games.refusal import Refused
from bot.i18n.languages import AUTO
from bot.sessions.gate import Gate


async def remember_locale(gate: Gate, user: int, locale: str) -> None:
    """It never makes a row, so someone who has just been forgotten stays so."""
    with suppress(Refused):  # the next interaction tries again
        async with gate.writing() as store:
            known = await store.people.preferences(user)
            if (seen := known.seen_in(locale)) != known:
                await store.people.set_preferences(user, seen)


async def remember_server_locale(gate: Gate, guild: int, locale: str) -> None:
    servers = gate.store.servers
    if (await servers.settings(guild)).language == AUTO and await servers.locale(guild) != locale:
        with suppress(Refused):  # the next connection tries again
            async with gate.writing() as store:
                await store.servers.set_locale(guild, locale)
