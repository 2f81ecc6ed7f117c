"""Numbers and lists, as they go into a message's slots."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Literal

from babel.lists import format_list
from babel.numbers import format_percent
from babel.units import format_unit

from bot.i18n import cached_per_language, current, tr

_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def percentage(fraction: float) -> str:
    return format_percent(fraction, locale=current().locale)


def labelled(label: str, text: str) -> str:
    # Translators: only the punctuation, such as a space before the colon.
    return tr("{label}: {text}", label=label, text=text)


def with_semicolons(items: Iterable[str]) -> str:
    """For a list whose items have commas."""

    def join(first: str, second: str) -> str:
        # Translators: only the punctuation, such as a space before the semicolon.
        return tr("{first}; {second}", first=first, second=second) if first else second

    return reduce(join, items, "")


def listed(items: Sequence[str]) -> str:
    return _joined(tuple(items), "standard") if len(items) > 1 else "".join(items)


def either(items: Sequence[str]) -> str:
    return _joined(tuple(items), "or") if len(items) > 1 else "".join(items)


@cached_per_language(1024)  # Babel looks up its patterns each time
def _joined(items: tuple[str, ...], style: Literal["standard", "or"]) -> str:
    return format_list(items, style, current().locale)


def signed(points: int) -> str:
    return figure(points) if points < 0 else f"+{points}"


def unbroken(text: str) -> str:
    """The text, kept on one line on a narrow screen."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def duration(seconds: float, most_units: int = 4) -> str:
    """To the nearest of the last unit that may be shown."""
    step = min([size for size in _UNITS.values() if size <= seconds][:most_units], default=1)
    parts, left = [], int(seconds / step + 0.5) * step
    for unit, size in _UNITS.items():
        count, left = divmod(left, size)
        if count:
            parts.append(format_unit(count, f"duration-{unit}", locale=current().locale))
    return listed(parts)


def lines(*parts: str | None) -> str:
    """Those that are not empty."""
    return "\n".join(filter(None, parts))
