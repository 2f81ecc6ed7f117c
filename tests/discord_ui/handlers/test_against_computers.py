"""Against computers, the panel comes back with the next turn."""

import asyncio
from types import SimpleNamespace

from bot.discord_ui.handlers import turns
from bot.discord_ui.responses import Responder
from bot.pictures.marks import MARKS
from tests.discord_ui.players import plan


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
    panel, shown, send = await first_card_drawn(club), [], Responder.send

    async def recording(responder, screen, **options):
        await send(responder, screen, **options)
        labels = [
            getattr(control, "label", "")
            for part in screen.parts
            for control in getattr(part, "children", ())
        ]
        shown.append(" ".join([*(part for part in screen.parts if isinstance(part, str)), *labels]))

    async def wait(futures, **limit):
        """The short wait runs out. The simulator would let no timer fire while a computer is thinking."""
        if shown:
            await asyncio.wait(futures, **limit)

    monkeypatch.setattr(turns, "asyncio", SimpleNamespace(wait=wait))
    monkeypatch.setattr(Responder, "send", recording)
    assert "Draw from deck" in (await club.tap(club.ada, panel, "Draw from deck")).buttons
    meanwhile = shown[0]
    assert "**You** drew" in meanwhile
    assert "Waiting for" in meanwhile
    assert "Plan ahead" not in meanwhile


async def test_no_dm_pushes_that_panel_off_the_screen(club):
    await club.slash(club.ada, "preferences", pings="dm")
    panel = await first_card_drawn(club)
    before = len(club.dms(club.ada))
    await club.tap(club.ada, panel, "Draw from deck")
    assert len(club.dms(club.ada)) == before
    await club.wait(19 * 3600)
    assert "your time is nearly up" in club.dms(club.ada)[-1].text


async def test_a_dm_comes_if_that_panel_never_arrived(club):
    await club.slash(club.ada, "preferences", pings="dm")
    panel = await first_card_drawn(club)
    before = len(club.dms(club.ada))
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await club.emit(club.tapping(club.ada, panel, "Draw from deck"))
    assert len(club.dms(club.ada)) == before + 1


async def test_that_panel_leads_on_to_another_game_too(club):
    await first_card_drawn(club)
    club.channel = club.guild.create_text_channel("second")
    after = await club.tap(club.ada, await first_card_drawn(club), "Draw from deck")
    assert ":1:" in (await club.tap(club.ada, after, "Next game (1 waiting)")).button("Draw from deck")


async def test_the_panel_does_not_wait_for_a_rivals_plan_and_so_does_not_betray_it(club, pair):
    first, second = pair
    await plan(club, second, "Draw from the deck", "Save for my")
    await club.slash(first, "amsterdam draw", card="deck")
    after = await club.slash(first, "amsterdam draw", card="deck")
    assert f"Waiting for {MARKS[1].emoji} **{second.name}**" in after.text
    assert "Plan ahead" in after.buttons
    assert not after.picture
