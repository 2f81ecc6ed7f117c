"""Against computers, the panel comes back with the next turn."""

import asyncio

from bot.discord_ui.handlers import turns
from bot.discord_ui.responses import Responder
from bot.sessions.workers.computer_pool import ComputerPool


async def first_card_drawn(club):
    await club.start(1, computers=2)
    await club.slash(club.ada, "amsterdam keep", contracts="both")
    return await club.tap(club.ada, await club.slash(club.ada, "play"), "Draw from deck")


async def test_the_panel_shows_my_move_then_theirs_and_asks_for_my_next(club):
    panel = await first_card_drawn(club)
    after = await club.tap(club.ada, panel, "Draw from deck")
    assert after.id == panel.id
    assert after.text.index("**You** drew") < after.text.index("**Computer")
    assert "Waiting for" not in after.text
    assert after.picture
    assert "changed nothing" not in (await club.tap(club.ada, after, "Draw from deck")).text


async def test_slow_computers_do_not_hold_up_the_confirmation(club, monkeypatch):
    panel, shown, confirmed = await first_card_drawn(club), [], asyncio.Event()
    choose, send = ComputerPool.choose, Responder.send

    async def once_confirmed(*arguments):
        await asyncio.wait_for(confirmed.wait(), 5)
        return await choose(*arguments)

    async def recording(responder, screen, **options):
        await send(responder, screen, **options)
        labels = [
            getattr(control, "label", "")
            for part in screen.parts
            for control in getattr(part, "children", ())
        ]
        shown.append(" ".join([*(part for part in screen.parts if isinstance(part, str)), *labels]))
        confirmed.set()

    monkeypatch.setattr(turns, "_SHOW_WAITING_AFTER", 0.01)
    monkeypatch.setattr(ComputerPool, "choose", once_confirmed)
    monkeypatch.setattr(Responder, "send", recording)
    assert "Draw from deck" in (await club.tap(club.ada, panel, "Draw from deck")).buttons
    meanwhile, _ = shown
    assert "**You** drew" in meanwhile
    assert "Plan ahead" not in meanwhile


async def test_no_dm_pushes_that_panel_off_the_screen(club):
    await club.slash(club.ada, "preferences", pings="dm")
    panel = await first_card_drawn(club)
    before = len(club.dms(club.ada))
    await club.tap(club.ada, panel, "Draw from deck")
    assert len(club.dms(club.ada)) == before
    await club.wait(19 * 3600)
    assert "your time is nearly up" in club.dms(club.ada)[-1].text
