"""From the bytes of a file to its TOML tables."""

import re
import tomllib
from functools import lru_cache
from typing import Any

from bot.games.files.problems import quoted
from bot.games.reader.spelling import folded
from bot.games.refusal import Refused
from bot.i18n import Template, tr

MAX_BYTES = 256 * 1024  # the same for every game, since a file is parsed to learn which game it is for
GAME_KEY = "game"

_CAPITAL_TRUTH = re.compile(r"=[ \t]*+(?:true|false)\b", re.IGNORECASE)
# tomllib takes time and memory by the square of the number of parts in a dotted key.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")
_FENCE = re.compile(r"^```\w*+[ \t]*+$", re.MULTILINE)  # round text copied from a message or the manual
_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_REPEATED = ("Cannot ", "Duplicate ")  # how tomllib's reasons begin for a key that it already has
_ODD_NUMBER = re.compile(r"= *+-?(?:\.|\d++,)\d")  # `.4` or `0,4`
_TOO_DEEP = Template("The file is nested far more deeply than any map or box needs.")
_folded = lru_cache(256)(folded)  # every entry repeats the same few keys


def folded_key(typed: str) -> str:
    """Cut short first, since folding can take time by the square of the length."""
    return _folded(typed.strip()[:40])


def game_named_in(content: bytes) -> str | None:
    match [value for key, value in parse(content).items() if folded_key(key) == GAME_KEY]:
        case []:
            return None
        case [str(name)] if folded_key(name):
            return folded_key(name)
    raise Refused(tr("The file's `game` needs to be one name in quotes, given once."))


def parse(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise Refused(tr("The file is over the limit of {size} KB.", size=MAX_BYTES // 1024))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refused(
            tr("Line {line} of the file is not UTF-8 text. Save the file as UTF-8.", line=line)
        ) from error
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # as copied from a web page
    text = _FENCE.sub("", re.sub("\r\n?", "\n", text))
    if _ENDLESS_KEY.search(text):
        raise Refused(_TOO_DEEP())
    try:
        return tomllib.loads(_CAPITAL_TRUTH.sub(lambda match: match[0].lower(), text))
    except tomllib.TOMLDecodeError as error:
        raise Refused(_syntax_error(str(error), text)) from error
    except RecursionError as error:
        raise Refused(_TOO_DEEP()) from error
    except ValueError as error:
        raise Refused(tr("The file holds a number with thousands of digits.")) from error


def _syntax_error(message: str, text: str) -> str:
    position, reason = _POSITION.search(message), quoted(_POSITION.sub("", message), 70)
    if not position or not position[1]:
        where = tr(
            "The file is not valid TOML at line {line}, where it ends: {reason}.",
            line=text.rstrip().count("\n") + 1,
            reason=reason,
        )
        return f"{where} {_advice(message, '', 0)}"
    number, column = int(position[1]), int(position[2])
    line = text.split("\n")[number - 1]
    where = tr(
        "The file is not valid TOML at line {line}, column {column}, near {text}: {reason}.",
        line=number,
        column=column,
        text=quoted(line[max(0, column - 20) :].rstrip(), 40),
        reason=reason,
    )
    return f"{where} {_advice(message, line, column)}"


def _advice(message: str, line: str, column: int) -> str:
    if message.startswith(_REPEATED):
        return tr(
            "A key is given twice. If a new entry starts there, it needs its own `[[…]]` line above it."
        )
    if column > len(line.rstrip()) and line.count("{") > line.count("}"):
        return tr("Close each curly bracket on the line where it opens.")
    if _ODD_NUMBER.search(line, column - 20, column + 2):
        return tr("Write a number with a point, and a digit before it: `0.4`.")
    return tr("Look for a missing comma or bracket, or text without straight quotes.")
