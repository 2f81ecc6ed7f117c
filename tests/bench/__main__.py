"""Prints each table of docs/speed.md. Name some to run only those."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.crowd import load, scale
from tests.bench.pictures import boards
from tests.bench.taps import commands, plain_taps
from tests.bench.tramways_menus import menus
from tests.bench.waits import waits

IN_PROCESS = {"boards": boards, "menus": menus, "waits": waits}
ON_LOOPBACK = {"commands": commands, "taps": plain_taps, "load": load, "scale": scale}


async def through_the_real_process(benchmark):
    with TemporaryDirectory() as folder:
        async for line in benchmark(Path(folder)):
            print(line, flush=True)


for name in sys.argv[1:] or [*IN_PROCESS, *ON_LOOPBACK]:
    print(f"\n## {name}\n", flush=True)
    if name in IN_PROCESS:
        print(*IN_PROCESS[name](), sep="\n")
    else:
        asyncio.run(through_the_real_process(ON_LOOPBACK[name]))
