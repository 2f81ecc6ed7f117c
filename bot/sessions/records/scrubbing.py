"""Taking a person out of one stored value, even a damaged one."""

import re
from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from bot.sessions.model.limits import DAMAGE
from bot.sessions.model.log import ERASED, FORGOTTEN, News

_STRING = r'"((?:[^"\\]|\\.)+)'
_SHORTEST_TRACE = 3  # characters of a name or an id, where a value was cut short within it


def scrubbed_news(user: int, names: Collection[str], stored: bytes) -> bytes:
    """A moderator's reason may name them too."""
    try:
        news = msgspec.json.decode(stored, type=News)
    except DAMAGE:
        return scrubbed_text(user, names, stored)
    people = {part: member for part in ("who", "to", "by") if (member := getattr(news, part))}
    theirs = [part for part, member in people.items() if member.id == user]
    known = {*names, *(member.name for member in (*people.values(), *news.named) if member.id == user)}
    scrubbed = replace(
        news,
        reason=re.sub(_any_of({f"<@{user}>", f"<@!{user}>", str(user), *known}), ERASED, news.reason),
        named=tuple(member for member in news.named if member.id != user),
        **dict.fromkeys(theirs, FORGOTTEN),
    )
    return stored if scrubbed == news else msgspec.json.encode(scrubbed)


def scrubbed_text(user: int, names: Collection[str], stored: bytes) -> bytes:
    """For JSON that cannot be read. All else in it stays, so that it can still be repaired."""
    text = stored.decode(errors="surrogateescape")
    known = {msgspec.json.encode(name).decode()[1:-1] for name in names}
    known.update(re.findall(rf"\[{user}, ?{_STRING}", text))
    known.update(re.findall(rf'"name": ?{_STRING}"[^{{}}]*?"(?:user|leaver)": ?{user}\b', text))
    text = text.replace(str(user), str(FORGOTTEN.id))
    text = re.sub(rf'{_any_of(known)}(?!":)', "", text)  # a key is not a name
    for word in (str(user), *known):
        cuts = (word[:end] for end in range(len(word), _SHORTEST_TRACE - 1, -1))
        text = text.removesuffix(next((cut for cut in cuts if text.endswith(cut)), ""))
    return text.encode(errors="surrogateescape")


def _any_of(words: Collection[str]) -> str:
    longest_first = sorted(words, key=len, reverse=True)
    return rf"(?i)(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"
