"""Generated maps whose towns cluster as a real country's do. No two routes cross as given."""

import math
from itertools import combinations
from random import Random

from shapely import LineString, MultiPoint, Point, delaunay_triangles

from bot.games.amsterdam.model.cards import COLOURS, GREY, NAMES

_STEMS = ("Ash", "Bel", "Cor", "Dun", "Elm", "Fen", "Gil", "Har", "Ivy", "Kel", "Marl", "North", "Wester")
_ENDINGS = (
    "by",
    "ford",
    "wick",
    "ton",
    "haven",
    "bridge",
    "minster",
    "borough",
    "",
    "ley Cross",
    "ham-on-Sea",
)


def country(seed, places):
    """Up to four crowded districts, and lone towns between them.

    Routes are the edges of a triangulation, from a sparse choice of them to all that the limit allows.
    """
    chance = Random(f"{seed} {places}")
    names = chance.sample([stem + ending for stem in _STEMS for ending in _ENDINGS], places)
    towns = _towns(chance, places)
    routes = _routes(chance, towns)
    doubles = chance.sample(routes, min(200 - len(routes), len(routes) // 4))
    typical = sorted(math.dist(towns[a], towns[b]) for a, b in routes)[len(routes) // 2]

    lines = [f'name = "Country {seed}"', "carts = 45", "locations = ["]
    lines += [f'{{ name = "{name}", x = {x}, y = {y} }},' for name, (x, y) in zip(names, towns, strict=True)]
    lines += ["]", "routes = ["]
    for a, b in routes:
        length = 2.4 * math.sqrt(math.dist(towns[a], towns[b]) / typical) + chance.uniform(-1, 1)
        colours = [NAMES[c] for c in chance.sample((*COLOURS, GREY, GREY), 2 if (a, b) in doubles else 1)]
        lines.append(
            f'{{ from = "{names[a]}", to = "{names[b]}", length = {min(6, max(1, round(length)))}, '
            f"colours = {colours}, merchandise = {chance.random() < 0.15} }},"
        )
    lines += ["]", "contracts = ["]
    for start, end in chance.sample(list(combinations(names, 2)), 24):
        lines.append(f'{{ from = "{start}", to = "{end}", points = 8 }},')
    return "\n".join([*lines, "]", ""]).encode()


def _towns(chance, count):
    districts = [
        (chance.uniform(0.1, 0.9), chance.uniform(0.1, 0.9), 0.12 / 2 ** chance.uniform(0, 3.5))
        for _ in range(chance.randint(1, 4))
    ]
    towns = []
    while len(towns) < count:
        x, y, radius = chance.choice(districts) if chance.random() < 0.7 else (0.5, 0.5, 0.4)
        town = round(chance.gauss(x, radius), 3), round(chance.gauss(y, radius), 3)
        if 0 <= min(town) <= max(town) <= 1 and all(math.dist(town, other) > 0.004 for other in towns):
            towns.append(town)
    return towns


def _routes(chance, towns):
    """The shortest that join all the towns, and others that do not graze one."""
    edges = delaunay_triangles(MultiPoint(towns), only_edges=True).geoms
    pairs = sorted((edge.length, *sorted(map(towns.index, edge.coords))) for edge in edges)
    share, network, routes = chance.uniform(0.45, 1), list(range(len(towns))), []
    for length, a, b in pairs:
        line = LineString([towns[a], towns[b]])
        clearance = min(line.distance(Point(town)) for town in towns if town not in (towns[a], towns[b]))
        if network[a] != network[b] or (chance.random() < share and clearance > length / 50):
            routes.append((a, b))
            network = [network[a] if each == network[b] else each for each in network]
    return routes
