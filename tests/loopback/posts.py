"""The messages of channels and DMs, with nonces."""

import time
from collections import defaultdict

from tests.loopback.channels import DM
from tests.loopback.messages import Message
from tests.loopback.wire import Rejected, require


class Posts(defaultdict):
    """By channel, oldest first, as they now stand."""

    def __init__(self, channels, unknown_emoji, keep):
        super().__init__(list)
        self._channels, self._unknown_emoji, self._keep = channels, unknown_emoji, keep
        self._nonces, self.nonce_lasts = {}, 300
        self.on_post = lambda channel, message: None

    def find(self, channel, number):
        return next((message for message in self.get(channel, ()) if message["id"] == number), None)

    async def serve(self, channel, request, rest):
        if request.method == "POST" and not rest:
            return await self._create(channel, request)
        if request.method == "GET":
            self._channels.need(channel, "read_message_history")
        elif request.method == "PATCH":
            self._channels.require_active(channel)
        message = self.find(channel.id, rest[0]) if self._keep else Message(channel.id)
        if message is None:
            raise Rejected(10008)
        if request.method == "DELETE":
            return self[channel.id].remove(message)
        if request.method == "PATCH":
            message.write(request.body, request.files, self._unknown_emoji)
        return message

    async def _create(self, channel, request):
        body, nonce = request.body, request.body.get("nonce")
        require(len(str(nonce)) <= 25, "a nonce over 25")
        message = Message(channel.id).write(body, request.files, self._unknown_emoji)
        await self._channels.admit_message(channel, bool(request.files))
        when, earlier = self._nonces.get(nonce, (0, None))
        if earlier and body.get("enforce_nonce") and time.monotonic() - when < self.nonce_lasts:
            return earlier
        message.announce(body, channel.owner if channel.kind == DM else None)
        if channel.is_thread:
            channel.members.update(message.pings)  # a mention adds its member
        if self._keep:
            self[channel.id].append(message)
            if nonce:
                self._nonces[nonce] = time.monotonic(), message
        self.on_post(channel.id, message)
        return message
