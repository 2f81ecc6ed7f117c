"""Boxes as people might write them: a small one, and random ones up to the limits."""

import json
from hashlib import sha256
from itertools import product
from random import Random

from bot.catalog import GAMES
from bot.games.menus import Menu, follow
from bot.games.picks import packed as packed_picks
from bot.games.tramways import rules
from bot.games.tramways.content.box_format import LETTERS, MOST_BUILDINGS, MOST_CARDS, MOST_PARCELS, SIDES
from bot.games.tramways.model.cards import MONEY, RAILS, TYPES
from bot.games.variants import Chosen
from bot.sessions.model.snapshots import why_no_game
from rendering.png import render

GAME = GAMES["tramways"]
SMALL = """\
game = "tramways"
name = "Shelf"
players = 2

generic = [{ icons = ["rail2", "worker"] }, { icons = ["$1", "construct"] }]
parcel = [
  { icons = ["A1", "R", "rail2"] },
  { icons = ["A2", "C", "rail1", "link"] },
  { icons = ["B1", "I", "rail2"] },
  { icons = ["B2", "L", "rail1", "upgrade"] },
  { icons = ["C1", "C", "rail2"] },
  { icons = ["C2", "R", "rail3"], consequence = "$3" },
  { icons = ["D1", "L", "rail2"] },
  { icons = ["D2", "I", "rail1", "worker"] },
]
auction = [
  { name = "Stoker", icons = ["rail2", "worker", "C"], copies = 4 },
  { icons = ["link", "R", "calm"], consequence = "stress", copies = 4 },
  { void = true, copies = 2 },
]
development = [{ name = "Mayor", icons = ["$5", "upgrade", "L"], consequence = "hp", copies = 8 }]
building = [
  { icons = ["R", "calm"] },
  { icons = ["C", "$2"] },
  { icons = ["I", "worker"], copies = 2 },
  { icons = ["L", "passenger"] },
]

[[boards]]
letter = "A"
normal = ["1 . . R", ". ^ . .", ". . ~ .", "C . . 2"]

[[boards]]
letter = "B"
normal = [". 1 . .", ". . . I", "^ ^ . I", "2 . . ."]

[[boards]]
letter = "C"
normal = ["L . . 1", ". . . .", "~ ~ . .", ". 2 . R"]

[[boards]]
letter = "D"
normal = [". . C .", "1 . . .", ". . ^ 2", "I . . ."]
"""
_ICONS = (*RAILS, *MONEY, *TYPES, "link", "construct", "upgrade", "worker", "passenger", "calm")
_NAMES = ("W" * 17, "टिकट घर", "車掌", "Café (old)", "to", "cash", "A1", "Straße/Süd", "1")


def as_toml(box):
    def spelt(value):
        if isinstance(value, dict):
            return f"{{ {', '.join(f'{key} = {spelt(each)}' for key, each in value.items())} }}"
        return f"[{', '.join(map(spelt, value))}]" if isinstance(value, list) else json.dumps(value)

    return "\n".join(f"{key} = {spelt(value)}" for key, value in box.items()).encode()


def random_box(number, *, largest=False):
    """Many are barely playable or lopsided, and some are not playable."""
    chance = Random(number)
    side, players = chance.choice(SIDES), 5 if largest else chance.randint(2, 5)
    side = 6 if largest else side
    letters = LETTERS[: chance.randint(2 * players, 10)]
    letters += "".join(chance.choices(letters, k=16 - len(letters) if largest else chance.randint(0, 3)))
    parcels = chance.choice([(2,), (1, 2, 3), (2, 3), (0, 2, 4), (4, MOST_PARCELS)])
    faces, buildings = chance.choice([1, 2]), chance.choice([1, 2, 3, MOST_BUILDINGS])
    terrain = chance.choice([".", "....^~", "....^~", ".^~", "~"])
    if largest:
        parcels, faces = (4, MOST_PARCELS), 2

    def face(digits):
        squares = [*digits, *chance.choices(TYPES, k=buildings)]
        squares += chance.choices(terrain, k=side * side - len(squares))
        chance.shuffle(squares)
        return [" ".join(squares[row * side :][:side]) for row in range(side)]

    boards, labels = [], set()
    for letter in letters:
        digits = "15379"[: chance.choice(parcels)]
        boards.append({"letter": letter} | {key: face(digits) for key in ("normal", "hard")[:faces]})
        labels |= {letter + digit for digit in digits}
    icons = chance.choice([_ICONS, (*_ICONS, *RAILS, *TYPES, "worker") * 3, chance.sample(_ICONS, 4)])
    icons, fewest = [*icons, *sorted(labels)[:2]], chance.choice([0, 2, 4])
    costly, serial = chance.choice([0, 0.3, 0.3, 1]), iter(range(1000))

    def card(*own, named=True, **keys):
        keys["icons"] = [*own, *chance.choices(icons, k=max(0, chance.randint(fewest, 4) - len(own)))]
        if chance.random() < costly:
            keys["consequence"] = chance.choice(["stress", "hp", *MONEY])
        if named and chance.random() < 0.5:
            keys["name"] = f"{chance.choice(_NAMES)}{next(serial)}"
        return keys

    def size(deck, least):
        return (
            MOST_CARDS[deck] if largest else chance.choice([least, chance.randint(least, MOST_CARDS[deck])])
        )

    voids, tiles = chance.choice([0.2, 0.2, 1]), 4 * max(2, players - 1)
    return as_toml(
        {
            "name": f"Box {number}",
            "players": players,
            "boards": boards,
            "generic": [card() for _ in range(size("generic", 1))],
            "parcel": [card(label, named=False) for label in sorted(labels)],
            "auction": [card(void=chance.random() < voids) for _ in range(size("auction", 5 * players))],
            "development": [card() for _ in range(size("development", 4 * players))],
            "building": [card(TYPES[n % 4]) for n in range(size("building", tiles))],
        }
    )


def claimed_tables(packed):
    """Each size and way of laying out the town that a lobby would allow."""
    sizes = range(2, GAME.content.open_edition(packed).players + 1)
    towns = [(seats, faces) for seats, faces in product(sizes, [(), ("mixed-faces",), ("hard-faces",)])]
    towns += [(2, (*faces, "expert-map")) for seats, faces in towns if seats == 2]
    return [(seats, keys) for seats, keys in towns if not why_no_game("tramways", packed, 2, keys)]


def play(edition, seats, keys, number, levels=("easy",), drawn=0.02):
    """To the end, by random picks from the menus and by computers. Returns the number of moves."""
    chance, names = Random(number), list("ABCDE"[:seats])
    keys = (*keys, *(key for key in ("parcel-draft", "alternate-development") if chance.random() < 0.5))
    own = tuple(("hard-board",) if chance.random() < 0.2 else () for _ in names)
    state = GAME.setup(edition, seats, sha256(b"%d" % number).digest(), Chosen(keys, own))
    players = [chance.choice([None, *levels]) for _ in names]

    def look(view, draft):
        for picture in GAME.scene(view, draft).pictures if chance.random() < drawn else ():
            assert 3 * picture.height <= 4 * picture.width
            assert len(render(picture)) < 1024 * 1024

    for moves in range(1000):
        if not (awaited := rules.to_act(state)):
            assert len(rules.result(state).scores) == seats
            assert GAME.text.details(rules.view(state, 0), names)
            assert GAME.text.map_in_words(rules.view(state, None), names)
            return moves
        view, picks = rules.view(state, seat := chance.choice(awaited)), []
        if players[seat]:
            step = GAME.opponents[players[seat]](view, chance)
        else:
            while isinstance(step := follow(GAME.menus.compose(view), picks), Menu):
                assert all(
                    len(option.label) <= 80 for g in step.groups if not g.list_title for option in g.options
                )
                look(view, step.draft)
                picks.append(chance.choice(step.options).key)
            assert len(packed_picks(picks)) <= 70
        events = rules.apply(state, seat, step)
        public = rules.view(state, None)
        assert GAME.text.describe(public, events, names)
        look(public, None)
    raise AssertionError("the game did not end")
