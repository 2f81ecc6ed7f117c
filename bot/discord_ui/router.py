"""From a tapped control to what it does. An id is a verb, a table's number if any, and arguments."""

from typing import Any, cast

import discord

from bot.discord_ui.context import Context, Handler
from bot.discord_ui.handlers import archive, guide, inspecting, opening, planning, seating, turns
from bot.discord_ui.handlers.mod import interventions, overview, rewinding
from bot.discord_ui.handlers.person import absence, forgetting, games
from bot.discord_ui.messages.screen import Screen
from bot.games.refusal import Refused

_HANDLERS: dict[str, Handler] = {
    "new-thread": opening.new_in_thread,
    "join": seating.join,
    "leave": seating.leave,
    "add-computer": seating.add_computer,
    "remove-computer": seating.remove_computer,
    "variant": seating.switch_variant,
    "start": seating.start,
    "cancel": seating.close_lobby,
    "resign": seating.resign,
    "end": seating.cancel,
    "resume": opening.resume,
    "rematch": opening.rematch,
    "play": turns.play,
    "pick": turns.pick,
    "plans": planning.plans,
    "plan": planning.plan,
    "unplan": planning.unplan,
    "words": inspecting.board_in_words,
    "log": inspecting.log,
    "rules": guide.rules,
    "games": games.games,
    "back": absence.back,
    "forget": forgetting.forget_me,
    "history": archive.history,
    "replay": archive.replay,
    "replay-of": archive.replay_of,
    "step": archive.step,
    "export": archive.export,
    "mod-list": overview.list_games,
    "mod-game": overview.show_game,
    "mod-audit": overview.audit,
    "mod-pause": interventions.pause,
    "mod-resume": interventions.resume,
    "mod-nudge": interventions.nudge,
    "mod-extend": interventions.extend,
    "mod-skip": interventions.skip,
    "mod-end": interventions.end,
    "mod-move": interventions.move,
    "mod-rewind-to": rewinding.ask_to_rewind,
    "mod-rewind": rewinding.rewind,
}


async def route(interaction: discord.Interaction) -> None:
    data = cast(dict[str, Any], interaction.data)
    verb, _, rest = data["custom_id"].partition(":")
    table, *arguments = rest.split(":")
    await Context(interaction, table or None).answer(
        _HANDLERS.get(verb, outdated), *arguments, *data.get("values", ())
    )


async def outdated(context: Context, *arguments: str) -> Screen:
    raise Refused("That is from another version of the bot, and did nothing. Try `/play` or `/help`.")
