"""From the bytes of a map file to its TOML tables."""

import re
import tomllib
from typing import Any

from bot.games.amsterdam.model.edition import MAX_BYTES
from bot.games.files.problems import quoted
from bot.games.refusal import Refused

_CAPITAL_TRUTH = re.compile(r"=[ \t]*+(?:true|false)\b", re.IGNORECASE)
# tomllib takes time and memory by the square of the number of parts in a dotted key.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")
_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_TOO_DEEP = "The map file is nested far more deeply than any map needs."


def parse(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise Refused(f"The map file is over the limit of {MAX_BYTES // 1024} KB.")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refused(f"Line {line} of the map file is not UTF-8 text. Save the file as UTF-8.") from error
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # as copied from a web page
    if _ENDLESS_KEY.search(text):
        raise Refused(_TOO_DEEP)
    try:
        return tomllib.loads(_CAPITAL_TRUTH.sub(lambda match: match[0].lower(), text))
    except tomllib.TOMLDecodeError as error:
        raise Refused(_syntax_error(str(error), text)) from error
    except RecursionError as error:
        raise Refused(_TOO_DEEP) from error
    except ValueError as error:
        raise Refused("The map file holds a number with thousands of digits.") from error


def _syntax_error(message: str, text: str) -> str:
    position = _POSITION.search(message)
    if position and position[1]:
        line, column = int(position[1]), int(position[2])
        near = text.split("\n")[line - 1][max(0, column - 20) :]
        where = f"line {line}, column {column}, near {quoted(near.rstrip(), 40)}"
    else:
        line = text.rstrip().count("\n") + 1
        where = f"line {line}, where it ends"
    return (
        f"The map file is not valid TOML at {where}: {quoted(_POSITION.sub('', message), 70)}. "
        "Look for a missing comma or bracket, or text without straight quotes."
    )
