"""Prints each table of docs/speed.md. Name some to run only those."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.crowd import load, scale
from tests.bench.pictures import boards
from tests.bench.taps import commands, plain_taps
from tests.bench.tramways_menus import menus
from tests.bench.uploads import uploads
from tests.bench.waits import waits

IN_PROCESS = {"boards": boards, "menus": menus, "waits": waits}
THROUGH_THE_BOT = {"uploads": uploads, "commands": commands, "taps": plain_taps, "load": load, "scale": scale}


async def in_a_folder(benchmark):
    with TemporaryDirectory() as folder:
        async for line in benchmark(Path(folder)):
            print(line, flush=True)


for name in sys.argv[1:] or [*IN_PROCESS, *THROUGH_THE_BOT]:
    print(f"\n## {name}\n", flush=True)
    if name in IN_PROCESS:
        print(*IN_PROCESS[name](), sep="\n")
    else:
        asyncio.run(in_a_folder(THROUGH_THE_BOT[name]))
