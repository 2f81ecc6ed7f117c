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
from bot.games.variants import STANDARD, Chosen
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
SHARES = {
    "Links of one tile": ("one tile", "links"),
    **{KINDS[f"to {end}"]: (f"to {end}", "deliveries") for end in (*TYPES, "parcel")},
    "Constructions on rails": ("cut", "constructions"),
}


def count_action(counts, state, seat, action):
    counts[kind_of(state, seat, action)] += 1
    town = state.position.town
    if isinstance(action, Construct):
        counts.update(["constructions", f"construct {state.edition.cards[action.tile].icons[0]}"])
    if isinstance(action, Deliver):
        icon = town.icon(trips.follow(town, action.square, action.links).stops[-1])
        counts.update(["deliveries", f"to {icon if icon in TYPES else 'parcel'}"])
        counts["HP bought"] += action.happiness


def one_game(level, seats, deal, variants=STANDARD, reverse=False):
    """`reverse` turns the first auction's order round. Each seat keeps its deal and its turn at the Books."""
    counts = Counter()
    for state, seat, action in walk("tramways", seats, deal, GAME.opponents[level], variants):
        if state.phase is Phase.BOOKS:
            state.order.sort(reverse=reverse)
        if state.phase is Phase.AUCTION and not counts["hands"]:
            counts["hands"] = seats
            counts["can link"] = sum(any(candidates.links(actor_at(state, s))) for s in range(seats))
        count_action(counts, state, seat, action)
    result, town = rules.result(state), state.position.town
    for link in filter(town.is_complete, town.links):
        counts.update({"links": 1, "tiles": len(link.tiles), "one tile": int(len(link.tiles) == 1)})
    counts["score"] = sum(result.scores)
    for seat in result.winners:
        counts["wins", seat] = 1 / len(result.winners)
    return counts


def self_play(level, seats, deals):
    return total(one_game(level, seats, deal) for deal in deals)


def total(games):
    counts = Counter()
    for game in games:
        counts.update(game)
    return counts


def ratio(games, part, whole):
    """With half its 95% interval. What happens in one game hangs together, so the games are the sample."""
    wholes = sum(game[whole] for game in games) or 1
    mean = sum(game[part] for game in games) / wholes
    squares = sum((game[part] - mean * game[whole]) ** 2 for game in games)
    return mean, 1.96 * sqrt(squares * len(games) / max(1, len(games) - 1)) / wholes


def error(share, games):
    """Half the 95% interval of a share, in points."""
    return f"±{196 * sqrt(share * (1 - share) / games):.1f}"


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


def balance(games, first=0, level="normal", tables=rules.SEATS, variants=STANDARD, reverse=False):
    deals = range(first, first + games)
    played = {seats: [one_game(level, seats, deal, variants, reverse) for deal in deals] for seats in tables}
    totals = {seats: total(each) for seats, each in played.items()}
    yield row(
        "Players", "Games", "Hands that can link", "Links", "Deliveries", "Score", "Wins by seat, %", "Error"
    )
    yield row(*["---"] * 8)
    for seats, counts in totals.items():
        means = (f"{counts[key] / games / seats:.1f}" for key in ("links", "deliveries", "score"))
        wins = ", ".join(f"{100 * counts['wins', seat] / games:.1f}" for seat in range(seats))
        can_link = f"{counts['can link'] / games / seats:.1%}"
        yield row(seats, games, can_link, *means, wins, error(1 / seats, games))
    yield from heading("Of all", played)
    tiles = (ratio(each, "tiles", "links") for each in played.values())
    yield row("Tiles in a link", *(f"{mean:.2f} ±{margin:.2f}" for mean, margin in tiles))
    for name, (part, whole) in SHARES.items():
        shares = (ratio(each, part, whole) for each in played.values())
        yield row(f"{name}, %", *(f"{100 * share:.0f} ±{100 * margin:.0f}" for share, margin in shares))
    yield from heading("For each player, in a game", played)
    for kind, name in KINDS.items():
        yield row(name, *(f"{counts[kind] / games / seats:.2f}" for seats, counts in totals.items()))


def heading(title, tables):
    return "", row(title, *(f"{seats} players" for seats in tables)), row(*["---"] * (len(tables) + 1))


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
@click.option(
    "--variant", type=click.Choice([v.key for v in rules.VARIANTS if not v.per_seat]), multiple=True
)
@click.option("--reverse", is_flag=True, help="Hold the first auction in reverse seat order.")
def main(games, first, players, level, with_tricks, variant, reverse):
    if with_tricks:
        tables = [tricks(games, first, level, seats) for seats in players or [2]]
    else:
        tables = [balance(games, first, level, players or rules.SEATS, Chosen(variant), reverse)]
    for table in tables:
        for line in table:
            print(line, flush=True)


if __name__ == "__main__":
    main()
