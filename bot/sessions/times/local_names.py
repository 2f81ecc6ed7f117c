"""Babel's names for countries, cities and time zones in the reader's language. English needs none of them."""

from typing import NamedTuple

from babel.core import get_global, parse_locale

from bot.games.reader.spelling import folded
from bot.i18n import cached_per_language, current
from bot.i18n.languages import ENGLISH
from bot.sessions.times.vocabulary import keys_of


class LocalNames(NamedTuple):
    """By folded name."""

    countries: dict[str, str]  # to ISO codes
    cities: dict[str, str]  # to the zones that are named after them
    zones: dict[str, list[tuple[str, bool]]]  # to CLDR's metazones, and whether it names the summer time
    home: str | None  # the code of the country that the language is first of all spoken in


@cached_per_language(32)
def local_names() -> LocalNames:
    if current() is ENGLISH:
        return LocalNames({}, {}, {}, None)
    locale = current().locale
    likely = get_global("likely_subtags").get(locale.language, locale.language)
    names = LocalNames({}, {}, {}, parse_locale(likely)[1])
    for code, name in locale.territories.items():
        names.countries.update(dict.fromkeys(keys_of([name]), code))
    for zone, about in locale.time_zones.items():
        if "city" in about and not zone.startswith("Etc/"):
            names.cities[folded(about["city"])] = zone
    for metazone, widths in locale.meta_zones.items():
        for variant, name in (each for width in widths.values() for each in width.items()):
            for key in keys_of([name]):
                names.zones.setdefault(key, []).append((metazone, variant == "daylight"))
    return names


def metazone_of(zone: str) -> str | None:
    """Babel knows some zones by an older name, such as Asia/Calcutta."""
    metazone: str | None = get_global("meta_zones").get(get_global("zone_aliases").get(zone, zone))
    return metazone


def local_city(zone: str) -> str | None:
    """The city that a zone is named after, if the language spells it in its own way."""
    city: str | None = current().locale.time_zones.get(zone, {}).get("city")
    return city and city.replace("\N{SOFT HYPHEN}", "")
