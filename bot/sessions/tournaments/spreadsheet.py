"""The standings as a CSV file. Like the other exports it holds codes, which are not translated."""

import csv
import io
import re
import unicodedata
from collections.abc import Mapping

from bot.sessions.tournaments.model import Tournament
from bot.sessions.tournaments.scoring import standings

# These start with a letter and are still read as values: truth values, and dates such as "May 5".
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?"
    "|(nov|dec)(ember)?"
)
_VALUE = re.compile(rf"true|false|({_MONTH})[ ,./-]*\d[\d ,./:-]*", re.IGNORECASE)
# Where another list separator is in use, a spreadsheet starts a new cell in the middle of a quoted one.
_NEW_CELL = re.compile(r"(?<=[,;])(?=[\s\"]*[=+\-@＝＋－＠])|(?<=;)(?=\"|$)")  # noqa: RUF001


def standings_csv(tournament: Tournament, names: Mapping[int, str]) -> bytes:
    """`names` are by entrant; someone without one gets an empty cell."""
    file = io.StringIO()
    writer = csv.writer(file)
    by_round = [f"round_{n}{part}" for n in range(1, len(tournament.rounds) + 1) for part in ("", "_outcome")]
    writer.writerow(["rank", "entrant", "name", "points", "opponents", "head_to_head", "status", *by_round])
    for row in standings(tournament):
        writer.writerow(
            [
                row.rank,
                row.entrant,
                _as_text(names.get(row.entrant, "")),
                row.points,
                f"{float(row.opponents):.4f}",
                row.head_to_head,
                "active" if row.rank else "withdrawn",
                *(cell for score in row.scores for cell in (score.points, score.outcome)),
            ]
        )
    return file.getvalue().encode("utf-8-sig", "replace")  # without the mark, Excel assumes a local encoding


def _as_text(name: str) -> str:
    """CSV has no types, and quotes do not make text, so a doubtful name gets an apostrophe before it."""
    name = "".join(" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in name)
    name = _NEW_CELL.sub("'", name)
    plain = not name or name[0].isalpha() or name[0] == "_" or unicodedata.category(name[0]) == "So"
    return name if plain and not _VALUE.fullmatch(name.strip()) else f"'{name}"
