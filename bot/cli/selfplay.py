"""Games between computers, straight on the rules."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec import Raw

from bot.catalog import Action, Event, Game, View
from bot.games.interface import BaseEdition, Result
from bot.games.menus import wander
from bot.games.refusal import Refused
from bot.games.shuffle import shuffled
from bot.games.variants import STANDARD, Chosen
from bot.sessions.model.hashes import game_hash
from bot.sessions.model.snapshots import encode
from bot.sessions.records.exports import Export, Move, Player
from rendering.png import render

RANDOM = "random"


@dataclass
class Entrant:
    level: str
    choose: Callable[[View, Random], Action]
    wins: float = 0
    points: int = 0
    longest_thought: float = 0


class Played(NamedTuple):
    seed: bytes
    variants: Chosen
    levels: list[str]  # by seat
    moves: list[tuple[int, Action, list[Event]]]
    result: Result

    def export(self, game: str, edition: bytes) -> Export:
        joined, result = shuffled(range(len(self.levels)), self.seed, "seats"), self.result
        return Export(
            format=2,
            game=game,
            seed_hash=game_hash(self.seed, game, edition, self.variants),
            seed=self.seed.hex(),
            players=[
                Player(level, joined[seat], result.scores[seat], seat in result.winners)
                for seat, level in enumerate(self.levels)
            ],
            variants=self.variants,
            ended_early=False,
            moves=[
                Move(seat, Raw(encode(action)), Raw(encode(events))) for seat, action, events in self.moves
            ],
            edition=Raw(edition),
        )


@dataclass
class Match:
    game: Game
    edition: BaseEdition
    entrants: list[Entrant]
    seed: str
    pictures: Path | None = None
    variants: Chosen = STANDARD
    games: int = field(default=0, init=False)
    moves: int = field(default=0, init=False)
    seconds: float = field(default=0, init=False)

    def play_one(self) -> Played:
        """Levels rotate through the seats. Each order of them plays the same deal, so that luck cancels."""
        rules, started = self.game.rules, time.perf_counter()
        levels = [entrant.level for entrant in self.entrants]
        orders = len({(*levels[shift:], *levels[:shift]) for shift in range(len(levels))})
        deal, shift = self.games // orders, self.games % len(levels)
        seated = self.entrants[shift:] + self.entrants[:shift]
        seed = sha256(f"{self.seed}:{deal}".encode()).digest()
        state = self.game.setup(self.edition, len(seated), seed, self.variants)
        chance = Random(f"{self.seed}:{self.games}")
        self.games += 1
        moves = []

        while seats := rules.to_act(state):
            entrant, turn = seated[seats[0]], rules.turn(state)
            view, asked = rules.view(state, seats[0]), time.perf_counter()
            action = entrant.choose(view, chance)
            entrant.longest_thought = max(entrant.longest_thought, time.perf_counter() - asked)
            moves.append((seats[0], action, rules.apply(state, seats[0], action)))
            self.moves += 1
            if self.pictures and rules.turn(state) != turn:
                scene = self.game.scene(rules.view(state, None), None)
                name = f"game-{self.games:03}-turn-{turn:03}"
                for ending, picture in zip((".png", "-cards.png"), scene.pictures, strict=False):
                    (self.pictures / (name + ending)).write_bytes(render(picture))

        result = rules.result(state)
        assert result is not None
        for seat, entrant in enumerate(seated):
            entrant.points += result.scores[seat]
            entrant.wins += (seat in result.winners) / len(result.winners)
        self.seconds += time.perf_counter() - started
        return Played(seed, self.variants, [entrant.level for entrant in seated], moves, result)

    def report(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "moves": self.moves,
            "seconds": round(self.seconds, 4),
            "seats": [
                {
                    "level": entrant.level,
                    "win_share": round(entrant.wins / self.games, 4),
                    "mean_score": round(entrant.points / self.games, 2),
                    "think_ms_max": round(entrant.longest_thought * 1000, 2),
                }
                for entrant in self.entrants
            ],
        }


def entrants(game: Game, levels: Sequence[str]) -> list[Entrant]:
    players = {**game.opponents, RANDOM: lambda view, chance: wander(game.menus.compose(view), chance)}
    if unknown := [level for level in levels if level not in players]:
        raise Refused(f"There is no level {unknown[0]!r}. The levels are {', '.join(players)}.")
    if len(levels) not in (seats := game.rules.SEATS):
        raise Refused(
            f"{game.title} is for {seats[0]} to {seats[-1]} players, and --seats names {len(levels)}."
        )
    return [Entrant(level, players[level]) for level in levels]


def chosen(game: Game, keys: Sequence[str], seats: int) -> Chosen:
    """A variant that each player chooses is on for all of them."""
    variants = {variant.key: variant for variant in game.rules.VARIANTS}
    if unknown := [key for key in keys if key not in variants]:
        raise Refused(
            f"There is no variant {unknown[0]!r}. {game.title} has: {', '.join(variants) or 'none'}."
        )
    personal = tuple(key for key in keys if variants[key].per_seat)
    return Chosen(tuple(key for key in keys if key not in personal), (personal,) * seats)
