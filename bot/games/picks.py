"""A move's picks so far, as the text that a control's id carries."""

from collections.abc import Sequence
from itertools import groupby
from string import ascii_letters, digits, punctuation

ROOM = 67  # of an id's 100 characters. The verb, era, table, seat, prompt, page and tag take the rest.

_BETWEEN, _RUN = ".", "~"
_SIGNS = [sign for sign in ascii_letters + digits + punctuation if sign not in (_BETWEEN, _RUN, ":")]
# The keys that a long move has many of: its steps and its icons. Ids in channels rely on this order.
_COMMON = [*"ABCDEFGHhxy", *map(str, range(80))]
_SIGN_OF = dict(zip(_COMMON, _SIGNS, strict=True))
_KEY_OF = dict(zip(_SIGNS, _COMMON, strict=True))


def packed(picks: Sequence[str]) -> str:
    """With dots between them; but if that is too long, a run of common keys takes one character a key."""
    if len(plain := _BETWEEN.join(picks)) <= ROOM:
        return plain
    return _BETWEEN.join(
        _RUN + "".join(_SIGN_OF[key] for key in run) if is_common else _BETWEEN.join(run)
        for is_common, run in groupby(picks, _SIGN_OF.__contains__)
    )


def unpacked(text: str) -> list[str]:
    picks: list[str] = []
    for part in filter(None, text.split(_BETWEEN)):
        picks += [_KEY_OF.get(sign, sign) for sign in part[1:]] if part[0] == _RUN else [part]
    return picks
