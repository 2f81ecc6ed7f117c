"""The real command line, aimed at a loopback port, and unable to reach anything else."""

import os
import sys
from pathlib import Path

import discord
import yarl


async def at_once(*_, **__):
    pass


def aim_at_loopback(port):
    def refuse_other_hosts(event, arguments):
        if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
            raise PermissionError(f"a test tried to look up {arguments[0]}")
        if (
            event == "socket.connect"
            and isinstance(arguments[1], tuple)
            and arguments[1][:2] != ("127.0.0.1", port)
        ):
            raise PermissionError(f"a test tried to reach {arguments[1]}")

    sys.addaudithook(refuse_other_hosts)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway/")
    discord.Client.before_identify_hook = at_once


if __name__ == "__main__":
    aim_at_loopback(int(sys.argv[1]))
    from bot.cli.main import tablehost
    from bot.discord_ui import throttle
    from bot.discord_ui.delivery import merging, requests
    from bot.i18n import languages
    from bot.sessions.workers import pacing, scheduler

    if folder := os.environ.get("LOCALES"):
        languages.FOLDER = Path(folder)
    if os.environ.get("QUICK_RETRIES"):
        scheduler._FIRST_RETRY, scheduler._SLOWEST_RETRY = 0.2, 1
    if os.environ.get("IMPATIENT"):
        requests._PATIENCE = 1
    if os.environ.get("NO_THROTTLE"):
        throttle._BURST = 10**9
    if os.environ.get("NO_PACING"):
        pacing.Pacer.wait_to_call = pacing.Pacer.wait_to_start = at_once
        merging._REPEATS = 10**9
    tablehost(sys.argv[2:])
