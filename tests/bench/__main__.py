"""Prints each table of docs/speed.md. Name some to run only those, or a case as `bystander:replays`."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import budget
from tests.bench.bystander import bystander
from tests.bench.crowd import load, scale, turns
from tests.bench.languages import languages
from tests.bench.pairing import pairing
from tests.bench.pictures import boards
from tests.bench.storage import storage
from tests.bench.taps import commands, plain_taps
from tests.bench.tournaments import round_of_128
from tests.bench.tramways_menus import menus
from tests.bench.uploads import uploads
from tests.bench.waits import waits

IN_PROCESS = {"boards": boards, "menus": menus, "waits": waits, "pairing": pairing}
THROUGH_THE_BOT = {
    "uploads": uploads,
    "commands": commands,
    "taps": plain_taps,
    "languages": languages,
    "turns": turns,
    "load": load,
    "scale": scale,
    "storage": storage,
    "bystander": bystander,
    "tournaments": round_of_128,
    "backlogs": budget.backlogs,
    "away": budget.toggling,
    "refusals": budget.refusals,
}


async def in_a_folder(benchmark):
    with TemporaryDirectory() as folder:
        async for line in benchmark(Path(folder)):
            print(line, flush=True)


for name in dict.fromkeys(each.partition(":")[0] for each in sys.argv[1:]) or [*IN_PROCESS, *THROUGH_THE_BOT]:
    print(f"\n## {name}\n", flush=True)
    if name in IN_PROCESS:
        print(*IN_PROCESS[name](), sep="\n")
    else:
        asyncio.run(in_a_folder(THROUGH_THE_BOT[name]))
