"""How even a map plays: `python -m tests.bench.amsterdam_balance`.

`judged` is `strong` without its play-outs, which would make this several times as slow.
"""

from collections import Counter
from functools import partial
from hashlib import sha256
from random import Random

import click
from msgspec.structs import replace

from bot.catalog import GAMES
from bot.cli.selfplay import Entrant, Match
from bot.games.amsterdam import content, rules
from bot.games.amsterdam.content.shipped import open_edition, pack_file
from bot.games.amsterdam.rules.scoring import scores
from bot.games.amsterdam.rules.transport import top_card
from bot.opponents.amsterdam import normal
from bot.opponents.amsterdam.analysis import Analysis
from bot.opponents.amsterdam.ranking import THOROUGH, ranked
from bot.opponents.amsterdam.weights import weights_for

NORMAL_GAMES_EACH = 8  # it is about this much faster
GREEDY = {"bonus": 20, "bonus_multiplayer": 20, "bonus_spread": 5}
INDIFFERENT = {"bonus": 0, "bonus_multiplayer": 0, "first_merchandise": 0}


def judged(view, chance, **changes):
    weights = replace(weights_for(view.board), **changes)
    return ranked(Analysis(view, weights), THOROUGH, chance)[0][0]


def merchandise_alone(view, chance):
    """Keeps its smallest contract and forgets it."""
    if view.me.offer:
        return rules.safe_move(view)
    return judged(replace(view, contracts=0, secrets=replace(view.me, contracts=())), chance, **GREEDY)


class Tally:
    """Games of one level against itself, at every size of table."""

    def __init__(self, board, choose, games, *, extra_cards=False):
        self.board, self.games = board, games
        self.wins = {seats: [0] * seats for seats in rules.SEATS}
        self.drawn, self.kept, self.completed, self.claimed = Counter(), Counter(), Counter(), Counter()
        for seats in rules.SEATS:
            for number in range(games):
                state = rules.setup(board, seats, sha256(b"balance %d %d" % (seats, number)).digest())
                for player in state.players[1:] if extra_cards else ():
                    player.hand[top_card(state)] += 1
                self._play(state, choose, Random(number))

    def _play(self, state, choose, chance):
        while seats := rules.to_act(state):
            view = rules.view(state, seats[0])
            self.drawn.update(view.me.offer)
            rules.apply(state, seats[0], choose(view, chance))
        winners = rules.result(state).winners
        for seat, score in enumerate(scores(state)):
            self.wins[len(state.players)][seat] += (seat in winners) / len(winners)
            self.kept.update(score.completed + score.failed)
            self.completed.update(score.completed)
        self.claimed.update(
            {lane.route for lane in self.board.lanes if state.owners[lane.number] is not None}
        )


def table(heading, rows):
    click.echo()
    for cells in (heading, ["---"] * len(heading), *rows):
        click.echo(f"| {' | '.join(map(str, cells))} |")


def share(count, among):
    return f"{count / among:.0%}" if among else "–"


def seat_table(tallies):
    rows = [
        [
            name,
            f"{tally.games:,}",
            *(" / ".join(share(w, tally.games) for w in wins) for wins in tally.wins.values()),
        ]
        for name, tally in tallies.items()
    ]
    table(["Wins by seat", "Games each", *(f"{seats} players" for seats in rules.SEATS)], rows)


def contract_table(board, tallies):
    heading = [f"{name}, of {among}" for name in tallies for among in ("drawn", "kept")]
    rows = [
        [
            f"{board.between(contract)} ({contract.points})",
            *(
                share(t.completed[number], among[number])
                for t in tallies.values()
                for among in (t.drawn, t.kept)
            ),
        ]
        for number, contract in enumerate(board.contracts)
    ]
    table(["Contract completed", *heading], rows)


def route_table(board, tallies):
    names = {lane.route: board.between(lane) for lane in board.lanes}
    rows = [
        [name, *(share(t.claimed[route], t.games * len(rules.SEATS)) for t in tallies.values())]
        for route, name in names.items()
    ]
    table(["Route claimed, of games", *tallies], rows)


def strategy_table(board, games):
    strategies = {
        "Merchandise alone": merchandise_alone,
        "No merchandise": partial(judged, **INDIFFERENT),
    }
    rows = []
    for name, choose in strategies.items():
        rows.append([name, games])
        for seats in (2, 4):
            players = [Entrant(name, choose), *(Entrant("mixed", judged) for _ in range(seats - 1))]
            match = Match(GAMES["amsterdam"], board, players, seed="balance")
            for _ in range(games):
                match.play_one()
            rows[-1].append(share(players[0].wins, games))
    table(["Wins against mixed play", "Games each", "2 players", "4 players"], rows)


@click.command(help=__doc__)
@click.option("--games", default=200, show_default=True, help="Of `judged`, at each size of table.")
@click.option("--map", "map_file", type=click.File("rb"), help="A map file to measure.")
def balance(games, map_file):
    board = open_edition(pack_file(map_file.read()) if map_file else content.default_edition())
    many = games * NORMAL_GAMES_EACH
    tallies = {"normal": Tally(board, normal.choose, many), "judged": Tally(board, judged, games)}
    contract_table(board, tallies)
    route_table(board, tallies)
    # Not the game's rules: it shows how much of the edge comes from moving first.
    evened = Tally(board, normal.choose, many, extra_cards=True)
    seat_table({**tallies, "normal, one more card after seat 1": evened})
    strategy_table(board, games // 2)


if __name__ == "__main__":
    balance()
