"""The checks that need the operator's one tap."""

import asyncio
import time

import discord

from bot.discord_ui.health import Health
from bot.discord_ui.messages.controls import button, control_id, rows
from bot.discord_ui.messages.screen import Screen, say
from bot.discord_ui.responses import Responder
from bot.discord_ui.selftest.samples import boards
from bot.discord_ui.selftest.trial import VERB, Skipped, Trial, expect, new_nonce


class Tapping:
    def __init__(self) -> None:
        self._responder: Responder | None = None
        self._shown: list[str] = []

    async def deferred(self, trial: Trial) -> str:
        trial.tap = tap = await _ask_for_tap(trial)
        responder, began = Responder(tap, Health()), time.monotonic()
        await responder.acknowledge(thinking=True)
        acknowledged = time.monotonic() - began
        self._responder = responder
        await self._show_new_picture(responder, tap, 0)
        return f"Acknowledged in {acknowledged:.1f} s, and then the picture was edited in."

    async def private(self, trial: Trial) -> str:
        if not (self._responder and trial.tap):
            raise Skipped("It needs the tap.")
        await self._show_new_picture(self._responder, trial.tap, -1)
        return "The new picture took the old one's place."

    async def _show_new_picture(self, responder: Responder, tap: discord.Interaction, board: int) -> None:
        pictures = boards()[board]
        await responder.send(Screen(["Self-test: only you see this.", *pictures]))
        message = await tap.followup.fetch_message("@original")  # type: ignore[arg-type]  # never a cached one
        galleries = [each for each in message.components if isinstance(each, discord.MediaGalleryComponent)]
        before, self._shown = (
            self._shown,
            [item.media.url.partition("?")[0] for g in galleries for item in g.items],
        )
        expect(message.flags.ephemeral, "The message is public, so a hand would be too.")
        expect(len(self._shown) == len(pictures), "The message does not show the picture.")
        expect(not set(before) & set(self._shown), "The message still shows the old picture.")


async def _ask_for_tap(trial: Trial) -> discord.Interaction:
    control, who = control_id(VERB, new_nonce()), [trial.user] if trial.user else []

    def is_it(tap: discord.Interaction) -> bool:
        return dict(tap.data or {}).get("custom_id") == control and trial.user in (None, tap.user.id)

    tapped = asyncio.ensure_future(trial.client.wait_for("interaction", check=is_it))
    stopped = asyncio.create_task(trial.stop.wait())
    try:
        whose = f"<@{trial.user}>, this is a self-test." if trial.user else "This is a self-test."
        controls = rows([button("Tap here", control, style="primary")])
        await trial.announce(say(f"{whose} Tap within {trial.wait:g} seconds.", *controls), pinged=who)
        trial.tell(f'Press "Tap here" in #{trial.channel.name}. Waiting {trial.wait:g} seconds.')
        await asyncio.wait([tapped, stopped], timeout=trial.wait, return_when=asyncio.FIRST_COMPLETED)
        if not tapped.done():
            missed = "The member whom --user names did not tap" if trial.user else "Nobody tapped"
            raise Skipped("Interrupted." if stopped.done() else f"{missed} within {trial.wait:g} seconds.")
        return tapped.result()
    finally:
        tapped.cancel()
        stopped.cancel()
