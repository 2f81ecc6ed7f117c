import asyncio
import platform
from pathlib import Path

import pytest

from bot.sessions.workers.memory import keep_trimming
from tests.loopback.process import megabytes_of, until

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc is trimmed")


async def test_memory_freed_between_what_is_kept_goes_back_to_the_system():
    blocks, me = [b"x" * (50_000 + n) for n in range(2000)], Path("/proc/self")
    blocks[:] = blocks[19::20]
    before, trimming = megabytes_of(me), asyncio.create_task(keep_trimming())
    try:
        await until(lambda: megabytes_of(me) < before - 70, seconds=10)
    finally:
        trimming.cancel()
    assert all(set(block) == set(b"x") for block in blocks)
