"""The command reference, made from the real command trees. Run this to write docs/commands.md."""

from pathlib import Path

import click
from discord import app_commands

from bot.cli.main import tablehost
from bot.discord_ui.commands import all_commands

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"


def _slash_rows():
    for top in all_commands():
        for command in top.commands if isinstance(top, app_commands.Group) else [top]:
            options = [
                f"`{option.display_name}`{'' if option.required else ' (optional)'}: {option.description}"
                + (
                    f" ({', '.join(str(choice.value) for choice in option.choices)})"
                    if option.choices
                    else ""
                )
                for option in command.parameters
            ]
            yield f"| `/{command.qualified_name}` | {command.description} | {'<br>'.join(options)} |"


def _shell_rows(group, prefix):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from _shell_rows(command, f"{prefix} {name}")
            continue
        arguments = [
            each.metavar or each.name.upper() for each in command.params if isinstance(each, click.Argument)
        ]
        options = [
            f"`{each.opts[0]}`: {each.help}" for each in command.params if isinstance(each, click.Option)
        ]
        yield f"| `{' '.join([prefix, name, *arguments])}` | {command.help} | {'<br>'.join(options)} |"


def reference():
    head = ["| Command | Does | Options |", "| --- | --- | --- |"]
    lines = ["# Commands", "", "## In Discord", "", "Every answer is private.", "", *head, *_slash_rows()]
    return "\n".join(
        [*lines, "", "## On the command line", "", *head, *_shell_rows(tablehost, "tablehost"), ""]
    )


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
