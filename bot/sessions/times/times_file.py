"""Reading a language's `times.toml`. Its faults are for the operator, and so in English."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from zoneinfo import available_timezones

import msgspec

from bot.games.reader.spelling import folded
from bot.i18n.catalogues import BrokenLanguage
from bot.sessions.times.words import Kind, Meaning, in_english


class _Contents(NamedTuple):
    words: dict[str, list[str]]  # the spellings, by key
    phrases: list[tuple[str, Meaning]]
    zones: dict[str, list[str]]  # IANA names, by spelling


class _File(msgspec.Struct, forbid_unknown_fields=True):
    words: dict[str, object]
    phrases: dict[str, object]
    zones: dict[str, object] = {}


def read_times_file(path: Path, keys: Sequence[str]) -> _Contents:
    """A language without the file has Babel's words alone."""
    if not path.exists():
        return _Contents({key: [] for key in keys}, [], {})
    try:
        return _read(path, keys)
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise BrokenLanguage(path, [str(error)]) from None


def _read(path: Path, keys: Sequence[str]) -> _Contents:
    file = msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), _File)
    faults = [f"[words] takes no key `{key}`" for key in file.words if key not in keys]
    faults += [f"[words] lacks `{x}`; give [] if there is no such word" for x in keys if x not in file.words]
    if faults:
        raise BrokenLanguage(path, faults)
    words = {key: [_spelling(x) for x in _texts(key, value)] for key, value in file.words.items()}
    phrases = [
        (_spelling(key), _meaning(key, x)) for key, value in file.phrases.items() for x in _texts(key, value)
    ]
    zones = {_spelling(key): _texts(key, value) for key, value in file.zones.items()}
    if unknown := sorted({name for names in zones.values() for name in names} - available_timezones()):
        raise BrokenLanguage(
            path, [f'[zones] has "{x}", which is no zone such as Europe/Paris' for x in unknown]
        )
    return _Contents(words, phrases, zones)


def _texts(key: str, value: object) -> list[str]:
    try:
        return [value] if isinstance(value, str) else msgspec.convert(value, list[str])
    except msgspec.ValidationError:
        raise ValueError(f"`{key}` must be a text in quotes, or a list of them") from None


def _spelling(text: str) -> str:
    if not folded(text) or re.search(r"[\d,]|/..", text):
        raise ValueError(f'"{text}" must be one word or phrase, in letters')
    return text


def _meaning(phrase: str, english: str) -> Meaning:
    words = in_english(english).words
    if not words or any(word.kind == Kind.UNKNOWN for word in words):
        raise ValueError(f'"{phrase}" is said to mean "{english}", which is no English that the bot reads')
    return tuple(word._replace(text="") for word in words)
