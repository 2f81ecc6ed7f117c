"""Generated maps up to the limits: sensible ones with only the required keys, and unruly ones."""

import re
from itertools import combinations, product
from random import Random

from bot.games.amsterdam.model.cards import COLOURS, GREY, NAMES

_STEMS = ("Ash", "Bel", "Cor", "Dun", "Elm", "Fen", "Gil", "Har", "Ivy", "Kel")
_ENDINGS = ("by", "ford", "wick", "ton", "haven", "bridge")


def largest_map() -> bytes:
    """60 locations, 200 lanes, 100 contracts and 60 carts."""
    return generated_map(6, 10, lanes=200, contracts=100, carts=60)


def generated_map(columns: int, rows: int, *, lanes: int, contracts: int, carts: int, seed: int = 0) -> bytes:
    """Places on a jittered lattice of triangles. A route's length has little to do with its distance."""
    chance = Random(seed)
    names = chance.sample([stem + ending for stem, ending in product(_STEMS, _ENDINGS)], columns * rows)
    cells = list(product(range(columns), range(rows)))
    name = dict(zip(cells, names, strict=True))
    lines = ['name = "Long Shire"', f"carts = {carts}", "locations = ["]
    for column, row in cells:
        x = (column + row % 2 / 2 + chance.uniform(0.1, 0.4)) / columns
        y = (row + chance.uniform(0.35, 0.65)) / rows
        lines.append(f'  {{ name = "{name[column, row]}", x = {x:.2f}, y = {y:.2f} }},')

    routes = [
        (name[column, row], name[other], chance.choice(lengths))
        for column, row in cells
        for other, lengths in (
            ((column + 1, row), (1, 2, 3, 3, 4, 4, 5, 6)),
            ((column + row % 2, row + 1), (1, 2, 2, 3, 4)),
            ((column + row % 2 - 1, row + 1), (1, 2, 2, 3)),
        )
        if other in name
    ]
    doubles = chance.sample(routes, lanes - len(routes))
    lines += ["]", "routes = ["]
    for route in routes:
        colours = [NAMES[c] for c in chance.sample((*COLOURS, GREY, GREY), 2 if route in doubles else 1)]
        merchandise = ", merchandise = true" if chance.random() < 0.15 else ""
        lines.append(
            '  {{ from = "{}", to = "{}", length = {}, '.format(*route)
            + f"colours = {colours}{merchandise} }},"
        )

    distance = {(a, b): 0 if a == b else 999 for a, b in product(names, names)}
    for start, end, length in routes:
        distance[start, end] = distance[end, start] = length
    for via, start, end in product(names, repeat=3):
        distance[start, end] = min(distance[start, end], distance[start, via] + distance[via, end])
    lines += ["]", "contracts = ["]
    for start, end in chance.sample([(a, b) for a, b in distance if a < b], contracts):
        lines.append(f'  {{ from = "{start}", to = "{end}", points = {distance[start, end]} }},')
    return "\n".join([*lines, "]", ""]).encode()


def on_one_spot():
    return re.sub(rb"x = [\d.]+, y = [\d.]+", b"x = 0.5, y = 0.5", largest_map())


def tangle(hubs):
    """200 six-space routes between scattered places with the longest names, each from one of the hubs."""
    chance, names = Random(0), [f"{'W' * 30}{number:02}" for number in range(60)]
    pairs = [(start, end) for start, end in combinations(names, 2) if start in names[:hubs]]
    pairs = chance.sample(pairs, 200)
    route = '{{ from = "{}", to = "{}", length = 6, colours = "green", merchandise = true, bend = 0.3 }},'
    lines = ['name = "Tangle"', "carts = 60", "locations = ["]
    lines += [f'{{ name = "{name}", x = {chance.random()}, y = {chance.random()} }},' for name in names]
    lines += ["]", "routes = [", *(route.format(*pair) for pair in pairs[:100])]
    lines += [route.format(*pair).replace(", bend = 0.3", "") for pair in pairs[100:]]
    lines += ["]", "contracts = ["]
    lines += ['{{ from = "{}", to = "{}", points = 6 }},'.format(*pair) for pair in pairs[:100]]
    return "\n".join([*lines, "]"]).encode()


def heavy_scenery():
    """As many points and as much line as are allowed."""
    zigzags = [[round(n / 165, 3), 0.4 + n % 2 * 0.05] for n in range(166)]
    lines = [f"{key} = [{zigzags}]" for key in ("town", "parks", "water", "islands", "canals", "walls")]
    lines += [f"{key} = {[[n / 30, 0.8] for n in range(30)]}" for key in ("ships", "mills")]
    return largest_map() + "\n".join(["[scenery]", *lines]).encode()
