"""The time zone that a city, country, abbreviation or offset names. Ask only off the event loop."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple
from zoneinfo import available_timezones

from bot.games.reader.spelling import folded, matches, quoted, words
from bot.games.refusal import Refused
from bot.i18n import Template, cached_per_language, current
from bot.i18n.formats import either
from bot.i18n.languages import ENGLISH
from bot.sessions.model.preferences import zone_named
from bot.sessions.times.cities import LARGE, City, cities, place_key
from bot.sessions.times.local_names import local_city, local_names, metazone_of
from bot.sessions.times.meanings import means_off
from bot.sessions.times.vocabulary import vocabulary
from bot.sessions.times.words import Kind, in_english

# The names of standard time and of summer time, and regions that would be taken for a distant town.
# A name that is listed twice is asked about.
_ABBREVIATIONS = {
    "UTC": ("UTC GMT Z Zulu EtcUTC GreenwichMean", ""),
    "Europe/London": ("British", "BST"),
    "Europe/Lisbon": ("WET WesternEuropean", "WEST"),
    "Europe/Paris": ("CET MEZ CentralEuropean", "CEST MESZ"),
    "Europe/Athens": ("EET EasternEuropean", "EEST"),
    "Europe/Moscow": ("MSK", ""),
    "Asia/Kolkata": ("IST", ""),
    "Europe/Dublin": ("IST", ""),
    "Asia/Jerusalem": ("IST", "IDT"),
    "America/St_Johns": ("NST", "NDT"),
    "America/Halifax": ("AST Atlantic", "ADT"),
    "America/New_York": ("EST ET Eastern NYC", "EDT"),
    "America/Toronto": ("Ontario", ""),
    "America/Chicago": ("CST CT Central", "CDT"),
    "America/Denver": ("MST MT Mountain", "MDT"),
    "America/Los_Angeles": ("PST PT Pacific LA SF", "PDT"),
    "America/Anchorage": ("AKST", "AKDT"),
    "Pacific/Honolulu": ("HST", ""),
    "America/Sao_Paulo": ("BRT", ""),
    "America/Argentina/Buenos_Aires": ("ART", ""),
    "Africa/Lagos": ("WAT", ""),
    "Africa/Maputo": ("CAT", ""),
    "Africa/Nairobi": ("EAT", ""),
    "Africa/Johannesburg": ("SAST", ""),
    "Asia/Riyadh": ("AST", ""),
    "Asia/Karachi": ("PKT", ""),
    "Asia/Bangkok": ("ICT", ""),
    "Asia/Jakarta": ("WIB", ""),
    "Asia/Makassar": ("WITA Bali", ""),
    "Asia/Shanghai": ("CST", ""),
    "Asia/Singapore": ("SGT", ""),
    "Asia/Hong_Kong": ("HKT", ""),
    "Asia/Manila": ("PHT", ""),
    "Asia/Seoul": ("KST", ""),
    "Asia/Tokyo": ("JST", ""),
    "Australia/Perth": ("AWST AustralianWestern", ""),
    "Australia/Adelaide": ("ACST AustralianCentral", "ACDT"),
    "Australia/Sydney": ("AEST AET AustralianEastern", "AEDT"),
    "Pacific/Auckland": ("NZST NZT", "NZDT"),
}
_UNKNOWN = Template("I do not know the time zone {text}. Name your nearest large city, such as {examples}.")
_SEVERAL = Template("{text} can mean more than one time zone. Say which, such as {choices}.")
_OFFSET = re.compile(r"(?:utc|gmt|z)? ?([+-]) ?(\d\d?)(?::?(00|30|45))?", re.IGNORECASE)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)
_VERY_LARGE = 500_000
_MOST_CHOICES = 4
_SHORTEST_HINT = 4  # letters; fewer begin too many unrelated towns


class Zone(NamedTuple):
    name: str  # as it is stored
    label: str  # a text that names it and no other, in any language
    summer: bool = False  # it was named by its summer time
    city: City | None = None
    local_label: str = ""

    @property
    def shown(self) -> str:
        return self.local_label or self.label


def read_time_zone(text: str) -> Zone:
    if zone := find_zone(text):
        return _labelled(zone)
    town = text.partition(",")[0]
    hinted = folded(town).isalpha() and len(folded(town)) >= _SHORTEST_HINT
    near = [zone.shown for zone in suggest_zones(town, 3)] if hinted else []
    examples = either([f"`{label}`" for label in near or ("Amsterdam", "New York", "UTC+2")])
    raise Refused(_UNKNOWN(text=quoted(text), examples=examples))


def find_zone(text: str, *, well_known: bool = False) -> Zone | None:
    """Refuses a text that names zones whose clocks differ.

    Among other words, ask for a `well_known` one: Easter is also an island, and `or` a state.
    """
    found = _named_by(text, well_known=well_known)
    if len(found) > 1:
        choices = either([f"`{_labelled(zone).shown}`" for zone in found[:_MOST_CHOICES]])
        raise Refused(_SEVERAL(text=quoted(text), choices=choices))
    return found[0] if found else None


def suggest_zones(typed: str, most: int) -> list[Zone]:
    """What the text names already, the largest cities that it begins and IANA names, or else near misses."""
    found = _named_by(typed)
    if not re.search(r"\d", typed):
        name, _, region = typed.partition(",")
        towns = (
            x for x in cities().starting(name) if matches(region, f"{x.state} {x.country} {_country(x)}")
        )
        found += _local_cities_starting(typed)
        start, largest = place_key(name), list(islice(towns, 4 * most))
        largest.sort(key=lambda x: ((own := place_key(x.name)) != start, not own.startswith(start)))
        found += map(_zone_of, islice(filter(_label_names, largest), most))
        found += [Zone(name, name) for key, name in _iana_names().items() if key.startswith(folded(typed))]
        found = found or [zone for key in cities().spelt_like(name) for zone in _named_by(key)]
    return [_labelled(zone) for zone in list({zone.label: zone for zone in found}.values())[:most]]


def _local_cities_starting(typed: str) -> list[Zone]:
    """The largest first. `Wie` is the start of Wien, more than of any town's thousandth name."""
    key = folded(typed)
    zones = [zone for name, zone in local_names().cities.items() if len(key) > 2 and name.startswith(key)]
    towns = [city for zone in zones if (city := _city_of(zone))]
    return [_zone_of(city) for city in sorted(towns, key=lambda x: -x.population) if _label_names(city)]


@cache
def _city_of(zone: str) -> City | None:
    """The one that it is named after."""
    return next((x for x in cities().named(_last_part(zone)) if x.zone == zone), None)


def _labelled(zone: Zone) -> Zone:
    return (
        zone._replace(local_label=_local_label(zone.city)) if zone.city and current() is not ENGLISH else zone
    )


@cached_per_language(4096)
def _local_label(city: City) -> str:
    """Empty if it could not be typed back."""
    name = local_city(city.zone) if _city_of(city.zone) == city else None
    labels = (f"{each}, {city.state or _country(city)}" for each in (name, city.name) if each)
    return next((label for label in labels if _names_only(label, city)), "")


def _country(city: City) -> str:
    return str(current().locale.territories.get(cities().country_codes[city.country], city.country))


def _named_by(text: str, *, well_known: bool = False) -> list[Zone]:
    """One zone for each clock that the text may mean."""
    phrase = in_english(text)
    if means_off(text):  # `no` is not Norway, nor `aus` Australia
        return []
    end = len(phrase.shape.rstrip(f" {Kind.TIME}{Kind.SUMMER}"))
    place = phrase.text(0, end)
    found = _distinct(_in_either_language(place, well_known) or _in_either_language(_bare(place), well_known))
    if Kind.SUMMER in phrase.shape[end:]:
        return [zone._replace(summer=True) for zone in found if len(set(_clock(zone.name))) > 1]
    return found


def _bare(text: str) -> str:
    """The place in `heure de Paris` or `Berlin Zeit`, or nothing."""
    parts, known = text.split(), vocabulary()
    for cut in reversed(range(1, len(parts))):
        before, after = " ".join(parts[:cut]), " ".join(parts[cut:])
        if folded(before) in known.before_zone:
            return after
        if folded(after) in known.after_zone:
            return before
    return ""


def _in_either_language(text: str, well_known: bool) -> list[Zone]:
    english, names, key = _candidates(text, well_known), local_names(), folded(text)
    if re.search(r"[+−–-]$", text):
        return english
    if listed := vocabulary().zones.get(key):
        return [Zone(name, name) for name in listed]
    if metazones := names.zones.get(key):
        return english or [
            Zone(zone, zone, summer)
            for metazone, summer in metazones
            for zone in _ABBREVIATIONS
            if metazone_of(zone) == metazone
        ]
    # A name that is the same in English has been read already, with its exceptions.
    country = [] if cities().of_region(text) else cities().of_local_country(text)
    local = [_zone_of(city) for city in country]
    if (zone := names.cities.get(key)) and not (english or well_known) and zone in _iana_names().values():
        local.append(Zone(zone, zone))
    # Grecia is not the small town in Costa Rica, but Granada may well be the city in Spain.
    return [*local, *(x for x in english if not local or not x.city or x.city.population >= LARGE)]


@lru_cache(maxsize=4096)
def _label_names(city: City) -> bool:
    """Not where its country has another town of that name, in another zone."""
    return _names_only(city.label, city)


def _names_only(text: str, city: City) -> bool:
    return [_clock(zone.name) for zone in _named_by(text)] == [_clock(city.zone)]


def _candidates(text: str, well_known: bool) -> list[Zone]:
    if (offset := _read_offset(text)) is not None:
        return [_fixed(offset)]
    if text.lower().startswith("etc/") and (offset := _read_offset(text[4:])) is not None:
        return [_fixed(offset), _fixed(-offset)]  # IANA reverses the sign of these, which few expect
    if re.search(r"[\d+]|[-−–]$", text) or not (key := folded(text)) or key in cities().continents:
        return []
    if key in _iana_names():
        return [Zone(_iana_names()[key], _iana_names()[key])]
    short = [
        Zone(zone, zone, summer=key in words(summer))
        for zone, (standard, summer) in _ABBREVIATIONS.items()
        if key in words(f"{standard} {summer}")
    ]
    if len(short) == 1 and len(key) <= 4:
        return [short[0]._replace(label=key.upper())]
    if short:
        return short
    towns = _towns(text, LARGE if well_known else 0)
    zones = [_zone_of(city) for city in towns]
    if well_known or any(city.population >= LARGE for city in towns):
        return zones
    zones += [Zone(name, name) for name in _iana_names().values() if _last_part(name) == key]
    return [*map(_zone_of, cities().of_region(text, by_code=True)), *zones]


def _towns(text: str, smallest: int) -> list[City]:
    """Those that could be meant, the largest first."""
    index, parts = cities(), words(text)
    named = index.named(text)
    # New York is the city, but Florida is not the town in Cuba.
    namesakes = (x for x in named if x.population >= _VERY_LARGE and place_key(text) in place_key(x.name))
    if (region := index.of_region(text)) and not any(namesakes):
        return region
    named = [city for city in named if city.population >= smallest]
    for cut in range(len(parts) - 1, 0, -1):
        named = named or [x for x in index.named(" ".join(parts[:cut])) if index.is_in(x, parts[cut:])]
    return [city for city in named if city is named[0] or not _overshadows(named[0], city, place_key(text))]


def _overshadows(large: City, other: City, typed: str) -> bool:
    """Whether someone who meant the other would know to add its country."""
    if (
        place_key(other.name) == typed
        and typed not in place_key(large.name)
        and large.population < _VERY_LARGE
    ):
        return False  # it may be only an old name of the larger
    is_home = [cities().country_codes[city.country] == local_names().home for city in (large, other)]
    if is_home == [False, True] and place_key(other.name) == typed:
        return False  # in French, Brest is not only the larger city in Belarus
    times = large.population / max(other.population, 1)
    if times >= 2 and (cities().is_capital(large) or large.names >= 1.9 * other.names):
        return True
    return times >= (5 if other.population < 2 * LARGE else 10)


def _distinct(zones: Iterable[Zone]) -> list[Zone]:
    by_clock: dict[object, Zone] = {}
    for zone in zones:
        by_clock.setdefault(_clock(zone.name), zone)
    return list(by_clock.values())


@cache
def _clock(name: str) -> tuple[timedelta | None, ...]:
    """Equal for zones that keep the same time. The year is one that only today's rules reach."""
    zone, start = zone_named(name), datetime(2037, 1, 1, tzinfo=UTC)
    return tuple((start + timedelta(weeks=week)).astimezone(zone).utcoffset() for week in range(52))


@cache
def _iana_names() -> dict[str, str]:
    """Only places: names such as EST ignore daylight saving."""
    return {folded(x): x for x in sorted(available_timezones()) if "/" in x and not x.startswith("Etc/")}


@cache
def _last_part(name: str) -> str:
    return folded(name.rpartition("/")[2])


def _read_offset(text: str) -> timedelta | None:
    """East of Greenwich is plus."""
    match = _OFFSET.fullmatch(re.sub("[−–]", "-", text))
    if not match:
        return None
    size = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
    offset = -size if match[1] == "-" else size
    return offset if _WESTMOST <= offset <= _EASTMOST else None


def offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(abs(offset) // timedelta(minutes=1), 60)
    name = f"UTC{'-' if offset < timedelta() else '+'}{hours}" if offset else "UTC"
    return f"{name}:{minutes:02}" if minutes else name


def _fixed(offset: timedelta) -> Zone:
    return Zone(offset_name(offset), offset_name(offset))


def _zone_of(city: City) -> Zone:
    return Zone(city.zone, city.label, city=city)
