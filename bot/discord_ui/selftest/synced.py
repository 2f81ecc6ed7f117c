"""Comparing the commands that Discord has with this version's. Nothing is synced."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from discord.http import Route

from bot.discord_ui.client import Tablehost
from bot.discord_ui.commands.translator import Descriptions
from bot.discord_ui.selftest.trial import Trial, expect

_VALUES: tuple[str, ...] = (
    "name",
    "type",
    "description",
    "description_localizations",
    "required",
    "autocomplete",
    "default_member_permissions",
)
_VALUES += ("min_value", "max_value", "min_length", "max_length")


async def commands(trial: Trial) -> str:
    tree = Tablehost(Path()).tree  # it never logs in, and so opens no database
    translator = Descriptions()
    ours = {
        command.name: _essence(await command.get_translated_payload(tree, translator))
        for command in tree.get_commands()
    }
    route = Route(
        "GET", "/applications/{application_id}/commands", application_id=trial.client.application_id
    )
    stored = await trial.client.http.request(route, params={"with_localizations": "true"})
    theirs = {command["name"]: _essence(command) for command in stored}
    differing = sorted(f"/{name}" for name in {*ours, *theirs} if ours.get(name) != theirs.get(name))
    expect(stored, "Discord has none. `tablehost run` registers them.")
    expect(not differing, f"Not as in this version: {' '.join(differing)}. Restart `tablehost run`.")
    return f"All {len(ours)} are as in this version, with their contexts and install types."


def _essence(command: Mapping[str, Any]) -> object:
    """Discord adds ids, and leaves out what is false or empty."""
    return (
        [command.get(key) or None for key in _VALUES],
        [sorted(command.get(key) or ()) for key in ("contexts", "integration_types", "channel_types")],
        [
            (choice["value"], choice.get("name_localizations") or None)
            for choice in command.get("choices", ())
        ],
        [_essence(option) for option in command.get("options", ())],
    )
