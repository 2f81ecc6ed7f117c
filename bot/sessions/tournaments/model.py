"""A tournament as pairing and scoring see it.

An entrant is a number within the tournament, never a Discord id, so forgetting someone changes no result.
"""

from enum import StrEnum

from msgspec import Struct

from bot.sessions.model.results import last_place


class Format(StrEnum):
    SWISS = "swiss"
    LEAGUE = "league"


class Entrant(Struct, frozen=True):
    number: int
    withdrawn: bool = False


class Match(Struct, frozen=True):
    """One table of one round."""

    entrants: tuple[int, ...]  # by seat
    places: tuple[int, ...] = ()  # by seat, as `results.places` gives them; empty until the game is scored
    void: bool = False  # any places then tell only who had left

    @property
    def is_scored(self) -> bool:
        return bool(self.places) and not self.void

    @property
    def is_over(self) -> bool:
        return bool(self.places) or self.void

    def left(self, seat: int) -> bool:
        return bool(self.places) and self.places[seat] == last_place(len(self.entrants))


class Round(Struct, frozen=True):
    matches: tuple[Match, ...]
    bye: int | None = None

    @property
    def is_over(self) -> bool:
        return all(match.is_over for match in self.matches)


class Tournament(Struct, frozen=True):
    format: Format
    table_size: int  # as wanted
    seat_counts: tuple[int, ...]  # that the game allows
    length: int  # in rounds
    seed: bytes
    entrants: tuple[Entrant, ...]
    rounds: tuple[Round, ...] = ()  # that have begun

    @property
    def active(self) -> list[int]:
        return sorted(entrant.number for entrant in self.entrants if not entrant.withdrawn)

    @property
    def is_between_rounds(self) -> bool:
        return all(played.is_over for played in self.rounds)

    @property
    def is_over(self) -> bool:
        return self.is_between_rounds and (len(self.rounds) >= self.length or len(self.active) < 2)
