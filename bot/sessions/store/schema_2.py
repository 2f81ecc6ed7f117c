"""The parts of the second migration that SQL cannot say. They use plain JSON, since structs change."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

Json = dict[str, Any]


def _unless_damaged(upgrade: Callable[..., object]) -> Callable[..., object]:
    """A value that cannot be read is kept as it is, so that one damaged game does not stop an upgrade."""

    @wraps(upgrade)
    def careful(value: str, *others: object) -> object:
        try:
            return json.dumps(upgrade(json.loads(value), *others), ensure_ascii=False, separators=(",", ":"))
        except (ValueError, LookupError, TypeError, AttributeError):
            return value

    return careful


@_unless_damaged
def upgraded_seats(seats: list[Json], log: str, preferences: str) -> list[Json]:
    told = [(number, _read(news, {})) for number, news in sorted(json.loads(log))]
    results = [(seat.pop("won", False), seat.get("score")) for seat in seats]
    for seat, result in zip(seats, results, strict=True):
        if result[1] is not None:
            seat["place"] = 1 + sum(other > result for other in results)
        if wait := seat.get("wait"):
            wishes = _read(json.loads(preferences).get(str(seat["user"])), {})
            wait["hours"] = {key: wishes[key] for key in ("time_zone", "quiet") if key in wishes}
            seat["carried"] = wait.get("extra", 0)
        _find_holders(seat, told)
    return seats


def _find_holders(seat: Json, told: list[tuple[int, Json]]) -> None:
    """`former` had only ids, in no useful order. The news of each change of hands has the rest."""
    former, user = seat.pop("former", []), seat.get("user")
    ids = {*former, user} - {0, None}
    members = [news[part] for _, news in told for part in ("who", "to") if part in news]
    by_name = {name: member for member, name in members if member in ids}
    if 0 in former:
        by_name.setdefault("Former player", 0)
    if user is None and (former or "level" not in seat):
        seat["leaver"] = by_name.get(seat["name"], 0)
        seat["name"] = seat["name"] if seat["leaver"] else "Former player"
    past = [
        [news["who"][0] or by_name.get(news["who"][1]), news["who"][1], number]
        for number, news in told
        if "to" in news and (news["to"][0] or news["who"][0]) in ids
    ]
    found = {user, seat.get("leaver"), *(holder[0] for holder in past)}
    names = {member: name for name, member in by_name.items()}
    seat["past"] = [
        [other, names.get(other, "Former player"), 0] for other in former if other not in found
    ] + past


@_unless_damaged
def upgraded_news(news: Json, seats: str | None) -> Json:
    """Whoever news names gets their id beside their name, even if a computer had their seat by then."""
    holders = [
        (user, name)
        for seat in _read(seats, [])
        for user, name, *_ in (*seat.get("past", ()), (seat.get("user") or seat.get("leaver"), seat["name"]))
        if user
    ]
    if "who" in news and not news["who"][0]:
        news["who"][0] = next((user for user, name in holders if name == news["who"][1]), 0)
    reason = news.get("reason", "").casefold()
    if named := [holder for holder in holders if holder[1] and holder[1].casefold() in reason]:
        news["named"] = named
    return news


def people_in(seats: str) -> int:
    return sum("level" not in seat for seat in _read(seats, []))


def _read(text: str | None, otherwise: Any) -> Any:
    try:
        return json.loads(text or "")
    except ValueError:
        return otherwise


FUNCTIONS: tuple[Callable[..., Any], ...] = (upgraded_seats, upgraded_news, people_in)
