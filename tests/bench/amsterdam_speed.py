"""Random moves a second, set-up and scoring included: `python -m tests.bench.amsterdam_speed`."""

import time
from random import Random

from bot.catalog import GAMES
from bot.cli.selfplay import Match, entrants
from bot.games import amsterdam
from bot.games.amsterdam.engine import legal_actions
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
        while seats := amsterdam.to_act(state):
            amsterdam.apply(state, seats[0], chance.choice(legal_actions(state, seats[0])))
            moves += 1
        amsterdam.result(state)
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


if __name__ == "__main__":
    print(*speeds(), sep="\n")
