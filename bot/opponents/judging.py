"""What a game's computer provides so that it can coach. It is given one seat's view, and nothing else."""

from random import Random
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

Action = TypeVar("Action")
ViewIn = TypeVar("ViewIn", contravariant=True)


class Judgement(Struct, Generic[Action], frozen=True):
    better: Action  # the action played, if none is better
    loss: float  # in expected points of the final margin; never negative
    noise: float  # a loss up to this cannot be told from none


class Judge(Protocol[ViewIn, Action]):
    def judge(self, view: ViewIn, played: Action, chance: Random, *, thorough: bool) -> Judgement[Action]:
        """Any legal action. Every decision gets a quick look, and the few that seem worst a thorough one."""

    def expected_score(self, view: ViewIn) -> float:
        """This seat's final score, as it looks from here. It is quick, and exact once the game is over."""
