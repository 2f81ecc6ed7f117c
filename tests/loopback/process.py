"""`tablehost run` as a process of its own."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
TOKEN = "a-made-up.token"


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def megabytes_of(process):
    return int((process / "statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


class Bot:
    def __init__(self, discord, folder, module="tests.loopback.launcher", **environment):
        self.discord, self.module, self.environment = discord, module, environment
        if not discord.rates.enforced:
            self.environment["NO_PACING"] = "1"
        self.config, self.database = folder / "config.toml", folder / "tablehost.db"
        self.config.write_text('log_level = "debug"')
        self.log, self.process = "", None

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def spawn(self, *command):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", self.module, str(self.discord.port), *command, "--config", self.config),
            cwd=ROOT,
            env=os.environ | {"DISCORD_TOKEN": TOKEN} | self.environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )

    async def start(self):
        self.process = await self.spawn("run")
        self._reading = asyncio.create_task(self._read())
        await until(lambda: self.discord.connected or self._reading.done())
        assert self.discord.connected, self.log

    async def _read(self):
        while chunk := await self.process.stdout.read(65536):
            self.log += chunk.decode(errors="replace")

    async def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        await self._reading
        await self.process.wait()
        await until(lambda: not self.discord.connected)

    async def terminate(self):
        self.process.terminate()
        return await asyncio.wait_for(self.process.wait(), 30)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(query, values).fetchall()

    def cpu_seconds(self):
        tasks = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    def megabytes(self):
        return megabytes_of(Path(f"/proc/{self.process.pid}"))

    def processes(self):
        """The bot's, and those of its workers."""
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                state, _, group = (folder / "stat").read_text().rpartition(")")[2].split()[:3]
                found += [folder] if int(group) == self.process.pid and state != "Z" else []
        return found

    def megabytes_with_workers(self):
        """A page that several of them share counts once."""
        sizes = ((folder / "smaps_rollup").read_text() for folder in self.processes())
        return sum(int(text.partition("Pss:")[2].split()[0]) for text in sizes) * 1024 / 1e6
