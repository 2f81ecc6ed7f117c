"""Optional rules, which a lobby switches on and off."""

from collections.abc import Iterable, Sequence

from msgspec import Struct


class Variant(Struct, frozen=True):
    key: str
    per_seat: bool = False  # each player chooses it for themselves
    excludes: str | None = None


def all_known(keys: Iterable[str], variants: Sequence[Variant], *, per_seat: bool) -> bool:
    return all(any((each.key, each.per_seat) == (key, per_seat) for each in variants) for key in keys)


class Chosen(Struct, frozen=True, forbid_unknown_fields=True):
    table: tuple[str, ...] = ()
    seats: tuple[tuple[str, ...], ...] = ()

    def of_seat(self, seat: int) -> tuple[str, ...]:
        return self.seats[seat] if self.seats else ()


STANDARD = Chosen()
