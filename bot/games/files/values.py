"""Fitting what a file holds to the map format, key by key, and going on past each fault."""

import unicodedata
from typing import Any

import msgspec
from msgspec import inspect

from bot.games.amsterdam.model.edition import MapFile
from bot.games.files.problems import Problems, quoted
from bot.games.reader.spelling import folded
from bot.i18n.formats import listed

_FORMAT = inspect.type_info(MapFile)
_SPELLINGS = {"color": "colours", "colors": "colours", "colour": "colours"}
_MAP = "The map"


def fitted(document: dict[str, Any], problems: Problems) -> dict[str, Any]:
    """The document with the format's keys and types. A value that does not fit is reported, and is None."""
    assert isinstance(_FORMAT, inspect.StructType)
    return _Fitter(problems).table(document, _FORMAT, _MAP)


def entry_name(noun: str, number: int, entry: dict[str, Any]) -> str:
    """How a map maker finds an entry: by its place in the list, and the names in it."""
    by_key = {_key(key): value for key, value in entry.items()}
    names = [quoted(name) for key in ("name", "from", "to") if isinstance(name := by_key.get(key), str)]
    return f"{noun.capitalize()} {number}" + (f" ({' – '.join(names)})" if names else "")


def _key(typed: str) -> str:
    key = folded(typed[:40])
    return _SPELLINGS.get(key, key)


def _shown(value: object) -> str:
    match value:
        case str():
            return quoted(value)
        case bool():
            return quoted(str(value).lower())
        case int() if abs(value) > 10**12:
            return "a huge number"
        case list():
            return f"a list of {len(value)}"
        case dict():
            return "a table"
    return quoted(str(value))


class _Fitter:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems

    def table(self, typed: dict[str, Any], kind: inspect.StructType, entry: str) -> dict[str, Any]:
        fields = {_key(field.encode_name): field for field in kind.fields}
        given: dict[str, Any] = {}
        strays = []
        for spelling, value in typed.items():
            if (key := _key(spelling)) not in fields:
                strays.append(spelling)
            elif key in given:
                self.problems.add(entry, f"has `{fields[key].encode_name}` twice.")
            else:
                given[key] = value
        for stray in strays:
            if meant := self.problems.nearest(_key(stray), fields):
                hint = f"Did you mean `{fields[meant].encode_name}`?"
                given.setdefault(meant, typed[stray])  # so that one slip makes one problem
            else:
                hint = f"Its keys are {listed([field.encode_name for field in kind.fields])}."
            self.problems.add(entry, f"has an unknown key, {quoted(stray)}. {hint}")

        table = {}
        for key, field in fields.items():
            if key in given:
                table[field.encode_name] = self.value(given[key], field.type, entry, field.encode_name)
            elif field.required:
                self.problems.add(entry, f"has no `{field.encode_name}`.")
                table[field.encode_name] = None
        return table

    def value(self, typed: object, kind: inspect.Type, entry: str, key: str) -> Any:
        match kind:
            case inspect.UnionType():  # an optional value: TOML cannot say None
                return self.value(typed, kind.types[0], entry, key)
            case inspect.StructType():
                if isinstance(typed, dict):
                    return self.table(typed, kind, f"The `{key}` section")
                wanted = "a section with keys"
            case inspect.VarTupleType():
                if isinstance(typed, str) and isinstance(kind.item_type, inspect.StrType):
                    typed = [typed]
                if isinstance(typed, list):
                    return self.items(typed, kind, entry, key)
                wanted = "a list in square brackets"
            case inspect.TupleType():
                if isinstance(typed, list) and len(typed) == len(kind.item_types):
                    pairs = zip(typed, kind.item_types, strict=True)
                    numbers = [self.value(item, item_kind, entry, key) for item, item_kind in pairs]
                    return None if None in numbers else numbers
                wanted = f"a list of {len(kind.item_types)} numbers"
            case inspect.StrType(max_length=int(longest)):
                # Normalising can take time by the square of the length, so that comes second.
                if isinstance(typed, str) and len(typed) <= 4 * longest:
                    text = " ".join(unicodedata.normalize("NFC", typed).split())
                    if 0 < len(text) <= longest:
                        return text
                wanted = f"1 to {longest} characters in quotes"
            case inspect.IntType() | inspect.FloatType():
                whole = isinstance(kind, inspect.IntType)
                number = _converted(typed, int if whole else float)
                if number is not None and kind.ge <= number <= kind.le:
                    return number
                wanted = f"a {'whole ' if whole else ''}number from {kind.ge:g} to {kind.le:g}"
            case _:
                if (truth := _converted(typed, bool)) is not None:
                    return truth
                wanted = "true or false"
        self.problems.add(entry, f"has {_shown(typed)} for `{key}`, where it needs {wanted}.")
        return None

    def items(self, typed: list[Any], kind: inspect.VarTupleType, entry: str, key: str) -> list[Any] | None:
        fewest, most = kind.min_length or 0, kind.max_length or 0
        if not fewest <= len(typed) <= most:
            bound = f"the limit is {most}" if len(typed) > most else f"it needs at least {fewest}"
            self.problems.add(entry, f"has {_shown(typed)} for `{key}`, and {bound}.")
            return None
        if not isinstance(kind.item_type, inspect.StructType):
            return [self.value(item, kind.item_type, entry, key) for item in typed]
        entries: list[dict[str, Any] | None] = []
        noun = key.removesuffix("s")
        for number, item in enumerate(typed, 1):
            if isinstance(item, dict):
                entries.append(self.table(item, kind.item_type, entry_name(noun, number, item)))
            else:
                fault = f"is {_shown(item)}, where it needs keys in curly brackets."
                self.problems.add(entry_name(noun, number, {}), fault)
                entries.append(None)
        return entries


def _converted(typed: object, kind: type) -> Any:
    """Lenient, so that "2" and 2.0 are both 2."""
    try:
        return msgspec.convert(typed, kind, strict=False)
    except (msgspec.ValidationError, OverflowError):
        return None
