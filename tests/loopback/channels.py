"""Servers with their members, channels and threads, and DM channels."""

from dataclasses import dataclass, field

import discord

from bot.discord_ui.permissions import MODERATOR, NEEDED
from tests.loopback.wire import APP, WHEN, Rejected, member, new_id, person, require

TEXT_CHANNEL, DM, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 11, 12
_DURATIONS = (60, 1440, 4320, 10080)  # minutes


@dataclass
class Channel:
    id: int
    guild: int | None
    kind: int = TEXT_CHANNEL
    name: str = "games"
    parent: int | None = None
    owner: int | None = None  # who made a thread, or whose DMs these are
    members: set = field(default_factory=set)
    hidden_from: set = field(default_factory=set)
    archived: bool = False
    locked: bool = False
    archive_after: int = 1440

    @property
    def is_thread(self):
        return self.kind in (PUBLIC_THREAD, PRIVATE_THREAD)

    def described(self):
        common = {"id": str(self.id), "type": self.kind}
        if self.kind == DM:
            return common | {"recipients": [person(self.owner)]}
        common |= {"guild_id": str(self.guild), "name": self.name}
        if not self.is_thread:
            view = str(discord.Permissions.view_channel.flag)
            denials = [{"id": str(user), "type": 1, "allow": "0", "deny": view} for user in self.hidden_from]
            return common | {"position": 0, "permission_overwrites": denials}
        metadata = {
            "archived": self.archived, "locked": self.locked,
            "auto_archive_duration": self.archive_after, "archive_timestamp": WHEN,
        }  # fmt: skip
        return (
            common
            | {"parent_id": str(self.parent), "owner_id": str(self.owner), "thread_metadata": metadata}
            | {"message_count": 0, "member_count": len(self.members)}
            | ({"member": self.membership(APP)} if APP in self.members else {})
        )

    def membership(self, user):
        return {"id": str(self.id), "user_id": str(user), "join_timestamp": WHEN, "flags": 0}


class Channels:
    """Everyone is a member of every server, and any number is a text channel, until a test says otherwise."""

    def __init__(self, first_guild, emit):
        self._first_guild, self._emit = first_guild, emit
        self.known, self.deleted, self._dms = {}, set(), {}
        self.left, self.closed_dms = set(), set()  # (server, user), and users
        self.granted = NEEDED | MODERATOR  # to everyone, and so to the bot

    def __getitem__(self, number):
        if number in self.deleted:
            raise Rejected(10003)
        return self.known.get(number) or Channel(number, self._first_guild)

    @property
    def threads(self):
        return [channel for channel in self.known.values() if channel.is_thread]

    def dm(self, user):
        """Opening one succeeds even if the person takes no DMs."""
        if user not in self._dms:
            self._dms[user] = channel = Channel(new_id(), None, DM, owner=user)
            self.known[channel.id] = channel
        return self._dms[user]

    async def text_channel(self, guild, number):
        if number not in self.known:
            self.known[number] = channel = Channel(number, guild)
            await self._emit(guild, "CHANNEL_CREATE", channel.described())
        return self.known[number]

    async def thread(self, guild, parent, owner, kind=PUBLIC_THREAD, **details):
        await self.text_channel(guild, parent)
        thread = Channel(new_id(), guild, kind, parent=parent, owner=owner, members={owner}, **details)
        self.known[thread.id] = thread
        await self._tell(thread, "THREAD_CREATE")
        return thread

    async def change(self, channel, **changes):
        vars(channel).update(changes)
        await self._tell(channel, "THREAD_UPDATE" if channel.is_thread else "CHANNEL_UPDATE")

    async def _tell(self, channel, event):
        if self._open_to_bot(channel):
            await self._emit(channel.guild, event, channel.described())

    def _open_to_bot(self, channel):
        if channel.kind == PRIVATE_THREAD and APP not in channel.members:
            return self.granted.manage_threads
        return APP not in self[channel.parent or channel.id].hidden_from

    def describe_guild(self, guild):
        """Archived threads are left out."""
        everyone = {"id": str(guild), "name": "@everyone", "permissions": str(self.granted.value)}
        here = [c for c in self.known.values() if c.guild == guild and c.id not in self.deleted]
        threads = [c for c in here if c.is_thread and not c.archived and self._open_to_bot(c)]
        return {
            "id": str(guild), "name": "Club", "roles": [everyone | {"colors": {"primary_color": 0}}],
            "members": [member(APP)], "member_count": 1,
            "channels": [channel.described() for channel in here if not channel.is_thread],
            "threads": [thread.described() for thread in threads],
        }  # fmt: skip

    def member(self, guild, user):
        if (guild, user) in self.left:
            raise Rejected(10007)
        return member(user)

    def reach(self, number):
        if not self._open_to_bot(channel := self[number]):
            raise Rejected(50001)
        return channel

    def need(self, channel, *permissions):
        if channel.guild and not all(getattr(self.granted, name) for name in permissions):
            raise Rejected(50013)

    def require_active(self, channel):
        if channel.archived:
            raise Rejected(50083)

    async def admit_message(self, channel, with_files):
        """Sending reopens a thread unless it is locked, and joins it."""
        if channel.kind == DM and channel.owner in self.closed_dms:
            raise Rejected(50007)
        self.need(channel, "send_messages_in_threads" if channel.is_thread else "send_messages")
        if with_files:
            self.need(channel, "attach_files")
        if channel.locked and not self.granted.manage_threads:
            raise Rejected(160005)
        if channel.is_thread:
            channel.members.add(APP)
        if channel.archived:
            await self.change(channel, archived=False)

    async def serve(self, channel, method, rest, body):
        match method, rest:
            case "GET", []:
                return channel.described()
            case "PATCH", []:
                return await self._edit_thread(channel, body)
            case "DELETE", []:
                self.need(channel, "manage_threads" if channel.is_thread else "manage_channels")
                self.deleted.add(channel.id)
                return channel.described()
            case "POST", ["threads"]:
                return await self._start_thread(channel, body)
            case _, ["thread-members", user]:
                return self._thread_member(channel, method, APP if user == "@me" else int(user))
        raise AssertionError(f"the bot asked for {method} {rest} of a channel")

    async def _start_thread(self, channel, body):
        kind, minutes = body.get("type", PRIVATE_THREAD), body.get("auto_archive_duration") or 1440
        if channel.kind != TEXT_CHANNEL:
            raise Rejected(50024)
        self.need(channel, "create_public_threads" if kind == PUBLIC_THREAD else "create_private_threads")
        require(1 <= len(body["name"]) <= 100, "a thread's name over 100")
        require(minutes in _DURATIONS, "auto_archive_duration")
        thread = await self.thread(
            channel.guild, channel.id, APP, kind, name=body["name"], archive_after=minutes
        )
        return thread.described()

    async def _edit_thread(self, thread, body):
        """Anyone may reopen one that is not locked. Its maker may also name it, archive it and set when."""
        fields = {"auto_archive_duration": "archive_after"}
        changes = {fields.get(key, key): value for key, value in body.items()}
        if not thread.is_thread:
            raise Rejected(50013)
        if changes.get("archived") is not False:
            self.require_active(thread)
        if thread.locked and not self.granted.manage_threads:
            raise Rejected(160005)
        if "locked" in changes or (thread.owner != APP and changes != {"archived": False}):
            self.need(thread, "manage_threads")
        require(changes.get("archive_after", 60) in _DURATIONS, "auto_archive_duration")
        await self.change(thread, **changes)
        return thread.described()

    def _thread_member(self, thread, method, user):
        if not thread.is_thread:
            raise Rejected(50024)
        if method == "GET":
            if user not in thread.members:
                raise Rejected(10007)
            return thread.membership(user)
        self.require_active(thread)
        self.member(thread.guild, user)
        (thread.members.add if method == "PUT" else thread.members.discard)(user)
        return None
