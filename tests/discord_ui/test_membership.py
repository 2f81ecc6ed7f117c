"""Channels that close to the bot, and servers that remove it or invite it back while it is off."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.sessions.model.pace import DAY
from bot.sessions.model.table import Pause, Status


async def deny(club, target, **permissions):
    denied = discord.Permissions(**permissions).value
    overwrite = Overwrite(target_id=target.id, type=OverwriteType.MEMBER, allow=0, deny=denied)
    club.env.backend.set_overwrite(club.channel.id, overwrite)
    await club.env.settle()


def purges(club):
    return club.sql("SELECT subject, round(due) FROM timers WHERE kind = 'purge'")


async def test_locking_a_thread_pauses_its_game_and_archiving_it_does_not(club):
    club.channel = await club.thread()
    await club.start(2)
    await club.edit_thread(club.channel, archived=True)
    assert (await club.table()).status is Status.PLAYING
    await club.edit_thread(club.channel, locked=True)
    assert (await club.table()).pause is Pause.LOCKED


async def test_locking_a_thread_closes_its_lobby(club):
    club.channel = await club.thread()
    await club.slash(club.ada, "game new", game="amsterdam")
    await club.edit_thread(club.channel, locked=True)
    assert club.sql("SELECT status FROM games") == [("cancelled",)]


async def test_a_game_is_paused_as_soon_as_the_bot_loses_a_permission_that_it_needs(club, pair):
    await deny(club, club.ed, attach_files=True)
    await deny(club, club.env.bot.user, add_reactions=True)
    assert (await club.table()).status is Status.PLAYING
    await deny(club, club.env.bot.user, attach_files=True)
    assert (await club.table()).pause is Pause.FORBIDDEN


async def test_a_server_that_removed_the_bot_while_it_was_off_is_erased_after_30_days(club, pair, slow_beats):
    await club.stop()
    del club.env.backend.guilds[club.guild.id]
    await club.restart()
    due = club.now + 30 * DAY
    assert purges(club) == [(club.guild.id, pytest.approx(due, abs=1))]
    await club.restart(down_for=29 * DAY)
    assert purges(club) == [(club.guild.id, pytest.approx(due, abs=1))]
    assert club.sql("SELECT id FROM games") == [(1,)]
    await club.wait(DAY + 60)
    assert club.sql("SELECT 1 FROM games UNION SELECT 1 FROM servers") == []


async def test_a_server_that_invited_the_bot_back_while_it_was_off_is_kept(club, pair):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert len(purges(club)) == 1
    await club.restart(down_for=DAY)
    assert purges(club) == []
    assert "Your turn" in (await club.slash(pair[0], "play")).text
