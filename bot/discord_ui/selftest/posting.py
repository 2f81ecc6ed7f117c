"""The checks that need nobody's help. Each returns what it saw, or raises."""

import time
from collections.abc import Sequence

import discord

from bot.discord_ui.delivery.sending import mark_of
from bot.discord_ui.members import find_member
from bot.discord_ui.messages.controls import rows
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.permissions import THREAD_MINUTES, lacking, lacking_in
from bot.discord_ui.responses import DEFER_AFTER
from bot.discord_ui.selftest.samples import boards, every_emoji
from bot.discord_ui.selftest.trial import Failed, Trial, expect, inert_button, new_nonce
from bot.discord_ui.visibility import sees
from bot.sessions.model.table import Pause
from bot.sessions.workers.scheduler import CannotPost

DEADLINE = 3  # seconds
_BUTTONS_PER_MESSAGE = 25


async def permissions(trial: Trial) -> str:
    granted = trial.channel.permissions_for(trial.channel.guild.me)
    if fault := lacking_in(trial.channel) or lacking(granted, in_thread=False, new_thread=True):
        raise Failed(fault)
    return "All that games and their threads need."


async def upload_time(trial: Trial) -> str:
    drawn = [[len(each.content) for each in board] for board in boards()]  # and so not timed
    sizes, in_a_tap = [first for first, *_ in drawn], max(map(sum, drawn))
    began = time.monotonic()
    message = await trial.announce(Screen(["Self-test: a picture.", *boards()[sizes.index(max(sizes))]]))
    seconds = time.monotonic() - began
    expect(message.attachments, "The post came back without its picture.")
    took = f"{max(sizes) // 1000} KB in {seconds:.1f} s, of the {DEADLINE} s that a tap may take."
    took += f" A tap can upload {in_a_tap // 1000} KB or more."
    expect(seconds < DEADLINE, f"{took} Taps will still work, but each will wait that long.")
    return took if seconds < DEFER_AFTER else f"{took} Pictures will follow a loading state."


async def repeated_nonce(trial: Trial) -> str:
    nonce = new_nonce()
    first, second = [
        await trial.announce(
            say("Self-test: sent twice.", *rows([inert_button("Play")])), nonce=nonce, mark=mark
        )
        for mark in (1, 2)
    ]
    expect(first.id == second.id, "It was posted twice, so a retry could double a turn's post.")
    expect(mark_of(second) == 1, "The button's id was not kept, so a retry could skip moves.")
    return "The first message came back."


async def folding(trial: Trial) -> str:
    post = await trial.announce(Screen(["Self-test: a post.", *boards()[0], *rows([inert_button("Play")])]))
    await trial.sender.fold(trial.channel.id, post.id, text := "Self-test: folded.")
    folded = await post.edit(content=text)  # reading it back would need Read Message History
    expect(not folded.attachments and not folded.components, "The picture or the buttons stayed.")
    return "The picture and the buttons went."


async def emoji(trial: Trial) -> str:
    every, refused = every_emoji(), []
    for start in range(0, len(every), _BUTTONS_PER_MESSAGE):
        refused += await _refused(trial, every[start : start + _BUTTONS_PER_MESSAGE])
    expect(not refused, f"Refused on a button: {' '.join(refused)}")
    return f"All {len(every)} are taken on buttons."


async def _refused(trial: Trial, some: Sequence[str]) -> list[str]:
    try:
        await trial.announce(say("Self-test: emoji.", *rows([inert_button("·", each) for each in some])))
    except CannotPost as error:
        if error.why is not Pause.REJECTED or "emoji" not in str(error.__cause__).lower():
            raise
        if half := len(some) // 2:
            return await _refused(trial, some[:half]) + await _refused(trial, some[half:])
        return list(some)
    return []


async def thread(trial: Trial) -> str:
    trial.thread = opened = await trial.channel.create_thread(
        name="Tablehost self-test",
        type=discord.ChannelType.public_thread,
        auto_archive_duration=THREAD_MINUTES,
    )
    trial.messages[opened.id] = trial.channel.id  # Discord's own line about a thread has the thread's id
    expect(opened.auto_archive_duration == THREAD_MINUTES, "It would be archived sooner than after a week.")
    lobby = await trial.noted(trial.sender.show(opened.id, say("Self-test: a lobby."), new_nonce()))
    for action, wake in (
        ("An edit", lambda: trial.sender.edit(opened.id, lobby.id, say("Self-test: an edited lobby."))),
        ("A post", lambda: trial.announce(say("Self-test: a post."), opened.id)),
    ):
        expect((await opened.edit(archived=True)).archived, "It could not be archived.")
        await wake()
        now = await trial.client.fetch_channel(opened.id)
        expect(isinstance(now, discord.Thread) and not now.archived, f"{action} left it archived.")
    return "Reopened by an edit, and by a post."


async def member(trial: Trial) -> str:
    found = await find_member(trial.client, trial.channel.guild, trial.named_user())
    if found is None:
        raise Failed("The member whom --user names is not on this server.")
    expect(await sees(found, trial.channel.id), "You cannot see this channel, so could not play from a DM.")
    return "You are on the server and see the channel, as playing from a DM needs."


async def dm(trial: Trial) -> str:
    user = trial.named_user()
    screen = Screen([f"<@{user}>, this is a self-test.", *boards()[0], *rows([inert_button("Play")])])
    message = await trial.announce(screen, await trial.sender.open_dm(user))
    expect(message.content and message.attachments, "It came back without its text or its picture.")
    return "Sent, with text for its notification and a picture."
