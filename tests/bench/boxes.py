"""Random Tramways boxes, each played at every table that it claims.

python -m tests.bench.boxes [BOXES] [FIRST]
"""

import sys
import time
import traceback

from bot.games.refusal import Refused
from bot.games.tramways.content.shipped import open_edition, pack_box
from bot.games.variants import Chosen
from bot.sessions.workers.painter import rendered
from tests.games.tramways.boxes import GAME, claimed_tables, play, random_box


def timed(slowest, what, work, *arguments):
    started = time.process_time()
    try:
        return work(*arguments)
    finally:
        slowest[what] = max(slowest.get(what, 0), time.process_time() - started)


def main(boxes=50, first=0):
    slowest, refused, games, failures = {}, 0, 0, 0
    for number in range(first, first + boxes):
        try:
            packed = timed(slowest, "check", pack_box, random_box(number))
        except Refused:
            refused += 1
            continue
        edition = open_edition(packed)
        for seats, keys in claimed_tables(packed):
            games += 1
            try:
                timed(slowest, "set-up", GAME.setup, edition, seats, b"%d" % games, Chosen(keys))
                levels = ("easy", "easy", "normal", "strong")
                timed(slowest, "game", play, edition, seats, keys, 100 * number + seats + len(keys), levels)
            except Exception:
                failures += 1
                print(f"Box {number}, {seats} players, {keys}:\n{traceback.format_exc(-3)}", flush=True)
    largest = open_edition(timed(slowest, "check", pack_box, random_box(0, largest=True)))
    pages = timed(slowest, "largest proof", lambda: [rendered(page)[0] for page in GAME.maps.pages(largest)])
    print(f"{boxes} boxes, {refused} refused; {games} games, {failures} failed.")
    print(
        "Longest, in ms of CPU:", ", ".join(f"{what} {1000 * spent:.0f}" for what, spent in slowest.items())
    )
    size = sum(len(page.png) for page in pages) // 1024
    print(f"The largest proof has {len(pages)} pictures, {size} KB in all.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
