"""Checking what a file holds against a game's format, key by key, and going on past each fault."""

import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from bot.games.files.problems import Problems, quoted
from bot.games.files.syntax import GAME_KEY, folded_key
from bot.i18n import Template, ntr, tr
from bot.i18n.formats import listed

_GAME_FIELD = inspect.Field(GAME_KEY, GAME_KEY, inspect.StrType(max_length=32), required=False)
_NUMBER = Template("a number from {least} to {most}")
_WHOLE_NUMBER = Template("a whole number from {least} to {most}")
_WRONG_VALUE = Template("{entry} has {value} for `{key}`, where it needs {wanted}.")
_TOO_MANY = Template("{entry} has {value} for `{key}`, and the limit is {limit}.")
_TOO_FEW = Template("{entry} has {value} for `{key}`, and it needs at least {limit}.")
_NOT_A_TABLE = Template("{entry} is {value}, where it needs keys in curly brackets.")


class FileFormat(NamedTuple):
    game: str
    schema: type[msgspec.Struct]  # every text, number and list in it states its limits with `Meta`
    spellings: Mapping[str, str]  # other spellings of its keys, folded
    entries: Mapping[str, Template]  # for each list of tables, what one is called: "Route {number}"
    naming_keys: tuple[str, ...]  # those whose values tell entries apart
    whole: Template = Template("The map")  # what the file's top level is called

    def key(self, typed: str) -> str:
        key = folded_key(typed)
        return self.spellings.get(key, key)

    def entry_name(self, list_key: str, number: int, entry: dict[str, Any]) -> str:
        """How a map maker finds an entry: by its place in the list, and the names in it."""
        by_key = {self.key(key): value for key, value in entry.items()}
        names = [quoted(name) for key in self.naming_keys if isinstance(name := by_key.get(key), str)]
        numbered = self.entries[list_key](number=number)
        return f"{numbered} ({' – '.join(names)})" if names else numbered


def checked(document: dict[str, Any], file_format: FileFormat, problems: Problems) -> dict[str, Any]:
    """The document with the schema's keys and types. A value that does not fit is reported, and is None."""
    kind = inspect.type_info(file_format.schema)
    assert isinstance(kind, inspect.StructType)
    whole = file_format.whole()
    table = _Checker(file_format, problems).table(document, (*kind.fields, _GAME_FIELD), whole)
    if (game := table.pop(GAME_KEY, None)) and folded_key(game) != file_format.game:
        problems.add(
            tr(
                "{entry} is for {other}, not `{game}`.",
                entry=whole,
                other=quoted(game),
                game=file_format.game,
            )
        )
    return table


def _shown(value: object) -> str:
    match value:
        case str():
            return quoted(value)
        case bool():
            return quoted(str(value).lower())
        case int() if abs(value) > 10**12:
            return tr("a huge number")
        case list():
            return ntr("a list of {count}", "a list of {count}", len(value))
        case dict():
            # Translators: in TOML's sense.
            return tr("a table")
    return quoted(str(value))


def _is_left_blank(typed: object, field: inspect.Field) -> bool:
    """For a key whose default is to have no value, `""` says the same."""
    has_none = not field.required and field.default in (None, msgspec.NODEFAULT)
    return has_none and isinstance(typed, str) and not typed.strip()


class _Checker(NamedTuple):
    format: FileFormat
    problems: Problems

    def table(self, typed: dict[str, Any], known: tuple[inspect.Field, ...], entry: str) -> dict[str, Any]:
        fields = {self.format.key(field.encode_name): field for field in known}
        given: dict[str, Any] = {}
        unknown = []
        for spelling, value in typed.items():
            if (key := self.format.key(spelling)) not in fields:
                unknown.append(spelling)
            elif key in given:
                self.problems.add(tr("{entry} has `{key}` twice.", entry=entry, key=fields[key].encode_name))
            else:
                given[key] = value
        keys = listed([field.encode_name for field in known]) if unknown else ""
        for spelling in unknown:
            if meant := self.problems.nearest(self.format.key(spelling), fields):
                hint = tr("Did you mean {name}?", name=quoted(fields[meant].encode_name))
                given.setdefault(meant, typed[spelling])  # so that one slip makes one problem
            else:
                hint = tr("Its keys are {keys}.", keys=keys)
            problem = tr("{entry} has an unknown key, {key}.", entry=entry, key=quoted(spelling))
            self.problems.add(problem, hint)

        table = {}
        for key, field in fields.items():
            if key in given and not _is_left_blank(given[key], field):
                table[field.encode_name] = self.value(given[key], field.type, entry, field.encode_name)
            elif field.required:
                self.problems.add(tr("{entry} has no `{key}`.", entry=entry, key=field.encode_name))
                table[field.encode_name] = None
        return table

    def value(self, typed: object, kind: inspect.Type, entry: str, key: str) -> Any:
        match kind:
            case inspect.UnionType():  # an optional value: TOML cannot say None
                return self.value(typed, kind.types[0], entry, key)
            case inspect.StructType():
                if isinstance(typed, dict):
                    return self.table(typed, kind.fields, tr("The `{key}` section", key=key))
                wanted = tr("a section with keys")
            case inspect.VarTupleType():
                if isinstance(typed, str) and isinstance(kind.item_type, inspect.StrType):
                    typed = [typed]
                if isinstance(typed, list):
                    return self.items(typed, kind, entry, key)
                wanted = tr("a list in square brackets")
            case inspect.TupleType():
                if isinstance(typed, list) and len(typed) == len(kind.item_types):
                    pairs = zip(typed, kind.item_types, strict=True)
                    numbers = [self.value(item, item_kind, entry, key) for item, item_kind in pairs]
                    return None if None in numbers else numbers
                wanted = ntr("a list of {count} number", "a list of {count} numbers", len(kind.item_types))
            case inspect.StrType(max_length=int(longest)):
                # Normalising can take time by the square of the length, so that comes second.
                if isinstance(typed, str) and len(typed) <= 4 * longest:
                    text = " ".join(unicodedata.normalize("NFC", typed).split())
                    if 0 < len(text) <= longest:
                        return text
                wanted = tr("1 to {longest} characters in quotes", longest=longest)
            case inspect.IntType() | inspect.FloatType():
                whole = isinstance(kind, inspect.IntType)
                number = _converted(typed, int if whole else float)
                if number is not None and kind.ge <= number <= kind.le:
                    return number
                wanted = (_WHOLE_NUMBER if whole else _NUMBER)(least=f"{kind.ge:g}", most=f"{kind.le:g}")
            case _:
                if (truth := _converted(typed, bool)) is not None:
                    return truth
                wanted = tr("true or false")
        self.problems.add(_WRONG_VALUE(entry=entry, value=_shown(typed), key=key, wanted=wanted))
        return None

    def items(self, typed: list[Any], kind: inspect.VarTupleType, entry: str, key: str) -> list[Any] | None:
        fewest, most = kind.min_length or 0, kind.max_length or 0
        if not fewest <= len(typed) <= most:
            problem, limit = (_TOO_MANY, most) if len(typed) > most else (_TOO_FEW, fewest)
            self.problems.add(problem(entry=entry, value=_shown(typed), key=key, limit=limit))
            return None
        if not isinstance(kind.item_type, inspect.StructType):
            return [self.value(item, kind.item_type, entry, key) for item in typed]
        entries: list[dict[str, Any] | None] = []
        for number, item in enumerate(typed, 1):
            name = self.format.entry_name(key, number, item if isinstance(item, dict) else {})
            if isinstance(item, dict):
                entries.append(self.table(item, kind.item_type.fields, name))
            else:
                self.problems.add(_NOT_A_TABLE(entry=name, value=_shown(item)))
                entries.append(None)
        return entries


def _converted(typed: object, kind: type) -> Any:
    """Lenient, so that "2" and 2.0 are both 2."""
    try:
        return msgspec.convert(typed, kind, strict=False)
    except (msgspec.ValidationError, OverflowError):
        return None
