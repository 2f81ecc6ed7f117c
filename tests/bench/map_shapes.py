"""How well generated countries keep their shape. None has a crossing as given.

The layout was tuned on seeds below 300, so those are left out.
"""

import sys
from statistics import mean

from bot.games.amsterdam.content.shipped import open_edition, pack_file
from bot.pictures.amsterdam.layout.board import layout_of
from tests.bench.pictures import cpu_ms
from tests.games.amsterdam.countries import country
from tests.pictures.amsterdam import shape


def measure(seed, places):
    board = open_edition(pack_file(country(seed, places)))
    spent, layout = cpu_ms(layout_of, board)
    faults = shape.crossings(layout), shape.overlaps(layout) + layout.conflicts.fixable
    kept = shape.order_kept(board, layout), shape.turned(board, layout), shape.moved(board, layout)
    return *faults, *kept, layout.zoom, spent


def main(count=6):
    measure(0, 20)  # so that no import is timed
    print("| Places | Crossing | Overlap | Order kept (least) | Turned | Moved | Zoom (most) | ms (most) |")
    print("| --- | --- | --- | --- | --- | --- | --- | --- |")
    for places in (9, 18, 30, 42, 54, 60):
        rows = [measure(seed, places) for seed in range(7310, 7310 + count)]
        crossings, overlaps, order, turned, moved, zoom, spent = zip(*rows, strict=True)
        print(
            f"| {places} | {sum(map(bool, crossings))} of {count} | {sum(map(bool, overlaps))} of {count} "
            f"| {mean(order):.0%} ({min(order):.0%}) | {mean(turned):.0f}° | {mean(moved):.0%} "
            f"| {mean(zoom):.1f} ({max(zoom):.1f}) | {mean(spent):.0f} ({max(spent):.0f}) |",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
