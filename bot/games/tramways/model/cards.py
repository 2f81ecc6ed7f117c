"""Cards and their icons."""

from functools import cached_property

from anyascii import anyascii
from msgspec import Struct

RESIDENCE, COMMERCE, INDUSTRY, LEISURE = TYPES = ("R", "C", "I", "L")
UPGRADE_LINK, CONSTRUCT, UPGRADE_BUILDING = "link", "construct", "upgrade"
WORKER, PASSENGER, CALM, STRIP = "worker", "passenger", "calm", "strip"
RAILS = {"rail1": 1, "rail2": 2, "rail3": 3}
MONEY = {f"${cash}": cash for cash in range(1, 10)}


class Card(Struct, frozen=True, dict=True, forbid_unknown_fields=True, omit_defaults=True):
    icons: tuple[str, ...]
    name: str = ""
    consequence: str | None = None  # "stress", "hp", or one of MONEY
    void: bool = False
    players: int = 2
    label: str = ""  # a spelling for pictures, if their typeface lacks the letters of the name

    @cached_property
    def slots(self) -> tuple[str, ...]:
        """All that can be used on it: the strip counts as an icon."""
        return self.icons if self.void else (*self.icons, STRIP)

    @cached_property
    def other_names(self) -> tuple[str, ...]:
        """What a picture may show in place of its name: its label, or Latin letters."""
        shown = self.label or self.name
        return tuple(each for each in dict.fromkeys((shown, anyascii(shown))) if each and each != self.name)

    @cached_property
    def fee(self) -> int:
        return MONEY.get(self.consequence or "", 0)

    @cached_property
    def worth(self) -> float:
        """A rough guide to how much it is missed, for suggesting which cards to spend and to keep."""
        uses = {UPGRADE_LINK: 1.2, UPGRADE_BUILDING: 0.9, CONSTRUCT: 0.6, WORKER: 0.9, CALM: 0.6}
        return (
            sum(uses.get(icon, 0.45 if icon in TYPES else 0.3) for icon in self.icons)
            - 0.7 * (self.consequence is not None)
            - 0.8 * self.void
        )
