"""Fits the weights of the Tramways `expert` to its own play.

    python -m tests.bench.tramways_fitting gather samples.jsonl --first 50000 --games 40
    python -m tests.bench.tramways_fitting fit samples.jsonl

From a position in a game, several ways to play the round are each followed by a plan of the next round, with
the same shuffle. The weights are those that best explain the differences, from the last round backwards.
Gather again with the new weights, and fit to all the samples, until the table settles.
"""

import json
from collections import defaultdict
from importlib.resources import files

import click
import numpy as np
from msgspec.structs import replace

from bot.games.tramways import rules
from bot.games.tramways.model.actions import Construct
from bot.games.tramways.model.phases import ACTION_PHASES, ROUNDS, Phase
from bot.games.tramways.model.tally import Tally
from bot.opponents.tramways import expert, strong
from bot.opponents.tramways.expert.deck import SCARCE, TRAITS, counted
from bot.opponents.tramways.expert.leftovers import cards_of
from bot.opponents.tramways.expert.outlook import ACTIONS, POSITION, Outlook, dot
from bot.opponents.tramways.expert.search import Effort, Search, varied
from bot.opponents.tramways.expert.weighing import weigh
from bot.opponents.tramways.expert.weights import weights
from tests.games.walks import walk

EFFORT, WAYS = Effort(4, 3, 3), 6
NAMES = (*POSITION, *TRAITS)
HARMFUL = {"tiles_short", "tiles_out", "stress", "steps", "fee", "costs_stress", "costs_hp", "void"}
DOUBT = 60  # the samples that it takes to move a weight half of the way
LAST_CARD = 1 / 12  # its share of what a hand is worth
HEADING = """\
# Made by tests.bench.tramways_fitting. Points for each, after rounds 1 to 5.
# `error` is what they leave unexplained, and `to_come` the rest of a final score before rounds 1 to 6.
"""


def ending(search, plan):
    """The position, the counters and the cards kept, once the plan's Administration is over."""
    purse, stage, leftovers = plan.purses[0], plan.stage, search.purses.leftovers
    worth, stop = stage.passenger
    room = search.purses.room_left(purse.hand)
    rest = leftovers.best(purse.hand, purse.workers, purse.step, worth, room=room)
    adds = stop is not None and worth > 0 and rest.played & leftovers.passengers
    position = stage.position.with_passenger(stop) if adds else stage.position
    tally = Tally(max(0, purse.cash + rest.cash), 0, rest.workers, rest.step, hard=False)
    return position, tally, cards_of(purse.hand & ~rest.played)


def terms(search, plan, position, tally):
    return list(map(float, search.outlook.terms(position.town, plan.stage.network, tally)))


def shaken(tally, chance):
    """Play alone would leave the counters too much alike."""
    return replace(
        tally,
        cash=max(0, tally.cash + chance.choice((-4, -2, 0, 0, 3, 6))),
        workers=chance.choice((tally.workers, chance.randrange(3))),
        step=min(5, max(0, tally.step + chance.choice((-1, 0, 0, 1)))),
    )


def next_view(view, position, tally, kept, gained, shuffle):
    """The seat's view as the next round's actions begin."""
    seat, town = view.me.seat, position.town
    for square in town.empty_buildings():
        if town.icon(square) == view.types[view.round - 1]:
            position = position.with_passenger(square)
    discards = {*view.me.hand, *view.players[seat].discards, *gained} - set(kept)
    pile = sorted(view.me.draw, key=shuffle.__getitem__) + sorted(discards, key=shuffle.__getitem__)
    room = max(0, position.hand_limit(seat) - len(kept))
    drawn = 0 if view.round == ROUNDS - 1 else room
    rest = pile[drawn:]
    draw = [card for card in rest if card in view.me.draw] if drawn < len(view.me.draw) else rest
    players = list(view.players)
    players[seat] = replace(players[seat], discards=tuple(card for card in rest if card not in draw))
    return replace(
        view,
        round=view.round + 1,
        position=replace(position, tallies=(replace(tally, cash=0),) * len(players)).with_tally(seat, tally),
        players=tuple(players),
        order=tuple(sorted(view.order, key=lambda other: other != seat)),
        secrets=replace(view.me, hand=(*kept, *pile[:drawn]), draw=tuple(draw), room=room),
    )


def samples(view, search, plans, chance):
    """For each of several plans: its terms, the next round's, and what else that round brought."""
    edition, leads = view.edition, chance.random() < 1 / len(view.players) and view.round < ROUNDS - 1
    shuffle = [chance.random() for _ in edition.cards]
    unowned = [
        card for card in (*edition.auction, *edition.development) if card not in search.outlook.deck.cards
    ]
    usual, others = chance.choice(unowned), varied(plans, 4 * WAYS)[1:]
    for plan in [plans[0], *chance.sample(others, min(WAYS - 1, len(others)))]:
        position, tally, kept = ending(search, plan)
        tally = shaken(tally, chance)
        tiles = [action.tile for action in plan.actions if isinstance(action, Construct)]
        card = chance.choice((usual, chance.choice(unowned)))
        if last := view.round == ROUNDS - 1:
            after = next_view(view, position, tally, kept, [*tiles, card], shuffle)
            then, hand = Search(Outlook(after), after.pool, after.me.room), (*after.me.hand, *after.pool)
        else:
            after = next_view(view, position, tally, kept, tiles, shuffle)
            after = replace(after, secrets=replace(after.me, hand=(hand := (*after.me.hand, card))))
            then = Search(Outlook(after))
        best = then.plans(then.root, hand, tally.stressed(leads), ACTIONS, EFFORT)[0]
        later = [] if last else terms(then, best, *ending(then, best)[:2])
        found = counted(view.cards[card] for card in hand)
        traits = [2 * (1 - 0.5 ** found[name]) if name in SCARCE else found[name] for name in TRAITS]
        rest = (
            best.worth - then.outlook.unweighted(after.position) - dot(weights(POSITION, after.round), later)
        )
        yield terms(search, plan, position, tally) + traits, later, rest


@click.group()
def main():
    pass


@main.command()
@click.argument("out", type=click.File("a"))
@click.option("--first", default=50000, help="The first deal.")
@click.option("--games", default=40)
def gather(out, first, games):
    for deal in range(first, first + games):
        groups = []

        def choose(view, chance, groups=groups):
            if view.phase not in (*ACTION_PHASES, Phase.ADMINISTRATION, Phase.LAST_HAND) or view.developing:
                return strong.choose(view, chance)  # since it is quicker
            if view.phase is Phase.FIRST_PASS and view.round < ROUNDS:
                search = Search(Outlook(view))
                plans = search.plans(search.root, view.me.hand, view.actor.tally, ACTIONS, expert.EFFORT)
                groups.append({"round": view.round, "samples": list(samples(view, search, plans, chance))})
                return plans[0].first
            worths = weigh(view, EFFORT)
            return max(worths, key=worths.get)

        starts = []
        for state, seat, _ in walk("tramways", 3 if deal % 4 == 0 else 2, deal, choose):
            if state.phase is Phase.FIRST_PASS and not state.developing:
                view = rules.view(state, seat)
                root = Search(Outlook(view)).root
                now = root.outlook.terms(root.town, root.network, view.actor.tally)
                starts.append((seat, {"start": view.round, "terms": now, "hp": view.actor.tally.hp}))
        scores = rules.result(state).scores
        for row in groups + [start | {"score": scores[seat]} for seat, start in starts]:
            print(json.dumps(row), file=out, flush=True)
        click.echo(scores, nl=False)


def solved(x, y, guess):
    """Least squares, drawn towards the guess. No weight takes a sign that would make advice absurd."""
    squares = x.T @ x + np.diag(DOUBT * np.maximum(1, x.var(axis=0)))
    wanted, found = x.T @ (y - x @ guess) + squares @ guess, guess.copy()
    for _ in range(200):
        for index, name in enumerate(NAMES):
            weight = found[index] + (wanted[index] - squares[index] @ found) / squares[index, index]
            found[index] = min(0, weight) if name in HARMFUL else max(0, weight)
    return found


def extra_card(groups, fitted, after):
    """What is on the card that an Industry adds to the next hand. The samples credit that to its icons."""
    hand = np.vstack([x for x, _, _ in groups[after]]).mean(axis=0)[len(POSITION) :]
    worth = hand @ fitted[after][len(POSITION) :] if after < ROUNDS - 1 else 0
    return worth * LAST_CARD * (np.array(NAMES) == "industries")


@main.command()
@click.argument("lines", type=click.File())
def fit(lines):
    """Where the samples say little, a weight stays near the table's, moved as the rounds beside it are."""
    rows, groups = [json.loads(line) for line in lines], defaultdict(list)
    for row in rows:
        if "round" in row:
            groups[row["round"]].append([np.array(column) for column in zip(*row["samples"], strict=True)])
    used = {after: np.array(weights(NAMES, after)) for after in range(1, ROUNDS)}
    before = {after: found - extra_card(groups, used, after) for after, found in used.items()}
    fitted, errors = dict(before), {}
    for after in [*reversed(before)] * 3:
        xs, ys = [], []
        for x, later, rest in groups[after]:
            y = rest + (later @ used[after + 1][: len(POSITION)] if later.size else 0)
            xs.append(x - x.mean(axis=0))
            ys.append(y - y.mean())
        x, y = np.vstack(xs), np.concatenate(ys)
        beside = [fitted[other] - before[other] for other in (after - 1, after + 1) if other in before]
        fitted[after] = solved(x, y, before[after] + 0.7 * np.mean(beside, axis=0))
        used[after] = fitted[after] + extra_card(groups, fitted, after)
        errors[after] = (y - x @ fitted[after]).std()
        click.echo(f"Round {after}: {len(y)} samples, spread {y.std():.2f}, unexplained {errors[after]:.2f}")

    table = {name: [found[index] for found in used.values()] for index, name in enumerate(NAMES)}
    table["error"] = [errors[after] for after in used]
    table["to_come"] = [
        np.mean(
            [
                row["score"] - row["hp"] - used[max(1, start - 1)][: len(POSITION)] @ row["terms"]
                for row in rows
                if row.get("start") == start
            ]
        )
        for start in range(1, ROUNDS + 1)
    ]
    text = "".join(f"{name} = {[round(float(each), 2) + 0 for each in row]}\n" for name, row in table.items())
    (files(expert) / "weights.toml").write_text(HEADING + text)


if __name__ == "__main__":
    main()
