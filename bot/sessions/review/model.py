"""What the coach found. It holds no name and no id."""

from msgspec import Struct

_LEAST_LOSS = 0.5  # points


class Decision(Struct, frozen=True):
    move: int  # its place among the game's moves, from 0
    seat: int
    turn: int
    snapshot: bytes  # just before it
    played: bytes


class Verdict(Struct, frozen=True):
    """A `Judgement` as it is stored."""

    decision: Decision
    better: bytes
    loss: float
    noise: float

    @property
    def is_mistake(self) -> bool:
        return self.loss > self.noise and self.loss >= _LEAST_LOSS


class Outlook(Struct, frozen=True, array_like=True):
    """Each seat's final score, as it looked from that seat."""

    turn: int  # the one about to be played
    scores: list[float]
    ended_early: bool = False  # the scores are those of a game that was stopped here


class Review(Struct, frozen=True):
    course: list[Outlook]  # from the deal to the final score
    decisions: int  # how many were judged
    skipped: int  # moves that there was no time for
    mean_loss: float
    mistakes: list[Verdict]  # the costliest first
