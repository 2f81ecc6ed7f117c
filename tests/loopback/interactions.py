"""Commands and taps: one first response within three seconds, then edits and follow-ups by the token."""

import asyncio
import time
from dataclasses import dataclass, field

from cachetools import LRUCache

from tests.loopback.limits import EPHEMERAL, LARGEST_FILE, LOADING, check_choices
from tests.loopback.messages import Message
from tests.loopback.wire import APP, Rejected, member, new_id, person, require

DEADLINE = 3
_REPLY, _THINK, _ACKNOWLEDGE, _UPDATE, _SUGGEST = 4, 5, 6, 7, 8
_REMEMBERED = 5000


@dataclass
class Interaction:
    channel: int
    source: Message | None  # the message whose control was tapped
    began: float = field(default_factory=time.monotonic)
    original: Message | None = None  # set by the first response
    seen: asyncio.Queue = field(default_factory=asyncio.Queue)


class Interactions:
    def __init__(self, gateway, channels, posts, unknown_emoji):
        self._gateway, self._channels, self._posts = gateway, channels, posts
        self._unknown_emoji, self._open = unknown_emoji, LRUCache(_REMEMBERED)
        self.replies = LRUCache(_REMEMBERED)  # by id, as they now stand
        self.answer_seconds, self.locales = [], {}  # the latter by user

    async def begin(self, channel, user, kind, data, message=None):
        """The message that the person then sees, or None if Discord tells them that it failed."""
        number = str(new_id())
        source = message and (
            self.replies.get(message["id"]) or self._posts.find(channel.id, message["id"]) or message.copy()
        )
        self._open[number] = interaction = Interaction(channel.id, source)
        event = {
            "id": number, "application_id": str(APP), "type": kind, "token": number, "version": 1,
            "data": data, "channel_id": str(channel.id), "channel": channel.described(),
            "attachment_size_limit": LARGEST_FILE, "authorizing_integration_owners": {},
            "app_permissions": str(self._channels.granted.value), "locale": self.locales.get(user, "en-US"),
        } | self._who(channel, user) | ({"message": source} if source else {})  # fmt: skip
        try:
            if not await self._gateway.emit(channel.guild, "INTERACTION_CREATE", event):
                return None
            first = await asyncio.wait_for(interaction.seen.get(), DEADLINE)
            public = first == _ACKNOWLEDGE and channel.guild and not source.private
            if public and not data["custom_id"].startswith("play"):  # nothing more need come
                return Message(channel.id)
            return first if isinstance(first, dict) else await asyncio.wait_for(interaction.seen.get(), 60)
        except (TimeoutError, ConnectionError):
            return None

    def _who(self, channel, user):
        if channel.guild is None:
            return {"user": person(user), "context": 1}
        permissions = str(self._channels.granted.value)
        return {
            "guild_id": str(channel.guild),
            "member": member(user) | {"permissions": permissions},
            "context": 0,
        }

    def respond(self, number, request):
        interaction, kind, data = self._open.get(number), request.body["type"], request.body.get("data") or {}
        if interaction and interaction.original is not None:
            raise Rejected(40060)
        if not interaction or (seconds := time.monotonic() - interaction.began) > DEADLINE:
            raise Rejected(10062)
        if kind == _SUGGEST:
            check_choices(data["choices"])
            interaction.original = Message(interaction.channel)
            interaction.seen.put_nowait(data)
            return {"interaction": {"id": number, "type": 4}}
        if kind in (_REPLY, _THINK):
            message = Message(interaction.channel, data.get("flags", 0) & EPHEMERAL | LOADING)
        else:
            require(interaction.source, "an update without a message")
            message = interaction.source
        if kind in (_REPLY, _UPDATE):
            self._show(interaction, message, data, request.files)
        else:
            interaction.seen.put_nowait(kind)
        interaction.original = message
        self.answer_seconds.append(seconds)
        about = {"id": number, "type": 3, "response_message_id": message["id"]}
        return {
            "interaction": about,
            "resource": {"type": kind} | ({"message": message} if kind in (_REPLY, _UPDATE) else {}),
        }

    def follow_up(self, token, rest, request):
        interaction = self._open.get(token)
        if not interaction or (original := interaction.original) is None:
            raise Rejected(10015)
        if rest:
            message = original if rest[1] == "@original" else self.replies.get(rest[1])
        elif original["flags"] & LOADING:  # it takes the place of "thinking", whose privacy it keeps
            message = original
        else:
            message = Message(interaction.channel, request.body.get("flags", 0) & EPHEMERAL)
        if message is None:
            raise Rejected(10008)
        if request.method == "DELETE":
            self.replies.pop(message["id"], None)
            return None
        if request.method != "GET":
            self._show(interaction, message, request.body, request.files)
        return message

    def _show(self, interaction, message, body, files):
        self.replies[message["id"]] = message.write(body, files, self._unknown_emoji)
        interaction.seen.put_nowait(message.copy())
