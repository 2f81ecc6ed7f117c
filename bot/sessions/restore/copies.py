"""Where a restore works, and where it keeps the databases that it replaces."""

import re
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot.sessions.store import files


def work_folder(path: Path) -> Path:
    return path.with_name(f"{path.name}.restoring")


def replaced_copy(path: Path, stamp: int) -> Path:
    return path.with_name(f"{path.name}.replaced-{stamp}.bak")


def replaced_stamps(path: Path) -> list[int]:
    name = re.compile(rf"{re.escape(path.name)}\.replaced-(\d{{14}})\.bak")
    return sorted(int(found[1]) for file in path.parent.iterdir() if (found := name.fullmatch(file.name)))


def new_replaced_copy(path: Path) -> Path:
    stamps = count(int(f"{datetime.now(UTC):%Y%m%d%H%M%S}"))
    return next(copy for stamp in stamps if not files.exists(copy := replaced_copy(path, stamp)))
