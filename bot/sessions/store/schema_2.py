"""The parts of the second migration that SQL cannot say. They use plain JSON, since structs change.

Schema 1 stored English sentences in some places, and they are read here for the last time.
"""

import json
import re
from contextlib import suppress
from typing import Any

Json = dict[str, Any]

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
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


def pause_code(words: str | None) -> str | None:
    return words and next((code for part, code in _PAUSES.items() if part in words), "unknown")


# Each of these keeps a value that cannot be read, so that one damaged game does not stop an upgrade.


def upgraded_seats(stored: str, log: str, preferences: str, edition: bytes) -> str:
    with suppress(*_DAMAGE):
        seats = json.loads(stored)
        told = [(number, _read(news, {})) for number, news in sorted(json.loads(log))]
        results = [(seat.pop("won", False), seat.get("score")) for seat in seats]
        for seat, result in zip(seats, results, strict=True):
            if result[1] is not None:
                seat["place"] = 1 + sum(other > result for other in results)
            if wait := seat.get("wait"):
                own = _read(json.loads(preferences).get(str(seat["user"])), {})
                wait["hours"] = {key: own[key] for key in ("time_zone", "quiet") if key in own}
                seat["carried"] = wait.get("extra", 0)
            reports = (_report(words, edition) for words in seat.get("plan_reports", ()))
            seat["plan_reports"] = list(filter(None, reports))
            _find_holders(seat, told)
        return _written(seats)
    return stored


def upgraded_news(stored: str, seats: str | None) -> str:
    """Whoever news names gets their id beside their name, even if a computer had their seat by then."""
    with suppress(*_DAMAGE):
        news = json.loads(stored)
        holders = [
            (user, name)
            for seat in _read(seats, [])
            for user, name, *_ in (
                *seat.get("past", ()),
                (seat.get("user") or seat.get("leaver"), seat["name"]),
            )
            if user
        ]
        for member in filter(None, map(news.get, ("who", "to", "by"))):
            member[0] = member[0] or next((user for user, name in holders if name == member[1]), 0)
            member[1] = _name(*member)
        reason = news.get("reason", "").casefold()
        news["named"] = [holder for holder in holders if holder[1].casefold() in reason]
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
        return _written(events).encode()
    return stored


def people_in(seats: str) -> int:
    return sum("level" not in seat for seat in _read(seats, []))


def _find_holders(seat: Json, told: list[tuple[int, Json]]) -> None:
    """`former` had only ids, in no useful order. The news of each change of hands has the rest."""
    former, user = seat.pop("former", []), seat.get("user")
    ids = {*former, user} - {0, None}
    members = [news[part] for _, news in told for part in ("who", "to") if part in news]
    by_name = {name: member for member, name in members if member in ids} | {"Former player": 0}
    if user is None and (former or "level" not in seat):
        seat["leaver"] = by_name.get(seat["name"], 0)
    seat["name"] = _name(user or seat.get("leaver"), seat["name"])
    past = [
        (news["who"][0] or by_name.get(news["who"][1]), news["who"][1], number)
        for number, news in told
        if "to" in news and (news["to"][0] or news["who"][0]) in ids
    ]
    found = {user, seat.get("leaver"), *(holder[0] for holder in past)}
    names = {member: name for name, member in by_name.items()}
    past[:0] = [(other, names.get(other, "?"), 0) for other in former if other not in found]
    seat["past"] = [(holder, _name(holder, name), until) for holder, name, until in past]


def _name(user: int | None, name: str) -> str:
    computer = re.fullmatch(r"Computer (\d+)", name)
    return name if user else computer[1] if computer else ""


def _place(first: str, second: str = "") -> tuple[str, str]:
    if first == "parcel":
        return second, ""
    return (_TYPES[first], second) if first in _TYPES else ("", first)


def _report(words: str, edition: bytes) -> tuple[str, list[int]] | None:
    if words in _REPORTS:
        return _REPORTS[words], []
    if bid := re.fullmatch(r"Your plan bid \$(\d+)\.", words):
        return "bid", [int(bid[1])]
    box = json.loads(edition)
    lanes = [f"{route['from']} – {route['to']}" for route in box.get("routes", ()) for _ in route["colours"]]
    decks = ("generic", "parcel", "auction", "development", "building")
    cards = [card.get("name") or f"Parcel {card['icons'][0]}" for deck in decks for card in box.get(deck, ())]
    for code, names in (("claimed", lanes), ("took", cards)):
        if words in (sentences := [f"Your plan {code} {name}." for name in names]):
            return code, [sentences.index(words)]
    return None


def _values_of(text: str) -> Json:
    """For what was the text of a piece of news."""
    if found := re.fullmatch(r"(added|removed) the map (.*)", text):
        return {"code": f"map {found[1]}", "map": found[2]}
    if not text.startswith("set "):
        return {"code": text if text in ("safe-move", "stand-in") else pause_code(text)}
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


def _read(text: str | None, otherwise: Any) -> Any:
    try:
        return json.loads(text or "")
    except ValueError:
        return otherwise


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


FUNCTIONS = (pause_code, upgraded_seats, upgraded_news, upgraded_events, people_in)
