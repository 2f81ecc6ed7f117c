"""A message: what a request makes of it, what an edit keeps, and what a person sees of it."""

import re
from copy import deepcopy

from tests.loopback.limits import (
    BUTTON,
    EPHEMERAL,
    FILE,
    GALLERY,
    LIST,
    LOADING,
    TEXT,
    V2,
    check_message,
    flat,
)
from tests.loopback.wire import ME, WHEN, new_id, require

_SILENT = 1 << 12


class Message(dict):
    """The keys are what the bot is told. The attributes are for tests."""

    def __init__(self, channel, flags=0):
        super().__init__(
            id=str(new_id()), channel_id=str(channel), author=ME, content="", type=0, components=[],
            flags=flags, timestamp=WHEN, edited_timestamp=None, tts=False, mention_everyone=False,
            pinned=False, attachments=[], embeds=[],
        )  # fmt: skip
        self.files, self.pings = [], []
        self.push = None  # the text of its notification, if it caused one
        self.as_sent = None

    def write(self, body, files, unknown_emoji=()):
        """Fields that are left out stay. A refused request changes nothing."""
        new = self.copy()
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            new[key] = deepcopy(body.get(key, self[key])) or empty
        new["flags"] = self["flags"] & ~LOADING | (body.get("flags") or 0) & V2  # V2 cannot be taken off
        new.files = self._files_after(body, files)
        check_message(new, unknown_emoji)
        shown = [_resolve(media, new.files) for media in _media(new)]
        # A file that a component shows is reported there, and not in the list.
        new["attachments"] = [file for file in new.files if file not in shown]
        self.update(new)
        self.files = new.files
        return self

    def announce(self, body, recipient=None):
        """Only a new message notifies. Its notification shows `content`, of which V2 has none."""
        allowed = body.get("allowed_mentions", {"parse": ["users"]})
        named = dict.fromkeys(map(int, re.findall(r"<@!?(\d+)>", text_of(self))))
        listed = [int(user) for user in allowed.get("users", ())]
        self.pings = [user for user in named if user in listed or "users" in allowed.get("parse", ())]
        if (self.pings or recipient) and not (body.get("flags") or 0) & _SILENT:
            self.push = re.sub(r"<@!?(\d+)>", r"@P\1", self["content"])
        self.as_sent = self.copy()

    def copy(self):
        twin = Message.__new__(Message)
        twin.update(self)
        vars(twin).update(vars(self))
        return twin

    @property
    def private(self):
        return bool(self["flags"] & EPHEMERAL)

    def _files_after(self, body, files):
        """`attachments` lists all that are to be there afterwards: old ones by id, and new ones by number."""
        old = {file["id"]: file for file in self.files}
        listed = {str(each["id"]): each for each in body.get("attachments", self.files) or ()}
        require(set(listed) <= {*old, *files}, "an attachment that is neither kept nor uploaded")
        after = [file for number, file in old.items() if number in listed]
        for number, file in files.items():
            about, identity = listed.get(number, {}), new_id()
            name = about.get("filename", file.name)
            url = f"http://127.0.0.1/attachments/{self['channel_id']}/{identity}/{name}"
            after.append(
                {"id": str(identity), "filename": name, "size": file.size, "url": url, "proxy_url": url}
                | {"description": about.get("description")}
            )
        return after


def _media(message):
    for component in flat(message["components"]):
        if component["type"] == GALLERY:
            yield from (item["media"] for item in component["items"])
        elif component["type"] == FILE:
            yield component["file"]


def _resolve(media, files):
    file = next((f for f in files if media["url"] in (f"attachment://{f['filename']}", f["url"])), None)
    require(file, f"{media['url']} is not among the attachments")
    media.update(url=file["url"], proxy_url=file["url"], attachment_id=file["id"])
    return file


def text_of(message):
    displayed = [c["content"] for c in flat(message["components"]) if c["type"] == TEXT]
    return "\n".join(displayed) or message.get("content", "")


def controls_of(message):
    """Each button that reaches the bot, and each entry of a list, as (label, id, value)."""
    every = [c for c in flat(message["components"]) if "custom_id" in c]
    found = [(c.get("label", ""), c["custom_id"], None) for c in every if c["type"] == BUTTON]
    lists = [c for c in every if c["type"] == LIST]
    return found + [(o["label"], c["custom_id"], o["value"]) for c in lists for o in c["options"]]


def pictures_of(message):
    """The ids of the files on show. With V2, a file shows only through a component."""
    if message["flags"] & V2:
        return [media["attachment_id"] for media in _media(message)]
    return [file["id"] for file in message["attachments"]]
