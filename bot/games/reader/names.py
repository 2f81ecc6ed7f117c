"""What a menu's option may be called in a typed command."""

from msgspec import Struct

Term = tuple[str, ...]  # the spellings of one thing


class _Name(Struct, frozen=True, kw_only=True):
    assumes: int = 0  # how much it leaves unsaid: of the options that a text fits, the least is meant


class Words(_Name, frozen=True):
    """In any order, each at most once."""

    needed: tuple[Term, ...] = ()
    optional: tuple[Term, ...] = ()
    linked: bool = False  # they are places that "to", "from" or a dash may join, either way round


class Steps(_Name, frozen=True):
    """All of them, in this order."""

    terms: tuple[Term, ...]


class Without(_Name, frozen=True):
    """The option is named by what it gives up, as in "drop A", or "B, not A"."""

    dropped: tuple[Term, ...]
    optional: tuple[Term, ...] = ()
    keep: Term = ()  # only this word ends what is dropped, since "drop A and B" drops both


class Journey(_Name, frozen=True):
    """Between two places, each named by any of its terms."""

    start: tuple[Term, ...]
    end: tuple[Term, ...]
    stops: tuple[tuple[Term, ...], ...] = ()


class Counts(_Name, frozen=True):
    """So many of each, and nothing else. Named with no count at all, only the kinds must agree."""

    items: tuple[tuple[Term, int], ...]
    unsaid: tuple[Term, ...] = ()  # kinds that go with them, if no count is given and none is ruled out
    is_whole: bool = False  # they make up a whole, so that "all red" says "only red"


class Items(_Name, frozen=True):
    """All of them, in any order. Each is a term, and then any of the terms that describe it."""

    items: tuple[tuple[Term, tuple[Term, ...]], ...]


class LeftOut(_Name, frozen=True):
    """The option is meant when the command says nothing of it."""


Name = Words | Steps | Without | Journey | Counts | Items | LeftOut


def called(*spellings: str) -> tuple[Name, ...]:
    return (Words((spellings,)),)


def terms_of(name: Name) -> tuple[Term, ...]:
    match name:
        case Words():
            return *name.needed, *name.optional
        case Steps():
            return name.terms
        case Without():
            return *name.dropped, *name.optional, name.keep
        case Journey():
            return *name.start, *name.end, *(term for stop in name.stops for term in stop)
        case Counts():
            return *(term for term, _ in name.items), *name.unsaid
        case Items():
            return tuple(term for head, details in name.items for term in (head, *details))
        case LeftOut():
            return ()
