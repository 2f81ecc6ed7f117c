"""Random moves a second, and how long computers think: `python -m tests.bench.amsterdam_speed`."""

import time
from collections import Counter
from itertools import product
from random import Random
from statistics import mean

from bot.catalog import GAMES
from bot.cli.selfplay import Match, entrants
from bot.games.amsterdam import rules
from bot.opponents.amsterdam import LEVELS
from tests.games.amsterdam.kit import largest_board, legal_actions
from tests.games.walks import edition, new_game

GAMES_TIMED = 5000


def through_menus():
    game = GAMES["amsterdam"]
    match = Match(game, edition("amsterdam"), entrants(game, ["random", "random"]), seed="0")
    for _ in range(GAMES_TIMED):
        match.play_one()
    return match.moves


def on_the_rules():
    chance, moves = Random(0), 0
    for number in range(GAMES_TIMED):
        state = new_game("amsterdam", 2, number)
        while seats := rules.to_act(state):
            rules.apply(state, seats[0], chance.choice(legal_actions(state, seats[0])))
            moves += 1
        rules.result(state)
    return moves


def speeds():
    yield "| Loop | Moves | Moves a CPU second |"
    yield "| --- | --- | --- |"
    for name, loop in (
        ("List every legal action, apply one", on_the_rules),
        ("View, menus, apply", through_menus),
    ):
        started = time.process_time()
        moves = loop()
        yield f"| {name} | {moves:,} | {round(moves / (time.process_time() - started), -3):,.0f} |"


def turns_of(level, board, seats, number):
    """The CPU seconds of each of its turns in a game against `normal`. Two cards drawn are one turn."""
    state, chance, spent = rules.setup(board, seats, bytes([number])), Random(number), Counter()
    while awaited := rules.to_act(state):
        seat, started = awaited[0], time.process_time()
        action = LEVELS["normal" if seat else level](rules.view(state, seat), chance)
        if not seat:
            spent[state.turn] += time.process_time() - started
        rules.apply(state, seat, action)
    return spent.values()


def thinking():
    yield "| Level | Map | Players | Turns | Mean ms | Longest ms |"
    yield "| --- | --- | --- | --- | --- | --- |"
    for name, board, games in (
        ("Amsterdam", edition("amsterdam"), 8),
        ("At every limit", largest_board(), 2),
    ):
        for level, seats in product(("strong", "expert"), (2, 4)):
            turns = [1000 * turn for number in range(games) for turn in turns_of(level, board, seats, number)]
            yield f"| `{level}` | {name} | {seats} | {len(turns)} | {mean(turns):.0f} | {max(turns):.0f} |"


if __name__ == "__main__":
    print(*speeds(), "", *thinking(), sep="\n")
