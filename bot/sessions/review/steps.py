"""A review's steps: the game's course, a quick look at each decision, and a thorough one at the worst."""

import time
from collections.abc import Awaitable, Callable, Collection, Generator
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, TypeVar

from msgspec.structs import replace

from bot.sessions.records.exports import Export
from bot.sessions.review import looks
from bot.sessions.review.model import Decision, Outlook, Review, Verdict

T = TypeVar("T")

Step = Callable[[], tuple[Any, float]]
Steps = Generator[Step, tuple[Any, float], T]  # whoever runs a step sends back what it returns

NAMED = 3
_LOOKED_AT_AGAIN = 6
_MOST_MOVES = 400
# Seconds of CPU. Counts bound the work, so that it repeats; these cut only a long game or a slow machine.
_COURSE_UNTIL, _QUICK_UNTIL, _MOST = 4, 12, 19
_A_THOROUGH_LOOK = 2


class Reviewing:
    """One player's review, as it is made."""

    def __init__(self, file: Export, moves: Collection[int]) -> None:
        """`moves` are the places of the player's own."""
        self._file, self._moves, self._setting = file, moves, looks.Setting(file.game, bytes(file.edition))
        self.seconds = self.longest_step = 0.0
        self.done = 0.0  # about what share

    def steps(self, *, course: bool = True, again: bool = True) -> Steps[Review]:
        # In a mixed order, so that if time runs out a fair sample has been judged.
        order = Random(0).sample(sorted(self._moves), min(len(self._moves), _MOST_MOVES))
        positions = yield from self._run(partial(looks.positions, self._file, set(order)))
        outlooks = (yield from self._follow(positions)) if course else []
        decisions = sorted(positions.decisions, key=lambda decision: order.index(decision.move))
        quick, seen = yield from self._look_at_all(decisions)
        quick.sort(key=lambda verdict: (-verdict.loss, verdict.decision.move))
        worst = [verdict for verdict in quick[:_LOOKED_AT_AGAIN] if verdict.loss and again]
        thorough = yield from self._look_again(worst)
        losses = [verdict.loss for verdict in (*thorough, *quick[len(thorough) :])]
        mistakes = sorted((each for each in thorough if each.is_mistake), key=lambda verdict: -verdict.loss)
        return Review(outlooks, len(losses), len(self._moves) - seen, fmean(losses or [0]), mistakes[:NAMED])

    def _follow(self, positions: looks.Positions) -> Steps[list[Outlook]]:
        deal, *between, end = positions.course
        outlooks: list[Outlook] = []
        for snapshot in (deal, end, *Random(0).sample(between, len(between))):
            if len(outlooks) < 2 or self.seconds < _COURSE_UNTIL:
                outlooks.append((yield from self._run(partial(looks.outlook, self._setting, snapshot))))
        *before, last = sorted(outlooks, key=lambda outlook: outlook.turn)
        return [*before, replace(last, ended_early=positions.ended_early)]

    def _look_at_all(self, decisions: list[Decision]) -> Steps[tuple[list[Verdict], int]]:
        """The verdicts, and how many moves there was time for."""
        verdicts: list[Verdict] = []
        for seen, decision in enumerate(decisions):
            if self.seconds > _QUICK_UNTIL:
                return verdicts, seen
            if verdict := (yield from self._run(partial(looks.quick_look, self._setting, decision))):
                verdicts.append(verdict)
            self.done = (seen + 1) / len(decisions) / 2
        return verdicts, len(decisions)

    def _look_again(self, worst: list[Verdict]) -> Steps[list[Verdict]]:
        verdicts: list[Verdict] = []
        for first in worst:
            if self.seconds + max(_A_THOROUGH_LOOK, 1.5 * self.longest_step) > _MOST:
                break
            work = partial(looks.thorough_look, self._setting, first.decision)
            verdicts.append((yield from self._run(work)))
            self.done = (1 + len(verdicts) / len(worst)) / 2
        return verdicts

    def _run(self, work: Callable[[], T]) -> Steps[T]:
        outcome: T
        outcome, seconds = yield partial(_timed, work)
        self.seconds, self.longest_step = self.seconds + seconds, max(self.longest_step, seconds)
        return outcome


def run_here(steps: Steps[Review]) -> Review:
    try:
        step = next(steps)
        while True:
            step = steps.send(step())
    except StopIteration as stop:
        review: Review = stop.value
        return review


async def run_in(worker: Callable[[Step], Awaitable[tuple[Any, float]]], steps: Steps[Review]) -> Review:
    try:
        step = next(steps)
        while True:
            step = steps.send(await worker(step))
    except StopIteration as stop:
        review: Review = stop.value
        return review


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    began = time.process_time()
    return work(), time.process_time() - began
