"""Time and memory for maps up to the limits. Each map has a process of its own, so nothing is cached."""

import resource
import sys
from multiprocessing import get_context
from random import Random
from statistics import median

from bot.catalog import GAMES
from bot.games.amsterdam import rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file, shipped_maps
from bot.games.refusal import Refused
from rendering.png import render
from tests.bench.pictures import cpu_ms
from tests.games.amsterdam.large_map import generated_map, heavy_scenery, largest_map, on_one_spot, tangle

GAME = GAMES["amsterdam"]


def peak_mb():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def opened(content):
    try:
        return open_edition(pack_file(content))
    except Refused:
        return None


def first_picture(board):
    return render(GAME.maps.report(board)[1])


def private_picture(state, seat):
    return render(GAME.scene(rules.view(state, seat), None))


def played(board, every):
    """The time and the size of pictures from a game of four computers."""
    state, chance, pictures, moves = rules.setup(board, 4, bytes(32)), Random(0), [], 0
    while seats := rules.to_act(state):
        if moves % every == 0:
            spent, picture = cpu_ms(private_picture, state, seats[0])
            pictures.append((spent, len(picture)))
        rules.apply(state, seats[0], GAME.opponents["normal"](rules.view(state, seats[0]), chance))
        moves += 1
    return zip(*pictures, strict=True)


def measure(content):
    reading, board = cpu_ms(opened, content)
    if board is None:
        return f"{reading:.0f} | refused | | | {peak_mb():.0f}"
    drawing, _ = cpu_ms(first_picture, board)
    times, sizes = played(board, every=3)
    return f"{reading:.0f} | {drawing:.0f} | {median(times):.0f} | {max(sizes) / 1000:.0f} | {peak_mb():.0f}"


def many(count):
    """The peak so far, after a game on each of so many maps at the limits."""
    peaks = []
    for seed in range(count):
        played(opened(generated_map(6, 10, lanes=200, contracts=100, carts=60, seed=seed)), every=60)
        peaks.append(round(peak_mb()))
    return peaks


def main():
    maps = shipped_maps() | {
        "At the limits": largest_map(),
        "The same, with all the scenery allowed": heavy_scenery(),
        "The same, all on one spot": on_one_spot(),
        "A random tangle with the longest names": tangle(hubs=60),
        "The same, from four hubs": tangle(hubs=4),
        "20,000 unknown keys": b"".join(b"key%d = 1\n" % number for number in range(20_000)),
        "Lists nested 100,000 deep": b"a = " + b"[" * 100_000,
    }
    print("| Map | Read ms | Report and first picture ms | Later picture ms | Largest KB | Peak MB |")
    print("| --- | --- | --- | --- | --- | --- |")
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name, content in maps.items():
            print(f"| {name} | {pool.apply(measure, [content])} |", flush=True)
        print("Peak MB after 8, 16, 24 and 32 maps at the limits:", *pool.apply(many, [32])[7::8])


if __name__ == "__main__":
    main()
