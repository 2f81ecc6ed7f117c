"""Discord's limits on commands, which simcord does not check."""

import re

from bot.discord_ui.messages.screen import Screen, build


def parts(command):
    yield command
    for option in command.get("options", []):
        yield from parts(option)


async def test_commands_are_within_discords_limits(club):
    tree = club.env.bot.tree
    for command in (part for top in tree.get_commands() for part in parts(top.to_dict(tree))):
        assert re.fullmatch(r"[a-z0-9_-]{1,32}", command["name"])
        assert 1 < len(command["description"]) <= 100
        assert len(command.get("options", [])) <= 25
        assert len(command.get("choices", [])) <= 25


async def test_too_much_text_is_cut_from_the_longest_part():
    view, _ = build(Screen(["top", "\n".join(["🌈 a line of text"] * 600), "foot"]))
    top, middle, foot = (item.content for item in view.children if hasattr(item, "content"))
    assert (top, foot) == ("top", "foot")
    assert 3000 < len(middle.encode("utf-16-le")) // 2 <= 4000 - 7
    assert middle.endswith("text\n-# … and more than fits here")


async def test_no_view_stays_in_memory(club, pair):
    await club.slash(pair[0], "play")
    assert not club.env.bot._connection._view_store._views


async def test_commands_are_installed_on_servers_only_and_personal_ones_work_in_a_dm(club):
    tree = club.env.bot.tree
    commands = {command.name: command.to_dict(tree) for command in tree.get_commands()}
    assert all(command["integration_types"] == [0] for command in commands.values())
    contexts = {name: command["contexts"] for name, command in commands.items()}
    assert all(contexts[name] == [0, 1] for name in ("play", "games", "away", "preferences", "help"))
    assert all(contexts[name] == [0] for name in ("game", "mod", "board", "stats", "amsterdam"))
