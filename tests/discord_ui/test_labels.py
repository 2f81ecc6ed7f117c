"""A phone cuts a button's label short after about 34 characters."""

import ast
from pathlib import Path

from discord import app_commands

import bot.discord_ui
from tests.discord_ui.players import play_out

LONGEST = 34


def test_no_label_written_at_a_button_is_long():
    labels = [
        message.args[0].value
        for path in Path(bot.discord_ui.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("button", "control") and call.args
        for message in ast.walk(call.args[0])
        if isinstance(message, ast.Call) and ast.unparse(message.func) in ("tr", "ntr")
    ]
    assert len(labels) > 20
    assert [label for label in labels if len(label) > LONGEST] == []


async def test_no_label_that_a_command_or_a_post_shows_is_long(club):
    commands = [each for each in club.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    final = ("game cancel", "game leave", "game start", "mod pause", "game new")
    names = [c.qualified_name for c in commands if not any(each.required for each in c.parameters)]
    labels = set()

    async def try_all():
        for name in (name for name in names if name not in final):
            for who in (club.ada, club.mod):
                club.env.bot.throttle.refill(who.id)
                labels.update((await club.slash(who, name)).buttons)
            await club.wait(5)
        labels.update(club.post().buttons)
        labels.update(
            (await club.use(club.mod, await club.slash(club.mod, "mod list"), "mod-game:1")).buttons
        )

    await club.slash(club.ada, "game new", game="amsterdam")
    await try_all()
    await club.slash(club.ada, "game start")
    await try_all()
    await play_out(club)
    await try_all()
    labels.update((await club.slash(club.ada, "game replay", turn=3)).buttons)
    labels.update(label for post in club.posts() for label in post.buttons)
    assert {"Join", "Play", "Details", "Rematch"} <= labels
    assert [label for label in labels if len(label) > LONGEST] == []
