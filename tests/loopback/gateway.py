"""The gateway. Every session of a shard hears all of its events, as when two processes share a token."""

from itertools import count

from aiohttp import WSMsgType, web

from tests.loopback.rates import Window
from tests.loopback.wire import APP, ME, member

COMMANDS_A_MINUTE = 120  # on each connection
_UNREADABLE, _RATE_LIMITED = 4002, 4008


class Gateway:
    def __init__(self, guilds, shards, channels):
        self.guilds, self.shards, self._channels = guilds, shards, channels
        self.url, self.sessions, self._sequence = None, {}, count(1)  # a shard for each socket
        self.logins, self.member_requests = 0, 0

    @property
    def connected(self):
        return len(set(self.sessions.values())) == self.shards

    async def drop(self):
        for socket in list(self.sessions):
            await socket.close(code=4000)

    async def emit(self, guild, event, data):
        """Whether anyone heard. What has no server goes to the first shard."""
        sockets = [s for s, shard in self.sessions.items() if shard == self._shard_of(guild) and not s.closed]
        for socket in sockets:
            await self._send(socket, event, data)
        return bool(sockets)

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        commands = Window(COMMANDS_A_MINUTE, 60)
        try:
            async for frame in socket:
                if commands.take():
                    await socket.close(code=_RATE_LIMITED)
                    break
                match frame.json() if frame.type is WSMsgType.TEXT else None:
                    case {"op": 1}:
                        await socket.send_json({"op": 11})
                    case {"op": 2, "d": data}:
                        await self._identify(socket, shard := data.get("shard", [0])[0])
                        self.sessions[socket] = shard
                    case {"op": 6, "d": data}:
                        await self._send(socket, "RESUMED", {})
                        self.sessions[socket] = int(data["session_id"])
                    case {"op": 8, "d": data}:
                        await self._send_members(socket, data)
        finally:
            self.sessions.pop(socket, None)
        return socket

    def _shard_of(self, guild):
        return ((guild or 0) >> 22) % self.shards

    async def _send(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _send_members(self, socket, asked):
        """By id only, which needs no privileged intent."""
        self.member_requests += 1
        guild, ids = int(asked["guild_id"]), asked["user_ids"]
        users = [int(user) for user in (ids if isinstance(ids, list) else [ids])]
        if len(users) > 100:
            await socket.close(code=_UNREADABLE)
        elif guild in self.guilds and self._shard_of(guild) == self.sessions.get(socket):
            gone = [user for user in users if (guild, user) in self._channels().left]
            chunk = {
                "guild_id": str(guild), "chunk_index": 0, "chunk_count": 1,
                "members": [member(user) for user in users if user not in gone],
                "not_found": [str(user) for user in gone],
            }  # fmt: skip
            if 0 < len(asked.get("nonce", "").encode()) <= 32:
                chunk["nonce"] = asked["nonce"]
            await self._send(socket, "GUILD_MEMBERS_CHUNK", chunk)

    async def _identify(self, socket, shard):
        self.logins += 1
        guilds = [guild for guild in self.guilds if self._shard_of(guild) == shard]
        ready = {
            "user": ME, "session_id": str(shard), "shard": [shard, self.shards],
            "resume_gateway_url": self.url,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "application": {"id": str(APP), "flags": 0},
        }  # fmt: skip
        await self._send(socket, "READY", ready)
        for guild in guilds:
            await self._send(socket, "GUILD_CREATE", self._channels().describe_guild(guild))
