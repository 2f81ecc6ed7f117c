"""The parts of the second migration that SQL cannot say. They use plain JSON, since structs change.

Schema 1 stored English sentences in some places, and they are read here for the last time.
Text comes and goes as bytes, since sqlite3 would stop at a value that is not UTF-8.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

Json = dict[str, Any]

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
_FORGOTTEN = "Former player"
_COMPUTER = re.compile(r"Computer (\d+)")
_TYPES = {"Residence": "R", "Commerce": "C", "Industry": "I", "Leisure": "L"}
_SECONDS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}
_PAUSES = {
    "moderator": "moderator",
    "ran out of time": "timed out",
    "deleted": "channel gone",
    "locked": "locked",
    "may not post": "forbidden",
    "cannot be loaded": "damaged",
}
_REPORTS = {
    "Your plan lapsed, since the last round had begun.": "last-round",
    "Your plan drew cards.": "drew",
    "Nothing in your plan could be done, so it lapsed.": "nothing-possible",
    "Your plan lapsed.": "ended",
    "Your plan passed in the auction.": "passed",
    "Your plan left the choice of Auction card to you.": "left-choice",
    "Your plan did nothing in Administration.": "no-administration",
    "Your plan took $2.": "income",
}
_SETTINGS = {
    "moderator role": "moderator_role",
    "allowed channels": "channels",
    "default pace": "pace",
    "open games per server": "games_per_server",
    "open games per member": "games_per_member",
    "log channel": "log_channel",
}


class _Told(NamedTuple):
    """A piece of news about a seat's holder."""

    number: int
    who: int
    name: str
    to: int | None  # who took the seat


def pause_code(words: bytes | None) -> str | None:
    if words is None:
        return None
    return next((code for part, code in _PAUSES.items() if part.encode() in words), "unknown")


# Each of these keeps a value that cannot be read, so that one damaged game does not stop an upgrade.
# Damage to one of its other arguments costs only what would have come from there.


def upgraded_seats(stored: bytes, log: str, preferences: str, edition: bytes) -> bytes:
    """The values in `log` and `preferences` are in hex."""
    with suppress(*_DAMAGE):
        seats, told = json.loads(stored), list(_told(log))
        results = [(seat.pop("won", False), seat.get("score")) for seat in seats]
        for seat, result in zip(seats, results, strict=True):
            if result[1] is not None:
                seat["place"] = 1 + sum(other > result for other in results)
            if wait := seat.get("wait"):
                wait["hours"] = _hours(preferences, seat.get("user"))
                seat["carried"] = wait.get("extra", 0)
            reports = (_report(words, edition) for words in seat.get("plan_reports", ()))
            seat["plan_reports"] = list(filter(None, reports))
            _find_holders(seat, told)
        return _written(seats)
    return stored


def upgraded_news(stored: bytes, seats: bytes) -> bytes:
    """Whoever news names gets their id beside their name, even if a computer had their seat by then."""
    with suppress(*_DAMAGE):
        news, holders = json.loads(stored), _holders(seats)
        if (who := news.get("who")) and not who[0]:
            who[0] = _leaver(who[1], news["to"][0] if "to" in news else 0, holders)
        for member in filter(None, map(news.get, ("who", "to", "by"))):
            member[1] = _name(*member)
        reason = news.get("reason", "").casefold()
        news["named"] = [
            each for seat in holders for each in seat if each[0] and each[1].casefold() in reason
        ]
        if "text" in news:
            news.update(_values_of(news.pop("text")))
        return _written(news)
    return stored


def upgraded_events(stored: bytes) -> bytes:
    with suppress(*_DAMAGE):
        events = json.loads(stored)
        for event in events:
            if "places" in event:
                event["places"] = [_place(*words.split()) for words in event["places"]]
        return _written(events)
    return stored


def people_in(seats: bytes) -> int | None:
    with suppress(*_DAMAGE):
        return sum(not seat.get("level") for seat in json.loads(seats))
    return None


def _told(log: str) -> Iterator[_Told]:
    for number, stored in sorted(json.loads(log)):
        with suppress(*_DAMAGE):
            news = json.loads(bytes.fromhex(stored))
            who, name = news["who"]
            yield _Told(number, int(who), str(name), int(news["to"][0]) if "to" in news else None)


def _hours(preferences: str, user: int | None) -> Json:
    with suppress(*_DAMAGE):
        own = json.loads(bytes.fromhex(json.loads(preferences)[str(user)]))
        return {key: own[key] for key in ("time_zone", "quiet") if key in own}
    return {}


def _find_holders(seat: Json, told: list[_Told]) -> None:
    """`former` had only ids, in no useful order. The news of each change of hands has the rest."""
    former, user = seat.pop("former", []), seat.get("user")
    ids = {*former, user} - {0, None}
    is_erased = user is None and "level" not in seat

    def bearer(name: str, earlier: list[_Told]) -> int | None:
        """Anyone can take any name, so it is theirs only if they have already had this seat under it."""
        found = [news.who for news in earlier if news.who in ids and news.name == name]
        if name == _FORGOTTEN and (is_erased or 0 in former or not found):
            return 0
        return found[-1] if found else None

    if is_erased or (user is None and former):
        seat["leaver"] = bearer(seat["name"], told) or 0
    seat["name"] = _name(user or seat.get("leaver"), seat["name"])
    past = [
        (news.who or bearer(news.name, told[:at]), news.name, news.number)
        for at, news in enumerate(told)
        if news.to is not None and (news.to or news.who) in ids
    ]
    found = {user, seat.get("leaver"), *(holder[0] for holder in past)}
    names = {news.who: news.name for news in told if news.who}
    past[:0] = [(other, names.get(other, "?"), 0) for other in former if other not in found]
    seat["past"] = [(holder, _name(holder, name), until) for holder, name, until in past]


def _holders(seats: bytes) -> list[list[tuple[int, str]]]:
    """Those of each upgraded seat, in order."""
    with suppress(*_DAMAGE):
        return [
            [
                (int(user or 0), str(name))
                for user, name, *_ in (*seat["past"], (seat.get("user") or seat.get("leaver"), seat["name"]))
            ]
            for seat in json.loads(seats)
        ]
    return []


def _leaver(name: str, successor: int, holders: list[list[tuple[int, str]]]) -> int:
    """Whose name a computer's seat bore, or 0 if it was nobody's, or there is no telling."""
    found = {
        user
        for seat in holders
        for (user, known_as), (following, _) in pairwise(seat)
        if successor and following == successor and known_as == _name(user, name)
    }
    if not found and name != _FORGOTTEN and not _COMPUTER.fullmatch(name):
        found = {user for seat in holders for user, known_as in seat if user and known_as == name}
    return found.pop() if len(found) == 1 else 0


def _name(user: int | None, name: str) -> str:
    computer = _COMPUTER.fullmatch(name)
    return name if user else computer[1] if computer else ""


def _place(first: str, second: str = "") -> tuple[str, str]:
    if first == "parcel":
        return second, ""
    return (_TYPES[first], second) if first in _TYPES else ("", first)


def _report(words: str, edition: bytes) -> tuple[str, list[int]] | None:
    with suppress(*_DAMAGE):
        if words in _REPORTS:
            return _REPORTS[words], []
        if bid := re.fullmatch(r"Your plan bid \$(\d+)\.", words):
            return "bid", [int(bid[1])]
        for code, names in _lanes_and_cards(json.loads(edition)).items():
            if words in (sentences := [f"Your plan {code} {name}." for name in names]):
                return code, [sentences.index(words)]
    return None


def _lanes_and_cards(box: Json) -> dict[str, list[str]]:
    """Their names, by the code of the report that tells of them."""
    lanes = [f"{route['from']} – {route['to']}" for route in box.get("routes", ()) for _ in route["colours"]]
    decks = ("generic", "parcel", "auction", "development", "building")
    cards = [card.get("name") or f"Parcel {card['icons'][0]}" for deck in decks for card in box.get(deck, ())]
    return {"claimed": lanes, "took": cards}


def _values_of(text: str) -> Json:
    """For what was the text of a piece of news."""
    if found := re.fullmatch(r"(added|removed) the map (.*)", text):
        return {"code": f"map {found[1]}", "map": found[2]}
    if not text.startswith("set "):
        return {"code": text if text in ("safe-move", "stand-in") else pause_code(text.encode())}
    _, *parts = re.split(rf"(?:^set |; )({'|'.join(_SETTINGS)}): ", text)
    settings = {
        _SETTINGS[label]: _setting(_SETTINGS[label], words)
        for label, words in zip(parts[::2], parts[1::2], strict=True)
    }
    return {"changed": list(settings), "settings": settings}


def _setting(key: str, words: str) -> object:
    numbers = [int(number) for number in re.findall(r"\d+", words)]
    if key != "pace":
        return numbers if key == "channels" else next(iter(numbers), None)
    seconds = sum(
        int(count) * _SECONDS[unit] for count, unit in re.findall(rf"(\d+) ({'|'.join(_SECONDS)})", words)
    )
    late = "safe-move" if "safest" in words else "stand-in" if "computer" in words else "remind"
    return {"turn_time": seconds or None, "on_timeout": late}


def _written(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


FUNCTIONS = (pause_code, upgraded_seats, upgraded_news, upgraded_events, people_in)
