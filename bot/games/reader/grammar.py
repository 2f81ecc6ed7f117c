"""Whether some phrases, every one of them, are a given name."""

import re
from collections.abc import Collection, Iterator, Sequence

from bot.games.reader.names import Counts, Items, Journey, LeftOut, Name, Steps, Term, Without, Words
from bot.games.reader.phrases import IDLE, IN_LISTS, Phrase
from bot.games.reader.vocabulary import Role

_LINKING = IN_LISTS | {Role.TO, Role.FROM}
_EXCLUDING = (Role.ONLY, Role.ALL)

# One counted item, among phrases that are each a thing (t), a number (n), "times" (x), "no" (0) or idle (,).
# "No" must come last, since "no red and blue" may rule out one colour or two.
_ITEM = tuple(map(re.compile, (",", "t", "nx?t", "tx?n", "(?<![^,])xnt", "tnx(?![^,])", "0t(?=,*$)")))


def fits(phrases: Sequence[Phrase], name: Name) -> bool:
    match name:
        case Words():
            terms, idle = (*name.needed, *name.optional), _LINKING if name.linked else IN_LISTS
            needed = set(range(len(name.needed)))
            return any(used and needed <= set(used) for used in _uses(phrases, terms, idle))
        case Steps():
            return tuple(range(len(name.terms))) in _uses(phrases, name.terms, IN_LISTS | {Role.THEN})
        case Without():
            return _is_without(phrases, name)
        case Journey():
            return _is_journey(phrases, name)
        case Counts():
            return _are_counts(phrases, name)
        case Items():
            idle = IN_LISTS | {Role.ONLY}
            return _are_items(
                [each for each in phrases if each.spellings or each.role not in idle], name.items
            )
        case LeftOut():
            return False


def contradicts(phrases: Sequence[Phrase], name: Name) -> bool:
    """Whether a text, which may be unfinished, already gives other counts than these."""
    if not isinstance(name, Counts) or name.unsaid:
        return False
    said, is_only = _counted(phrases), any(phrase.role in _EXCLUDING for phrase in phrases)
    for term, count in name.items:
        given = [number for thing, number in said if thing.names(term)]
        if (given and None not in given and sum(filter(None, given)) != count) or (
            said and is_only and not given
        ):
            return True
    return False


def _uses(
    phrases: Sequence[Phrase],
    terms: Sequence[Term],
    idle: Collection[Role] = IDLE,
    used: tuple[int, ...] = (),
) -> Iterator[tuple[int, ...]]:
    """Each way in which every phrase is idle or a term of its own, as the terms' places."""
    if not phrases:
        yield used
        return
    for at, term in enumerate(terms):
        if at not in used and phrases[0].names(term):
            yield from _uses(phrases[1:], terms, idle, (*used, at))
    if phrases[0].role in idle:
        yield from _uses(phrases[1:], terms, idle, used)


def _describes(phrases: Sequence[Phrase], terms: Sequence[Term]) -> bool:
    return next(_uses(phrases, terms), None) is not None


def _is_without(phrases: Sequence[Phrase], name: Without) -> bool:
    dropped = Words(name.dropped, linked=len(name.dropped) > 1)
    ends = [*(at for at, phrase in enumerate(phrases) if phrase.names(name.keep)), len(phrases)]
    return any(
        fits(phrases[at + 1 : end], dropped) and _describes([*phrases[:at], *phrases[end:]], name.optional)
        for at, phrase in enumerate(phrases)
        if phrase.role is Role.NOT
        for end in ends
    )


def _is_journey(phrases: Sequence[Phrase], journey: Journey) -> bool:
    marks = [
        at for at, phrase in enumerate(phrases) if phrase.role in (Role.FROM, Role.TO, Role.DASH, Role.VIA)
    ]
    if not marks:
        return _is_unmarked_journey(phrases, journey)
    parts = [
        (Role.TO if phrases[at].role is Role.DASH else phrases[at].role, phrases[at + 1 : end])
        for at, end in zip(marks, [*marks[1:], len(phrases)], strict=True)
    ]
    roles = [role for role, _ in parts]
    if not _describes(first := phrases[: marks[0]], ()):
        parts.append((Role.TO if Role.FROM in roles else Role.FROM, first))
    ends = [role for role, _ in parts if role is not Role.VIA]
    places: dict[Role | None, Sequence[tuple[Term, ...]]] = {
        Role.FROM: (journey.start,),
        Role.TO: (journey.end,),
        Role.VIA: journey.stops,
    }
    return len(ends) == len(set(ends)) and all(
        any(fits(part, Words(optional=place)) for place in places[role]) for role, part in parts
    )


def _is_unmarked_journey(phrases: Sequence[Phrase], journey: Journey) -> bool:
    """One end, or both named alike: "Commerce v4" is one place, not a Commerce and then v4."""
    return any(
        (start or end) and (not start or not end or set(start) == set(end))
        for at in range(len(phrases) + 1)
        for start in _uses(phrases[:at], journey.start)
        for end in _uses(phrases[at:], journey.end)
    )


def _are_items(phrases: Sequence[Phrase], items: Sequence[tuple[Term, tuple[Term, ...]]]) -> bool:
    if not phrases or not items:
        return not phrases and not items
    return any(
        _describes(phrases[1:end], details) and _are_items(phrases[end:], (*items[:at], *items[at + 1 :]))
        for at, (head, details) in enumerate(items)
        if phrases[0].names(head)
        for end in range(1, len(phrases) + 1)
    )


def _are_counts(phrases: Sequence[Phrase], name: Counts) -> bool:
    roles = {phrase.role for phrase in phrases}
    if (name.unsaid and not roles.isdisjoint(_EXCLUDING)) or (Role.ALL in roles and not name.is_whole):
        return False
    said = _counted(phrases)
    wanted = [(thing, count) for thing, count in said if count != 0]
    kinds = [*(term for term, _ in name.items), *name.unsaid]
    if any(thing.names(kind) for thing, count in said if count == 0 for kind in kinds):
        return False
    named = [[count for thing, count in wanted if thing.names(term)] for term, _ in name.items]
    if not all(named) or sum(map(len, named)) != len(wanted):
        return False
    if all(counts == [None] for counts in named):
        return True
    totals = [sum(count or 1 for count in counts) for counts in named]
    return not name.unsaid and totals == [count for _, count in name.items]


def _counted(phrases: Sequence[Phrase]) -> list[tuple[Phrase, int | None]]:
    """Each thing with its count; none if a number could belong to either neighbour, as in "red 2 wild"."""
    shape = "".join(map(_symbol, phrases))
    # Counting the ways back from the end keeps this linear.
    ways, sizes = [0] * len(shape) + [1], [0] * len(shape)
    for at in reversed(range(len(shape))):
        for item in _ITEM:
            if (found := item.match(shape, at)) and ways[found.end()]:
                ways[at] += ways[found.end()]
                sizes[at] = found.end() - at
    said, at = [], 0
    while ways[0] == 1 and at < len(shape):
        parts = dict(zip(shape[at : at + sizes[at]], phrases[at:], strict=False))
        if "t" in parts:
            said.append((parts["t"], _count(parts["n"]) if "n" in parts else 0 if "0" in parts else None))
        at += sizes[at]
    return said


def _count(phrase: Phrase) -> int:
    return 1 if phrase.number is None else phrase.number


def _symbol(phrase: Phrase) -> str:
    if phrase.number is not None or phrase.role is Role.ARTICLE:
        return "n"
    if phrase.role in IN_LISTS or phrase.role in _EXCLUDING:
        return ","
    if phrase.role is Role.TIMES:
        return "x"
    if phrase.role is Role.NOT:
        return "0"
    return "t" if phrase.spellings else "?"
