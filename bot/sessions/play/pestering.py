"""Limits on the pings that one member can cause by opening table after table."""

from bot.sessions.model.fingerprints import fingerprint
from bot.sessions.model.lobby import Call
from bot.sessions.model.pace import DAY, HOUR
from bot.sessions.model.table import Table
from bot.sessions.store import Store
from bot.sessions.store.quotas import Quota

ROLE_PINGS = Quota("role", 1, HOUR)


def invitations(guild: int, sender: int, guest: int) -> Quota:
    """Accepting one refills it."""
    return Quota(f"invite {fingerprint(guild, sender)} {fingerprint(guild, guest)}", 2, DAY)


async def limit_invitation(store: Store, table: Table, sender: int, guest: int) -> None:
    """Beyond the limit, the seat is held without a ping."""
    quota = invitations(table.guild, sender, guest)
    if table.lobby.calls.get(guest) is Call.INVITED and not await store.quotas.take(table.guild, quota):
        del table.lobby.calls[guest]


async def limit_opening(store: Store, table: Table) -> None:
    for guest in table.lobby.invited:
        await limit_invitation(store, table, table.host, guest)
    if (card := table.lobby.card) and card.role and not await store.quotas.take(table.guild, ROLE_PINGS):
        card.role = None
        table.lobby.card = None if card.channel == table.channel else card  # the lobby itself is there
