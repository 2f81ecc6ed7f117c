"""Coming back to the gateway soon after an outage, and within the logins that Discord allows."""

import asyncio
import time

import discord
from discord.backoff import ExponentialBackoff

from bot.sessions.model.pace import DAY
from bot.sessions.workers.allowance import Allowance

_LONGEST_WAIT = 30  # seconds. discord.py's own is a quarter of an hour.
_LOGIN_BURST, _LOGINS_A_DAY = 100, 700  # 1,000 in a day reset the token


class _Backoff(ExponentialBackoff):  # type: ignore[type-arg]
    def delay(self) -> float:  # type: ignore[override]
        return min(float(super().delay()), _LONGEST_WAIT)


def shorten_backoff() -> None:
    """discord.py has no option for it. An attempt that reaches no gateway is not a login."""
    discord.shard.ExponentialBackoff = _Backoff  # type: ignore[attr-defined]


class Logins:
    """Every connection to the gateway counts as one, though most only resume a session."""

    def __init__(self) -> None:
        self._allowance = Allowance(_LOGIN_BURST, _LOGINS_A_DAY / DAY, time.monotonic)

    async def wait(self) -> None:
        await asyncio.sleep(self._allowance.seconds_until(None))

    def note(self) -> None:
        self._allowance.spend(None)
