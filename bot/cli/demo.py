"""The real bot on a simulated Discord, in a local browser page."""

import asyncio
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import simcord

from bot.catalog import GAMES
from bot.cli.demo_page import DemoPage, never_wait_for_timers
from bot.discord_ui.client import Tablehost
from bot.discord_ui.messages.controls import rows
from bot.discord_ui.messages.learning import learn_button
from bot.discord_ui.messages.screen import say
from bot.discord_ui.permissions import MODERATOR
from bot.games.refusal import Refused

_VIEWERS = ("Guest", "Second", "Third", "Fourth", "Fifth")
_USUAL_TABLE = 3
_SLOWEST_STEP = 60  # seconds; the first picture takes a while on a slow machine


async def serve(game: str, people: int, *, by_dm: bool, open_browser: bool) -> None:
    most = GAMES[game].rules.SEATS[-1]
    if people > most:
        raise Refused(f"{GAMES[game].title} seats at most {most}.")
    with TemporaryDirectory() as folder:
        bot = Tablehost(Path(folder) / "demo.db", shard_count=1)
        try:
            async with simcord.run(bot, settle_timeout=_SLOWEST_STEP) as env:
                never_wait_for_timers(env)
                env.backend.bot_user.name = "Tablehost"
                guild = env.create_guild("Tablehost demo")
                channel = guild.create_text_channel("board-games")
                viewers = [guild.add_member(env.create_user(name)) for name in _VIEWERS[:most]]
                moderator = guild.create_role("Moderator", permissions=MODERATOR)
                viewers.append(guild.add_member(env.create_user("Moderator"), roles=[moderator]))
                for person in viewers[:people] if by_dm else ():
                    await person.slash(channel, "preferences", pings="dm")
                await _offer_lessons(env, bot, channel)
                await _set_table(channel, game, viewers[:people], computers=_USUAL_TABLE - people)
                async with (preview := DemoPage(env, channel, viewers, in_dms=by_dm)):
                    click.echo(preview.url)
                    click.echo("Press Play under the board. Nothing is kept; Ctrl+C ends the demo.")
                    click.echo("New to the game? Press Learn to play on your panel, or type /learn.")
                    click.echo('Other seats, threads and DMs are in the list "Viewing as".')
                    if open_browser:
                        await asyncio.to_thread(webbrowser.open, preview.url)
                    await preview.keep_time()
        finally:
            await bot.close_storage()


async def _offer_lessons(env: simcord.Env, bot: Tablehost, channel: simcord.ChannelHandle) -> None:
    buttons = [learn_button(key, f"Learn {game.title}") for key, game in GAMES.items()]
    with env._bot_scope():
        await bot.announce(
            channel.id, say("New to these games? Learn one by playing it.", *rows(buttons)), "lessons"
        )


async def _set_table(
    channel: simcord.ChannelHandle, game: str, people: list[simcord.MemberActor], computers: int
) -> None:
    host, *guests = people
    await host.slash(channel, "game new", game=game)
    lobby = channel.history()[-1]
    for guest in guests:
        await guest.click(lobby, label="Join")
    for _ in range(computers):
        await host.click(lobby, label="Add computer")
    await host.click(lobby, label="Start")
