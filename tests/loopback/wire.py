"""What travels over HTTP: requests with their files, replies and errors."""

import json
import re
from itertools import count
from typing import NamedTuple

from aiohttp import web

APP = 1
WHEN = "2026-01-01T00:00:00+00:00"
ME = {"id": str(APP), "username": "Tablehost", "discriminator": "0", "avatar": None, "bot": True}

# By Discord's code: the status and the words.
_ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    40333: (403, "internal network error"),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    160005: (403, "Thread is locked"),
}

new_id = count(1 << 50).__next__


class Rejected(Exception):
    def __init__(self, code, why=""):
        self.code, (self.status, words) = code, _ERRORS[code]
        super().__init__(f"{words}: {why}" if why else words)

    def reply(self):
        return reply({"code": self.code, "message": str(self)}, self.status)


def require(condition, why):
    if not condition:
        raise Rejected(50035, why)


class File(NamedTuple):
    name: str
    size: int


class Request(NamedTuple):
    method: str
    path: list
    body: dict
    files: dict  # by the number in `files[n]`
    query: str = ""


async def read(request):
    path = request.match_info["path"].split("/")[1:]
    if not request.content_type.startswith("multipart"):
        return Request(
            request.method, path, json.loads(await request.read() or "{}"), {}, request.query_string
        )
    body, files = {}, {}
    # By hand, since aiohttp's reader would slow the benchmarks.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].encode()
    for part in (await request.read()).split(b"--" + boundary)[1:-1]:
        head, _, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if named := re.search(r'name="files\[(\d+)]"; filename="(.*?)"', head.decode()):
            files[named[1]] = File(named[2], len(content))
        else:
            body = json.loads(content)
    return Request(request.method, path, body, files)


def reply(data, status=200, headers=()):
    if data is None:
        return web.Response(status=204)
    return web.Response(
        body=json.dumps(data), status=status, headers={"Content-Type": "application/json", **dict(headers)}
    )


def person(user):
    return (
        ME if user == APP else {"id": str(user), "username": f"P{user}", "discriminator": "0", "avatar": None}
    )


def member(user):
    return {"user": person(user), "roles": [], "joined_at": WHEN, "flags": 0}
