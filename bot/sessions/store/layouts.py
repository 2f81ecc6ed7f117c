"""The layouts of maps, kept so that none is worked out twice."""

from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from bot.sessions.store.queries import Queries


class Layouts(Queries):
    async def get(self, edition: bytes) -> bytes | None:
        """None also for one that is damaged, or that another version made."""
        query = "SELECT checksum, CAST(content AS BLOB) AS content FROM layouts WHERE edition = ?"
        for row in await self._rows(query, sha256(edition).digest()):
            if row["checksum"] == _checksum(content := bytes(row["content"])):
                return content
        return None

    async def set(self, edition: bytes, layout: bytes, *, once_shipped: bool = False) -> None:
        """Nothing is kept of a map that has been removed, unless it is a lesson's, which nobody owns."""
        if once_shipped:
            await self._keep_content(edition)
        query = "INSERT OR REPLACE INTO layouts SELECT digest, ?, ? FROM editions WHERE digest = ?"
        await self._run(query, _checksum(layout), layout, sha256(edition).digest())


def _checksum(layout: bytes) -> bytes:
    return sha256(_drawing_code() + layout).digest()


@cache
def _drawing_code() -> bytes:
    folders = (Path(str(files(package))) for package in ("bot.pictures", "rendering"))
    return sha256(
        b"".join(f.read_bytes() for folder in folders for f in sorted(folder.rglob("*.py")))
    ).digest()
