"""The loopback launcher, printing a line whenever the event loop comes round late."""

import asyncio
import runpy
import time

from bot.discord_ui.client import Tablehost

STEP = 0.005


async def watch():
    while True:
        due = time.monotonic() + STEP
        await asyncio.sleep(STEP)
        if (late := time.monotonic() - due) > STEP:
            print(f"The loop was held for {late * 1000:.0f} ms", flush=True)


if __name__ == "__main__":
    set_up = Tablehost.setup_hook

    async def watched_set_up(bot):
        await set_up(bot)
        bot.watcher = asyncio.create_task(watch())

    Tablehost.setup_hook = watched_set_up
    runpy.run_module("tests.loopback.launcher", run_name="__main__")
