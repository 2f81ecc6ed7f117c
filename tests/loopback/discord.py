"""A small Discord on 127.0.0.1, written from its documentation: the routes, and faults to order."""

import asyncio
from collections import Counter
from typing import NamedTuple

from aiohttp import web

from tests.loopback import wire
from tests.loopback.channels import Channels
from tests.loopback.gateway import Gateway
from tests.loopback.interactions import Interactions
from tests.loopback.limits import check_command
from tests.loopback.posts import Posts
from tests.loopback.rates import INVALID, Rates
from tests.loopback.wire import APP, ME, Rejected, new_id, reply

# What a command gets if it declares none: every context, and a new application's two kinds of install.
_COMMAND_DEFAULTS = {"contexts": [0, 1, 2], "integration_types": [0, 1]}


class Attachment(NamedTuple):
    """As the value of a command's option."""

    name: str
    content: bytes


def guild_id(number):
    return (number + 1) << 22  # so that neighbours are on different shards


class Discord:
    def __init__(self, guilds=1, shards=1, keep_posts=True, rate_limits=True):
        """Without `rate_limits`, for play faster than people's, a `Bot` does not pace itself either."""
        self.guilds, self.unknown_emoji = [guild_id(n) for n in range(guilds)], set()
        self.gateway = Gateway(self.guilds, shards, lambda: self.channels)
        self.channels = Channels(self.guilds[0], self.gateway.emit)
        self.posts = Posts(self.channels, self.unknown_emoji, keep_posts)
        self.interactions = Interactions(self.gateway, self.channels, self.posts, self.unknown_emoji)
        self.rates, self.commands, self._attachments = Rates(rate_limits), [], {}

        # For a call about a channel: a status, a `Rejected`, "reset", "lost" or "hang".
        self.fault = lambda channel: None
        self.intercept = lambda request: None  # sees every request, and may raise `Rejected`
        self.upload_seconds, self.down = 0, False

        self.calls = Counter()  # about channels, by their fault
        self.counted = []  # each request that counts towards the bot's 50 a second, as (method, path)
        self.rejections = []

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.add_routes([web.get("/gateway/", self._gateway), web.route("*", "/api/{path:.*}", self._rest)])
        app.add_routes([web.get("/attachments/{id}/{name}", self._download)])
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway/"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def connected(self):
        return self.gateway.connected

    @property
    def answer_seconds(self):
        return self.interactions.answer_seconds

    def dms(self, user):
        return self.posts[self.channels.dm(user).id]

    async def slash(self, guild, channel, user, name, /, **options):
        """`guild` is None in a DM."""
        place = await self.channels.text_channel(guild, channel)
        return await self.interactions.begin(place, user, 2, self._command(name, options))

    async def suggest(self, guild, channel, user, name, option, typed="", /, **filled):
        """The choices that autocomplete offers, or None if none came in time."""
        place = await self.channels.text_channel(guild, channel)
        data = self._command(name, filled | {option: typed}, focused=option)
        answer = await self.interactions.begin(place, user, 4, data)
        return answer and answer["choices"]

    def _command(self, name, options, focused=None):
        root, *leaf = name.split()
        kinds, filled, files = {str: 3, int: 4, bool: 5, Attachment: 11}, [], {}
        for key, value in options.items():
            option = {"name": key, "type": kinds[type(value)], "value": value}
            if isinstance(value, Attachment):
                option["value"] = number = str(new_id())
                self._attachments[number] = value.content
                url = f"http://127.0.0.1:{self.port}/attachments/{number}/{value.name}"
                about = {"id": number, "filename": value.name, "size": len(value.content)}
                files[number] = about | {"url": url, "proxy_url": url}
            filled.append(option | ({"focused": True} if key == focused else {}))
        nested = [{"name": leaf[0], "type": 1, "options": filled}] if leaf else filled
        resolved = {"resolved": {"attachments": files}} if files else {}
        return {"id": "1", "name": root, "type": 1, "options": nested} | resolved

    async def tap(self, guild, channel, user, message, control, value=None):
        data = {"custom_id": control} | (
            {"component_type": 3, "values": [value]} if value else {"component_type": 2}
        )
        place = await self.channels.text_channel(guild, channel)
        return await self.interactions.begin(place, user, 3, data, message)

    async def _gateway(self, request):
        return web.Response(status=503) if self.down else await self.gateway.serve(request)

    async def _download(self, request):
        return web.Response(body=self._attachments[request.match_info["id"]])

    async def _rest(self, raw):
        try:
            request = await wire.read(raw)
        except (ConnectionResetError, ValueError):  # the bot was killed in mid-sentence
            return web.Response()
        if self.down:
            return reply({"message": "down"}, 503)
        response, headers = None, {}
        if request.path[0] not in ("interactions", "webhooks"):
            self.counted.append((request.method, "/".join(request.path)))
            response, headers = self.rates.admit(request)
        if response is None:
            response = await self._answer(request, raw.transport)
            response.headers.update(headers)
        self.rates.invalid += response.status in INVALID
        return response

    async def _answer(self, request, transport):
        if request.files and self.upload_seconds:
            await asyncio.sleep(self.upload_seconds)
        try:
            self.intercept(request)
            if request.path[0] == "channels":
                return await self._with_faults(request, transport)
            return reply(self._route(request))
        except Rejected as rejection:
            self.rejections.append(rejection)
            return rejection.reply()

    def _route(self, request):
        match request.path:
            case ["interactions", number, _, "callback"]:
                return self.interactions.respond(number, request)
            case ["webhooks", _, token, *rest]:
                return self.interactions.follow_up(token, rest, request)
            case ["users", "@me"]:
                return ME
            case ["users", "@me", "channels"]:
                return self.channels.dm(int(request.body["recipient_id"])).described()
            case ["guilds", guild] if int(guild) not in self.guilds:
                raise Rejected(10004)
            case ["guilds", guild, "members", user]:
                return self.channels.member(int(guild), int(user))
            case ["guilds", guild, "threads", "active"]:
                return {"threads": self.channels.describe_guild(int(guild))["threads"], "members": []}
            case ["gateway", "bot"]:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1}
                return {"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": limit}
            case ["oauth2", *_] | ["applications", "@me"]:
                words = dict.fromkeys(("name", "description", "verify_key"), "")
                flags = {"bot_public": True, "bot_require_code_grant": False}
                return words | flags | {"id": str(APP), "icon": None, "owner": ME}
            case ["applications", _, "commands"]:
                if request.method == "PUT":
                    self.commands = [_stored(command) for command in request.body]
                elif "with_localizations=true" not in request.query:
                    return _unlocalised(self.commands)
                return self.commands
        raise AssertionError(f"the bot asked for {request.method} {request.path}")

    async def _with_faults(self, request, transport):
        fault = self.fault(int(request.path[1]))
        self.calls[fault.code if isinstance(fault, Rejected) else fault or "served"] += 1
        if isinstance(fault, Rejected):
            raise fault
        if fault == "hang":
            await asyncio.sleep(120)
        if fault == 429:
            slow_down = {"retry_after": 0.2, "global": False, "message": "slow down"}
            return reply(slow_down, 429, {"Via": "1.1 loopback"})
        if isinstance(fault, int):
            return reply({"message": "fault"}, fault)
        answer = None if fault == "reset" else await self._in_channel(request)
        if fault in ("reset", "lost") and transport:
            transport.abort()
        return reply(answer)

    async def _in_channel(self, request):
        _, number, *rest = request.path
        channel = self.channels.reach(int(number))
        if rest[:1] == ["messages"]:
            return await self.posts.serve(channel, request, rest[1:])
        return await self.channels.serve(channel, request.method, rest, request.body)


def _unlocalised(value):
    if isinstance(value, dict):
        return {key: _unlocalised(each) for key, each in value.items() if not key.endswith("_localizations")}
    return [*map(_unlocalised, value)] if isinstance(value, list) else value


def _stored(command):
    check_command(command)
    declared = {key: value for key, value in command.items() if value is not None}
    return _COMMAND_DEFAULTS | declared | {"id": str(new_id()), "application_id": str(APP), "version": "1"}
