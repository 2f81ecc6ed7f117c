"""Whether the coach is right: `python -m tests.bench.coach GAME [PART...]`. Errors are 95% intervals.

levels    Each level plays `normal` on the same deals, and is reviewed.
blunders  One move of a `--good` level gives way to a blunder, it plays on, and the game is reviewed.
replaced  Each move of `normal` that its review names is replaced, one at a time, and the deal is played on.
coached   `normal` plays the deal again, and takes the coach's move wherever both looks find a mistake.
"""

import argparse
from collections import defaultdict
from functools import cache
from hashlib import sha256
from itertools import chain
from random import Random
from statistics import fmean, stdev

from bot.catalog import GAMES
from bot.cli.selfplay import Played, entrants
from bot.games.variants import STANDARD
from bot.sessions.model.snapshots import codec_of, default_edition, encode
from bot.sessions.review import looks
from bot.sessions.review.model import Decision
from bot.sessions.review.steps import Reviewing, run_here
from tests.bench.blunders import BLUNDERS

LEVELS = ("random", "easy", "normal", "strong")
RIVAL = "normal"


class Bench:
    def __init__(self, key, seats, seed):
        self.game, self.seats, self.seed = GAMES[key], seats, seed
        self.setting = looks.Setting(key, default_edition(key))
        self.codec, self.reviewings = codec_of(*self.setting), []
        self.played, self.reviewed = cache(self.play), cache(self.review)  # the parts share games

    def seat(self, deal):
        return deal % self.seats

    def first_state(self, deal):
        seed = sha256(f"coach {self.seed}:{deal}".encode()).digest()
        return seed, self.game.setup(self.codec.edition, self.seats, seed, STANDARD)

    def play(self, level, deal, opening=(), amend=None):
        """`opening` is the first actions. Each later move has its own chance, so two games share luck."""
        levels = [level if seat == self.seat(deal) else RIVAL for seat in range(self.seats)]
        rules, players, moves = self.game.rules, entrants(self.game, levels), []
        seed, state = self.first_state(deal)
        while seats := rules.to_act(state):
            seat, place = seats[0], len(moves)
            if place < len(opening):
                action = opening[place]
            else:
                action = players[seat].choose(rules.view(state, seat), Random(f"{self.seed}:{deal}:{place}"))
                if amend and seat == self.seat(deal):
                    action = amend(Decision(place, seat, rules.turn(state), encode(state), encode(action)))
            moves.append((seat, action, rules.apply(state, seat, action)))
        return Played(seed, STANDARD, levels, moves, rules.result(state))

    def branch(self, level, deal, place, action):
        earlier = [move[1] for move in self.played(level, deal).moves[:place]]
        return self.play(level, deal, [*earlier, action])

    def review(self, level, deal, played=None, **options):
        file = (played or self.played(level, deal)).export(*self.setting)
        reviewing = Reviewing(file, file.moves_of(self.seat(deal)))
        found = run_here(reviewing.steps(**options))
        if not options:
            self.reviewings.append((reviewing, found))
        return found

    def gain(self, level, deal, other):
        """How much more the seat scores in another game of the deal, and how much further it is ahead."""
        seat = self.seat(deal)
        old, new = self.played(level, deal).result.scores, other.result.scores
        changes = [after - before for before, after in zip(old, new, strict=True)]
        return changes[seat], changes[seat] - fmean(changes[:seat] + changes[seat + 1 :])


def with_error(values, digits=2):
    if len(values) < 2:
        return f"{values[0]:.{digits}f}" if values else "none"
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / len(values) ** 0.5:.{digits}f}"


def heading(*columns):
    return f"| {' | '.join(columns)} |\n|{' --- |' * len(columns)}"


def levels(bench, given):
    options = {"course": False, "again": False} if given.quick else {}
    yield heading("Level", "Games", "Loss per decision", "Decisions", "Mistakes named")
    for level in LEVELS:
        found = [bench.reviewed(level, deal, **options) for deal in range(given.games)]
        loss = with_error([each.mean_loss for each in found], 3)
        decisions, named = fmean(e.decisions for e in found), fmean(len(e.mistakes) for e in found)
        yield f"| `{level}` | {given.games} | {loss} | {decisions:.0f} | {named:.1f} |"


def blunders(bench, given):
    """The kinds take turns. A game with no place for any is passed over."""
    kinds, outcomes = list(BLUNDERS[bench.setting.key].items()), defaultdict(list)
    for deal in range(given.blunders or given.games):
        first = deal // bench.seats % len(kinds)
        for kind, blunder in kinds[first:] + kinds[:first]:
            if places := list(_places_for(bench, given.good, deal, blunder)):
                place, action = Random(deal).choice(places)
                game = bench.branch(given.good, deal, place, action)
                named = [mistake.decision.move for mistake in bench.review(given.good, deal, game).mistakes]
                outcome = place in named, named[:1] == [place], -bench.gain(given.good, deal, game)[1]
                outcomes[kind].append(outcome)
                if given.verbose and place not in named:
                    yield f"Missed: deal {deal}, move {place}, {action}. Named: {named}"
                break
    yield heading("Blunder", "Games", "Named", "Named first", "What it cost, played on")
    for kind, found in (*outcomes.items(), ("All", list(chain(*outcomes.values())))):
        if found:
            named, first, costs = zip(*found, strict=True)
            cost = with_error(costs, 1)
            yield f"| {kind} | {len(found)} | {fmean(named):.0%} | {fmean(first):.0%} | {cost} |"


def _places_for(bench, level, deal, blunder):
    rules, (_, state) = bench.game.rules, bench.first_state(deal)
    for place, (seat, action, _) in enumerate(bench.played(level, deal).moves):
        before = encode(state)
        rules.apply(state, seat, action)
        if seat == bench.seat(deal):
            view = rules.view(bench.codec.state(before), seat)
            if (worse := blunder(view, action, rules.view(state, seat))) not in (None, action):
                yield place, worse


def replaced(bench, given):
    scores, margins, claimed, count = [], [], [], 0
    for deal in range(given.replaced or given.games):
        mistakes = bench.reviewed("normal", deal).mistakes
        games = [
            bench.branch("normal", deal, m.decision.move, bench.codec.action(m.better)) for m in mistakes
        ]
        gains = [bench.gain("normal", deal, game) for game in games]
        scores.append(sum(score for score, _ in gains))
        margins.append(sum(margin for _, margin in gains))
        claimed.append(sum(mistake.loss for mistake in mistakes))
        count += len(mistakes)
    yield (
        f"{count} moves replaced in {len(scores)} games. Summed over a game: score {with_error(scores)}, "
        f"margin {with_error(margins)}. The coach had put their loss at {with_error(claimed)}."
    )


def coached(bench, given):
    changed = []

    def amend(decision):
        verdict = looks.quick_look(bench.setting, decision)
        if (
            verdict
            and verdict.is_mistake
            and (verdict := looks.thorough_look(bench.setting, decision)).is_mistake
        ):
            changed.append(decision.move)
            return bench.codec.action(verdict.better)
        return bench.codec.action(decision.played)

    deals = range(given.replaced or given.games)
    gains = [bench.gain("normal", deal, bench.play("normal", deal, amend=amend)) for deal in deals]
    scores, margins = zip(*gains, strict=True)
    yield (
        f"{len(changed)} moves replaced in {len(gains)} games. "
        f"In a game: score {with_error(scores)}, margin {with_error(margins)}."
    )


def cpu(bench, _):
    if seconds := [reviewing.seconds for reviewing, _ in bench.reviewings]:
        step = max(reviewing.longest_step for reviewing, _ in bench.reviewings)
        cut = sum(found.skipped > 0 for _, found in bench.reviewings)
        yield (
            f"{len(seconds)} reviews: mean {fmean(seconds):.1f} s a player, at most {max(seconds):.1f} s. "
            f"The longest step took {step:.2f} s. {cut} ran out of time."
        )


PARTS = {part.__name__: part for part in (levels, blunders, replaced, coached)}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("parts", nargs="*", help="left out: levels, blunders and replaced")
    parser.add_argument("--games", type=int, default=10, help="deals for each part, and for each level")
    parser.add_argument("--blunders", type=int, help="deals for `blunders`")
    parser.add_argument("--replaced", type=int, help="deals for `replaced` and `coached`")
    parser.add_argument("--good", choices=("strong", "expert"), default="strong", help="who blunders")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--seed", default="figures", help="tune on another")
    parser.add_argument("--quick", action="store_true", help="`levels` without the thorough looks")
    parser.add_argument("--verbose", action="store_true", help="list the blunders that were missed")
    given = parser.parse_intermixed_args(arguments)
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")
    bench = Bench(given.game, given.seats, given.seed)
    for part in (*(PARTS[name] for name in given.parts or list(PARTS)[:3]), cpu):
        print(f"\n## {part.__name__}\n")
        for line in part(bench, given):
            print(line, flush=True)


if __name__ == "__main__":
    main()
