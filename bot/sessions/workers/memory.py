"""Giving freed memory back to the system. glibc would keep it, and other C libraries lack these calls."""

import asyncio
import ctypes
import platform
import sys

_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" and platform.libc_ver()[0] == "glibc" else None
_M_ARENA_MAX = -8
_TRIMMED_EVERY = 15  # seconds


def share_one_heap() -> None:
    """Call it before threads start, or each keeps a heap as large as its largest picture needed."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


async def keep_trimming() -> None:
    """Cached sprites lie between freed pictures, so the heap never shrinks by itself."""
    while _GLIBC:
        await asyncio.to_thread(_GLIBC.malloc_trim, 0)
        await asyncio.sleep(_TRIMMED_EVERY)
