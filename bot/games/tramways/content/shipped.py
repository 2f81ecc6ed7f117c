"""The boards and cards that ship with the game, and the form in which a game keeps its box."""

import tomllib
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from bot.games.files.syntax import parse
from bot.games.refusal import Refused
from bot.games.tramways.content.validation import check_box
from bot.games.tramways.content.writing import written
from bot.games.tramways.model.edition import Box, Edition
from bot.i18n import tr

_DATA = files(__package__) / "data"
_NAME = "Tablehost"
# The SHA-256 of each box that was shipped before, as canonical JSON.
EARLIER_BOXES = (
    "f799748f06f61fae37c478af0d422837c84a588457c615123b0ecc9aa763833d",
    "1af18f3e9837c18990315d0c39f520e637f3eb201f43af24194a0c1346442c73",
)


def _shipped() -> Box:
    boards, cards = (tomllib.loads((_DATA / f).read_text("utf-8")) for f in ("boards.toml", "cards.toml"))
    return msgspec.convert(boards | cards | {"name": _NAME}, Box)


def shipped_boxes() -> dict[str, bytes]:
    return {_NAME: written(_shipped()).encode()}


def box_name(edition: Edition) -> str:
    return edition.name or _NAME  # earlier shipped boxes have none


def pack_box(box_file: bytes) -> bytes:
    return msgspec.json.encode(check_box(parse(box_file)))


def repack_box(packed: bytes) -> bytes:
    """A file may be loosely written, and a stored box may not. It keeps its rulings."""
    box = msgspec.json.decode(packed, type=Box)
    document = msgspec.json.decode(packed)
    checked = check_box({key: value for key, value in document.items() if key not in ("shapes", "rulings")})
    if replace(checked, rulings=box.rulings) != box:
        raise Refused(tr("The box is not as a file would give it."))
    return msgspec.json.encode(box)


def default_edition() -> bytes:
    return msgspec.json.encode(_shipped())


def open_edition(packed: bytes) -> Edition:
    return Edition(msgspec.json.decode(packed, type=Box))
