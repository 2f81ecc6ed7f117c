"""The one way to simcord: the real bot on a real SQLite file, held to the rules that simcord lets pass."""

import logging
import sqlite3
from collections import defaultdict
from contextlib import asynccontextmanager, closing
from datetime import datetime

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.builders import ChannelHandle
from simcord.components import walk_components
from simcord.results import InteractionResult, ResponseMessage

from bot.discord_ui.client import Tablehost
from bot.discord_ui.permissions import MODERATOR
from bot.sessions.maps import MapLibrary
from bot.sessions.play.moves import sync_from_state
from bot.sessions.timing.deadlines import keep_waits

MAPS = MapLibrary()
_IDS_AT_RELEASE = 20
BUTTON, LIST, TEXT, GALLERY, FILE = 2, 3, 10, 12, 13


class Seen:
    """A message as it stood when someone looked at it."""

    def __init__(self, club, message):
        self.club, self.message, self.id = club, message, message.id
        self.payload = dict(serializers.message_payload(club.env.backend, message))
        self.components = list(walk_components(ResponseMessage(club.env, message).components))
        self.pings = club.pinged[message.id]
        self.content = self.payload["content"]
        texts = [self.content] if self.content else [c["content"] for c in self._all(TEXT)]
        self.text = "\n".join(texts).replace("\N{NO-BREAK SPACE}", " ")
        self.buttons = {c["label"]: c["custom_id"] for c in self._all(BUTTON)}
        self.options = [(c["custom_id"], option) for c in self._all(LIST) for option in c["options"]]
        media = [item for c in self._all(GALLERY) for item in c["items"]]
        if self.content:
            media = [{"media": each, **each} for each in self.payload["attachments"]]
        self.alt_text = media[0]["description"] if media else None
        self.pictures = [club.env.backend.cdn.get(each["media"]["url"]) for each in media]
        self.picture = self.pictures[0] if media else None
        if media:
            assert self.alt_text
            assert self.picture.startswith((b"\x89PNG", b"GIF"))
        files = [c["file"]["url"] for c in self._all(FILE)]
        self.file = club.env.backend.cdn.get(files[0]) if files else None
        assert len(self.picture or self.file or b"") <= 10 * 1024 * 1024

    def _all(self, kind):
        return [component for component in self.components if component["type"] == kind]

    def button(self, label):
        """The id of the first button whose label starts so."""
        found = [control for text, control in self.buttons.items() if text.startswith(label)]
        assert found, f"no {label!r} among {list(self.buttons)} in {self.text!r}"
        return self.buttons.get(label, found[0])

    def __repr__(self):
        return f"<{self.text!r} {list(self.buttons)}>"


class Club:
    def __init__(self, env, path):
        self.env, self.path = env, path
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.people = [self.member(name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]
        self.ada, self.bo, self.cy, self.di, self.ed, self.flo = self.people
        self.mod = self.member("Mo", roles=[self.guild.create_role("Staff", permissions=MODERATOR)])
        self.errors = []  # a test that expects a logged error takes it from here
        self.pinged = defaultdict(list)  # by message, when it was sent: an edit notifies nobody
        self.locales = {}  # Discord's, by user
        commit, emit = env.backend.commit_message, env.backend.emit

        def commit_message(message, **options):
            self.pinged[message.id] = list(message.ping_user_ids)
            if message.ping_user_ids and not message.content.startswith("<@"):
                self.errors.append(f"a ping's notification would not say whom it is for: {message}")
            return commit(message, **options)

        def emit_in_their_locale(event, data):
            if event == "INTERACTION_CREATE":
                user = int(data.get("member", data)["user"]["id"])
                data = data | {"locale": self.locales.get(user, data["locale"])}
            emit(event, data)

        env.backend.commit_message, env.backend.emit = commit_message, emit_in_their_locale

    async def speak(self, code):
        """Everyone so far, and the server."""
        self.locales = {person.id: code for person in (*self.people, self.mod)}
        await self.slash(self.mod, "mod settings", language=code)

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    async def thread(self, private_to=None):
        """A thread of the channel. A private one holds the bot and these members."""
        backend = self.env.backend
        kind = discord.ChannelType.public_thread if private_to is None else discord.ChannelType.private_thread
        thread = backend.create_thread(self.channel.id, "table", backend.bot_user.id, type=kind.value)
        for member in private_to or ():
            backend.add_thread_member(thread.id, member.id)
        await self.env.settle()
        return ChannelHandle(self.env, self.guild, thread)

    async def edit_thread(self, thread, **metadata):
        self.env.backend.edit_channel(thread.id, {}, thread_metadata=metadata)
        await self.env.settle()

    def rename(self, member, nickname):
        self.env.backend.get_member(self.guild.id, member.id).nick = nickname

    async def slash(self, who, name, /, channel=None, **options):
        return self._answer(await who.slash(channel or self.channel, name, **options))

    async def suggest(self, who, name, option, typed="", /, **filled):
        choices = await who.autocomplete(self.channel, name, option, typed, **filled)
        assert len(choices) <= 25
        assert all(0 < len(choice[part]) <= 100 for choice in choices for part in ("name", "value"))
        return {choice["name"]: choice["value"] for choice in choices}

    async def tap(self, who, seen, label):
        return (await self.at_once(self.tapping(who, seen, label)))[0]

    async def choose(self, who, seen, label):
        control, option = next(entry for entry in seen.options if entry[1]["label"].startswith(label))
        return await self.use(who, seen, control, option["value"])

    async def use(self, who, seen, control, value=None):
        return (await self.at_once(self.using(who, seen, control, value)))[0]

    def tapping(self, who, seen, label):
        return self.using(who, seen, seen.button(label))

    def using(self, who, seen, control, value=None):
        """Built by hand, since simcord refuses a tap on a message that has since changed."""
        data = {"custom_id": control, "component_type": LIST if value else BUTTON}
        data |= {"values": [value]} if value else {}
        record, payload = self._interaction(who, 3, seen.message.channel_id, data)
        record.source_message_id = seen.id
        return record, payload | {"message": seen.payload}

    def typing(self, who, name, **options):
        root, leaf = name.split()
        filled = [{"name": option, "type": 3, "value": value} for option, value in options.items()]
        data = {"id": "1", "name": root, "type": 1, "options": [{"name": leaf, "type": 1, "options": filled}]}
        return self._interaction(who, 2, self.channel.id, data)

    def _interaction(self, who, kind, channel, data):
        guild = self.env.backend.get_channel(channel).guild_id
        return interactions.base_payload(
            self.env.backend, type=kind, channel_id=channel, guild_id=guild, user_id=who.id, data=data
        )

    async def emit(self, *prepared):
        for _, payload in prepared:
            self.env.backend.emit("INTERACTION_CREATE", payload)
        await self.env.settle()

    async def at_once(self, *prepared):
        await self.emit(*prepared)
        return [self._answer(InteractionResult(self.env, record)) for record, _ in prepared]

    def _answer(self, result):
        """What the person sees: always private, or nothing if a public button was only acknowledged."""
        assert result.acknowledged, "the interaction was never answered"
        reply = (result.followups or [result.response])[-1]
        if reply is None or (result.deferred and not reply.ephemeral and not result.followups):
            return None
        assert reply.ephemeral, "a reply was public"
        seen = Seen(self, reply._message)
        assert seen.text, "the reply is still thinking"
        assert not seen.pings
        return seen

    def _public(self, channel):
        messages = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [message for message in messages if not message.is_ephemeral and not message.type]

    def dms(self, who):
        backend = self.env.backend
        messages = backend.messages.get(backend.dm_channels.get(who.id), {}).values()
        return [Seen(self, message) for message in messages if not message.is_ephemeral]

    def posts(self, channel=None):
        return [Seen(self, message) for message in self._public(channel)]

    def post(self, channel=None):
        return Seen(self, self._public(channel)[-1])

    def lobby(self, channel=None):
        """The latest, which pings may have followed."""
        return [post for post in self.posts(channel) if not post.content][-1]

    async def stop(self):
        with self.env._bot_scope():
            await self.env.bot.close_storage()

    async def restart(self, down_for=0):
        await self.stop()
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(Tablehost(self.path, MAPS, shard_count=1))
        await self.env.settle()

    async def start(self, people=2, computers=0, game="amsterdam", **options):
        """A game that has begun. Returns its people in seat order."""
        await self.slash(self.ada, "game new", game=game, seats=people + computers, **options)
        for person in self.people[1:people]:
            await self.slash(person, "game join")
        for _ in range(computers):
            await self.slash(self.ada, "game add-computer")
        if (await self.table()).status == "lobby":  # the channel had one already
            await self.slash(self.ada, "game start")
        return [self.person(user) for user in (await self.table()).people]

    def person(self, user):
        return next(person for person in self.people if person.id == user)

    async def table(self, channel=None):
        with self.env.time_context():
            return await self.env.bot.gate.store.tables.in_channel((channel or self.channel).id)

    @property
    def now(self):
        return self.env.now().timestamp()

    async def wait(self, seconds):
        while seconds > 0:
            await self.env.advance_time(step := min(seconds, 6 * 3600))
            seconds -= step

    def counted_calls(self):
        """Those that count against the bot's rate limit, which answers to interactions do not."""
        calls = [(call.method, call.path) for call in self.env.http_requests]
        return [call for call in calls if not call[1].startswith(("/interactions", "/webhooks"))]

    def pings(self):
        """Each ping in a channel and each DM so far, as (when, whose name, how), in order."""
        backend, found = self.env.backend, []
        for channel, messages in backend.messages.items():
            for message in messages.values():
                if message.is_ephemeral:
                    continue
                direct = [user for user, own in backend.dm_channels.items() if own == channel]
                when = datetime.fromisoformat(message.timestamp).timestamp()
                how = "dm" if direct else "ping"
                found += [
                    (message.id, when, backend.users[user].name, how)
                    for user in direct or self.pinged[message.id]
                ]
        return [(round(when), name, how) for _, when, name, how in sorted(found)]

    async def awaited(self):
        table = await self.table()
        return [self.person(user) for seat in table.to_act if (user := table.seats[seat].user)]

    @asynccontextmanager
    async def rigging(self):
        """The stored state, to be arranged for a test."""
        table = await self.table()
        yield table.state
        with self.env._bot_scope():
            async with self.env.bot.gate.change(table.id) as current:
                current.state = table.state
                sync_from_state(current, new_turn=False)
                keep_waits(current)
                for seat in current.seats:
                    seat.notice = None

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            return connection.execute(query, values).fetchall()

    def stored(self):
        """Everything on disk, to show that nothing changed."""
        return self.sql("SELECT * FROM games"), self.sql("SELECT * FROM log")


class _Errors(logging.Handler):
    def __init__(self, errors):
        super().__init__(logging.ERROR)
        self.errors = errors

    def emit(self, record):
        self.errors.append(self.format(record))


@asynccontextmanager
async def open_club(path):
    # Not simcord.run, which must be left in the task that entered it; a fixture is not.
    env = simcord.Env(Tablehost(path, MAPS, shard_count=1), settle_timeout=9)
    settle = env._settle_internal
    env._settle_internal = lambda **options: settle(**options | {"idle": 0.001})  # from 50 ms a step
    await env.start()
    # SimCord polls for a timer that is due every microsecond, which starves a thread that is drawing.
    call_at = env._runtime.call_at
    env._runtime.call_at = lambda when, *args, **options: call_at(
        max(when, simcord._dpy_internals.real_monotonic() + 0.0002), *args, **options
    )
    # Each command has used up an id. A frozen release's people need theirs, however many commands there are.
    env.backend._reserved_ids.clear()
    env.backend._sequences = dict.fromkeys(env.backend._sequences, _IDS_AT_RELEASE)
    club = Club(env, path)
    logging.getLogger().addHandler(handler := _Errors(club.errors))
    try:
        yield club
    finally:
        logging.getLogger().removeHandler(handler)
        await club.stop()
        await env.shutdown()
    env.raise_errors()
    assert not club.errors
