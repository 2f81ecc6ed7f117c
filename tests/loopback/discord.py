"""The routes and gateway events that the bot uses, with nonces, archiving and the 3-second deadline."""

import asyncio
import json
import time
from collections import Counter, defaultdict
from itertools import count

from aiohttp import WSMsgType, web

from bot.discord_ui.permissions import MODERATOR, NEEDED

DEADLINE, NONCE_LASTS = 3, 300
APP = 1
_ME = {"id": str(APP), "username": "Tablehost", "discriminator": "0", "avatar": None, "bot": True}
_WHEN = "2026-01-01T00:00:00+00:00"


def guild_id(number):
    return (number + 1) << 22  # so that neighbours are on different shards


def flat(components):
    for component in components:
        yield component
        yield from flat(component.get("components", ()))


def text_of(message):
    return "\n".join(c["content"] for c in flat(message["components"]) if c["type"] == 10)


def controls_of(message):
    """Each button, and each entry of a list, as (label, id, value)."""
    found = [(c["label"], c["custom_id"], None) for c in flat(message["components"]) if c["type"] == 2]
    lists = [c for c in flat(message["components"]) if c["type"] == 3]
    return found + [(o["label"], c["custom_id"], o["value"]) for c in lists for o in c["options"]]


class Discord:
    def __init__(self, guilds=1, shards=1, keep_posts=True):
        self.guilds, self.shards, self.keep_posts = [guild_id(n) for n in range(guilds)], shards, keep_posts
        self.posts = defaultdict(list)
        self.archived = set()
        self.fault = lambda channel: None  # a status, "reset", "lost" or "hang", for a counted call
        self.down = False
        self.on_post = lambda channel, message: None
        self.calls = Counter()
        self.answer_seconds = []
        self._ids, self._nonces, self._sockets, self._waiting = count(1 << 50), {}, {}, {}
        self._sequence = count(1)

    async def __aenter__(self):
        app = web.Application(client_max_size=11 << 20)
        app.add_routes([web.get("/gateway/", self._gateway), web.route("*", "/api/{path:.*}", self._rest)])
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self._gateway_url = f"ws://127.0.0.1:{self.port}/gateway/"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def connected(self):
        return len(self._sockets) == self.shards

    async def drop_gateway(self):
        for socket in list(self._sockets.values()):
            await socket.close(code=4000)

    async def interact(self, guild, channel, user, kind, data, message=None):
        """The message that the person then sees, or None if Discord tells them that it failed."""
        socket, number = self._sockets.get((guild >> 22) % self.shards), next(self._ids)
        if socket is None or socket.closed:
            return None
        person = {"id": str(user), "username": f"P{user}", "discriminator": "0", "avatar": None}
        event = {
            "id": str(number), "application_id": str(APP), "type": kind, "token": str(number), "version": 1,
            "data": data, "guild_id": str(guild), "channel_id": str(channel),
            "attachment_size_limit": 10 << 20,
            "channel": {"id": str(channel), "type": 0, "name": "games", "position": 0},
            "member": {"user": person, "roles": [], "joined_at": _WHEN, "flags": 0,
                       "permissions": str(MODERATOR.value)},
            "app_permissions": str(NEEDED.value), "authorizing_integration_owners": {},
        } | ({"message": message} if message else {})  # fmt: skip
        answers = asyncio.Queue()
        self._waiting[str(number)] = answers, channel, message, time.monotonic()
        try:
            await self._emit(socket, "INTERACTION_CREATE", event)
            first = await asyncio.wait_for(answers.get(), DEADLINE)
            if first == "deferred":
                quiet = message and not message["flags"]  # a public button may be only acknowledged
                return (
                    {"components": []}
                    if quiet and data["custom_id"][:4] != "play"
                    else await asyncio.wait_for(answers.get(), 60)
                )
            return first
        except (TimeoutError, ConnectionError):
            return None
        finally:
            del self._waiting[str(number)]

    async def slash(self, guild, channel, user, name, **options):
        root, *leaf = name.split()
        kinds = {str: 3, int: 4, bool: 5}
        filled = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
        nested = [{"name": leaf[0], "type": 1, "options": filled}] if leaf else filled
        return await self.interact(
            guild, channel, user, 2, {"id": "1", "name": root, "type": 1, "options": nested}
        )

    async def tap(self, guild, channel, user, message, control, value=None):
        data = {"custom_id": control, "component_type": 3 if value else 2} | (
            {"values": [value]} if value else {}
        )
        return await self.interact(guild, channel, user, 3, data, message)

    async def _emit(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        if self.down:
            return web.Response(status=503)
        socket, shard = web.WebSocketResponse(), None
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op, data = (
                (frame.json()["op"], frame.json()["d"]) if frame.type is WSMsgType.TEXT else (None, None)
            )
            if op == 1:
                await socket.send_json({"op": 11})
            elif op in (2, 6):
                shard = data.get("shard", [0])[0] if op == 2 else int(data["session_id"])
                await (self._identify(socket, shard) if op == 2 else self._emit(socket, "RESUMED", {}))
                self._sockets[shard] = socket
        if self._sockets.get(shard) is socket:
            del self._sockets[shard]
        return socket

    async def _identify(self, socket, shard):
        guilds = [guild for guild in self.guilds if (guild >> 22) % self.shards == shard]
        ready = {
            "user": _ME, "session_id": str(shard), "shard": [shard, self.shards],
            "resume_gateway_url": self._gateway_url,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "application": {"id": str(APP), "flags": 0},
        }  # fmt: skip
        await self._emit(socket, "READY", ready)
        for guild in guilds:
            everyone = {
                "id": str(guild),
                "name": "@everyone",
                "permissions": str(NEEDED.value | MODERATOR.value),
            }
            everyone["colors"] = {"primary_color": 0}
            await self._emit(socket, "GUILD_CREATE", {"id": str(guild), "name": "Club", "roles": [everyone]})

    async def _rest(self, request):
        try:
            raw, path = await request.read(), request.match_info["path"].split("/")[1:]
        except ConnectionResetError:  # the bot was killed in mid-sentence
            return web.Response()
        if request.content_type.startswith("multipart"):
            raw = raw[raw.index(b"\r\n\r\n") + 4 :].partition(b"\r\n--")[0]
        body = json.loads(raw or "{}")
        if self.down:
            return _reply({"message": "down"}, 503)
        match path:
            case ["interactions", number, _, "callback"]:
                return self._callback(number, body)
            case ["webhooks", _, number, *_]:
                return self._callback(number, {"type": 4, "data": body | {"flags": 64}}, first=False)
            case ["channels", channel, *rest]:
                return await self._counted(request, int(channel), rest, body)
            case ["users", "@me"]:
                return _reply(_ME)
            case ["gateway", "bot"]:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1}
                return _reply({"url": self._gateway_url, "shards": self.shards, "session_start_limit": limit})
            case ["oauth2", *_] | ["applications", "@me"]:
                words = dict.fromkeys(("name", "description", "verify_key"), "")
                return _reply(
                    words
                    | {
                        "id": str(APP),
                        "icon": None,
                        "bot_public": True,
                        "bot_require_code_grant": False,
                        "owner": _ME,
                    }
                )
            case ["applications", _, "commands"]:
                return _reply([])
        raise AssertionError(f"the bot asked for {request.method} {path}")

    def _callback(self, number, body, first=True):
        if number not in self._waiting:
            return _reply({"code": 10062, "message": "Unknown interaction"}, 404)
        answers, channel, _, began = self._waiting[number]
        if first:
            self.answer_seconds.append(time.monotonic() - began)
        data = body.get("data") or {}
        message = self._message(channel, data, flags=64) if "components" in data else data
        answers.put_nowait("deferred" if body["type"] in (5, 6) else message)
        return _reply({"interaction": {"id": number, "type": 3}} if first else message)

    async def _counted(self, request, channel, rest, body):
        fault = self.fault(channel)
        self.calls[fault or "served"] += 1
        if fault == "hang":
            await asyncio.sleep(120)
        if fault == 429:
            return _reply(
                {"retry_after": 0.2, "global": False, "message": "slow down"}, 429, {"Via": "1.1 loopback"}
            )
        if isinstance(fault, int):
            return _reply({"message": "fault"}, fault)
        response = None if fault == "reset" else self._write(request.method, channel, rest, body)
        if fault in ("reset", "lost") and request.transport:
            request.transport.abort()
        return response or web.Response()

    def _write(self, method, channel, rest, body):
        if not rest:
            self.archived.discard(channel)
            return _reply({"id": str(channel)})
        if method == "PATCH":
            if channel in self.archived:
                return _reply({"code": 50083, "message": "Thread is archived"}, 400)
            message = next(message for message in self.posts[channel] if message["id"] == rest[1])
            message["components"] = body["components"]
            return _reply(message)
        self.archived.discard(channel)
        assert body["enforce_nonce"]
        assert len(body["nonce"]) <= 25
        when, message = self._nonces.get(body["nonce"], (-NONCE_LASTS, None))
        if message is None or time.monotonic() - when > NONCE_LASTS:
            message = self._message(channel, body) | {
                "pings": [int(u) for u in body["allowed_mentions"].get("users", ())]
            }
            if self.keep_posts:
                self._nonces[body["nonce"]] = time.monotonic(), message
                self.posts[channel].append(message)
            self.on_post(channel, message)
        return _reply(message)

    def _message(self, channel, body, flags=0):
        return {
            "id": str(next(self._ids)), "channel_id": str(channel), "author": _ME, "content": "", "type": 0,
            "components": body["components"], "flags": flags, "timestamp": _WHEN, "edited_timestamp": None,
            "tts": False, "mention_everyone": False, "pinned": False, "attachments": [], "embeds": [],
        }  # fmt: skip


def _reply(data, status=200, headers=()):
    return web.Response(
        body=json.dumps(data), status=status, headers={"Content-Type": "application/json", **dict(headers)}
    )
