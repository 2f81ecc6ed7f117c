"""Who may sit at a table that has not started, and what its people have yet to be told."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from bot.sessions.model.limits import Id, Seconds
from bot.sessions.model.pace import DAY, MINUTE

GATHERS_FOR = 2 * MINUTE  # a table of strangers waits so long for more, once it could start


class Call(StrEnum):
    """A lobby's ping. A person has at most one waiting, the latest."""

    INVITED = "invited"
    READY = "ready"
    COMPLETE = "complete"
    UNTAKEN = "untaken"  # an invitation was declined, or ran out
    HOST = "host"
    LAPSING = "lapsing"
    REMOVED = "removed"


class Invitation(Struct, forbid_unknown_fields=True):
    user: Id
    name: str
    since: Seconds

    @property
    def until(self) -> float:
        return self.since + DAY


class Card(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """The message that shows a table outside its thread, or to the role that is pinged for it."""

    channel: Id
    role: Id | None = None
    message: Id | None = None
    shows: str = ""  # see `lobbies.card_state`


class Lobby(Struct, omit_defaults=True, forbid_unknown_fields=True):
    size: Annotated[int, Meta(ge=1, le=99)] | None = None  # it starts itself with so many
    gathers: bool = False  # it has no size, and starts itself when it is full or after `GATHERS_FOR`
    private: bool = False
    unrated: bool = False
    invitations: list[Invitation] = []  # each holds a seat
    asked: list[int] = []  # fingerprints of all who were ever invited
    removed: list[int] = []  # fingerprints too
    calls: dict[Id, Call] = {}
    host_told: list[Call] = []
    ready_since: Seconds | None = None  # since when it has waited for no guest, and could have started
    lapsed: bool = False
    card: Card | None = None

    @property
    def invited(self) -> list[int]:
        return [invitation.user for invitation in self.invitations]

    @property
    def starts_at(self) -> float | None:
        return self.ready_since + GATHERS_FOR if self.gathers and self.ready_since else None

    def give_back(self, began: float, ended: float) -> None:
        """An outage takes no time from a guest or from the host."""
        for invitation in self.invitations:
            invitation.since = ended - max(0, began - invitation.since)
        if self.ready_since is not None:
            self.ready_since = ended - max(0, began - self.ready_since)
