"""Whether the boards and cards of Tramways make a fair and varied game, by self-play."""

from collections import Counter
from math import sqrt

import click

from bot.catalog import GAMES
from bot.cli.selfplay import Entrant, Match
from bot.games.tramways import rules
from bot.games.tramways.model.actions import Construct, Deliver
from bot.games.tramways.model.cards import TYPES
from bot.games.tramways.model.phases import Phase
from bot.games.tramways.rules import trips
from bot.games.tramways.rules.effects import actor_at
from bot.games.tramways.text.terms import icon_name
from bot.opponents.tramways import candidates
from tests.bench.tramways_tricks import TRICKS
from tests.games.tramways.kit import kind_of
from tests.games.walks import edition, walk

GAME = GAMES["tramways"]
KINDS = {
    "Bid": "Bids",
    "new link": "Links built",
    "UpgradeLink": "Links upgraded",
    **{f"construct {icon}": f"{icon_name(icon)} constructed" for icon in TYPES},
    "cut": "Constructed on rails",
    "UpgradeBuilding": "Buildings upgraded",
    **{f"to {icon}": f"Deliveries to {icon_name(icon)}" for icon in TYPES},
    "to parcel": "Deliveries to a parcel",
    "development": "Development cards from Commerce",
    "HP bought": "HP bought at Leisure",
    "Income": "$2 taken by choice",
    "add passenger": "Passengers added",
    "play": "Other Administration plays",
    "discard": "Discards",
}


def count_action(counts, state, seat, action):
    counts[kind_of(state, seat, action)] += 1
    town = state.position.town
    if isinstance(action, Construct):
        counts[f"construct {state.edition.cards[action.tile].icons[0]}"] += 1
    if isinstance(action, Deliver):
        icon = town.icon(trips.follow(town, action.square, action.links).stops[-1])
        counts.update(["deliveries", f"to {icon if icon in TYPES else 'parcel'}"])
        counts["HP bought"] += action.happiness


def self_play(level, seats, deals, reverse=False):
    """`reverse` turns the first auction's order round. Each seat keeps its deal and its turn at the Books."""
    counts = Counter()
    for deal in deals:
        for state, seat, action in walk("tramways", seats, deal, GAME.opponents[level]):
            if state.phase is Phase.BOOKS:
                state.order.sort(reverse=reverse)
            if state.phase is Phase.AUCTION and not counts["dealt", deal]:
                counts["dealt", deal] = 1
                counts["can link"] += sum(any(candidates.links(actor_at(state, s))) for s in range(seats))
            count_action(counts, state, seat, action)
        result = rules.result(state)
        for seat in range(seats):
            counts["links"] += len(state.position.town.links_of(seat, complete=True))
            counts["score"] += result.scores[seat]
            counts["score", seat] += result.scores[seat]
            counts["wins", seat] += (seat in result.winners) / len(result.winners)
    return counts


def error(share, games):
    """Half the 95% interval of a share, in points."""
    return f"±{196 * sqrt(share * (1 - share) / games):.1f}"


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


def balance(games, first=0, level="normal", tables=rules.SEATS, reverse=False):
    played = {seats: self_play(level, seats, range(first, first + games), reverse) for seats in tables}
    yield row(
        "Players", "Games", "Hands that can link", "Links", "Deliveries", "Score", "Wins by seat, %", "Error"
    )
    yield row(*["---"] * 8)
    for seats, counts in played.items():
        means = (f"{counts[key] / games / seats:.1f}" for key in ("links", "deliveries", "score"))
        wins = ", ".join(f"{100 * counts['wins', seat] / games:.1f}" for seat in range(seats))
        can_link = f"{counts['can link'] / games / seats:.1%}"
        yield row(seats, games, can_link, *means, wins, error(1 / seats, games))
    yield ""
    yield row("For each player, in a game", *(f"{seats} players" for seats in played))
    yield row(*["---"] * (len(played) + 1))
    for kind, name in KINDS.items():
        yield row(name, *(f"{counts[kind] / games / seats:.2f}" for seats, counts in played.items()))


def tricks(games, first=0, level="normal", seats=2):
    yield row(f"Against `{level}`", "Players", "Games", "Wins, %", "Error", "Points ahead")
    yield row(*["---"] * 6)
    for name, choose in TRICKS[level].items():
        rivals = [Entrant(level, GAME.opponents[level]) for _ in range(seats - 1)]
        match = Match(GAME, edition("tramways"), [trick := Entrant(name, choose), *rivals], f"tricks {first}")
        for _ in range(games):
            match.play_one()
        ahead = (trick.points - sum(rival.points for rival in rivals) / len(rivals)) / games
        share = trick.wins / games
        yield row(name, seats, games, f"{100 * share:.1f}", error(share, games), f"{ahead:+.1f}")


@click.command(help=__doc__)
@click.option("--games", default=100, help="At each size of table, or for each trick.")
@click.option("--first", default=0, help="The number of the first deal.")
@click.option("--players", type=click.IntRange(2, 5), multiple=True, help="Sizes of table.")
@click.option("--level", type=click.Choice(list(TRICKS)), default="normal", help="Who plays.")
@click.option("--tricks", "with_tricks", is_flag=True, help="Play the level against itself with a trick.")
@click.option("--reverse", is_flag=True, help="Hold the first auction in reverse seat order.")
def main(games, first, players, level, with_tricks, reverse):
    if with_tricks:
        tables = [tricks(games, first, level, seats) for seats in players or [2]]
    else:
        tables = [balance(games, first, level, players or rules.SEATS, reverse)]
    for table in tables:
        for line in table:
            print(line, flush=True)


if __name__ == "__main__":
    main()
