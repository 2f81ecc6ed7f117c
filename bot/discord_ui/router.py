"""From a tapped control to what it does. An id is a verb, a table's number if any, and arguments."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

import discord

from bot.discord_ui.context import Context, Reach
from bot.discord_ui.handlers import (
    archive,
    details,
    finding,
    hints,
    inspecting,
    learning,
    opening,
    planning,
    reviewing,
    rules,
    seating,
    sharing,
    turns,
    voting,
)
from bot.discord_ui.handlers.mod import bars, interventions, overview, rewinding
from bot.discord_ui.handlers.person import absence, forgetting, games
from bot.discord_ui.handlers.tournaments import tapped
from bot.discord_ui.messages.era import unstamped
from bot.discord_ui.messages.menu_controls import read_step
from bot.discord_ui.messages.screen import Screen
from bot.games.refusal import Refused
from bot.i18n import tr

Handler = Callable[[Context], Awaitable[Screen]]

_HANDLERS: dict[str, Handler] = {
    "join": seating.join,
    "leave": seating.leave,
    "decline": seating.decline,
    "add-computer": seating.add_computer,
    "remove-computer": seating.remove_computer,
    "start": seating.start,
    "cancel": seating.close_lobby,
    "resign": seating.resign,
    "end": seating.cancel,
    "resume": opening.resume,
    "play": turns.play,
    "hint": hints.hint,
    "whole": inspecting.whole_map,
    "plans": planning.plans,
    "unplan": planning.unplan,
    "back": absence.back,
    "forget": forgetting.forget_me,
    "review": reviewing.overview,
    "export": archive.export,
    "mod-game": overview.show_game,
    "mod-pause": interventions.pause,
    "mod-resume": interventions.resume,
    "mod-nudge": interventions.nudge,
    "mod-extend": interventions.extend,
    "mod-move": interventions.move,
}
# These read the control's arguments, which end with what was chosen from a list.
_WITH_ARGUMENTS: dict[str, Callable[[Context, list[str]], Awaitable[Screen]]] = {
    "new-thread": lambda context, given: opening.new_in_thread(context, *given),
    "learn": lambda context, given: learning.learn(context, *given),
    "practise": lambda context, given: opening.against_computer(context, given[0]),
    "find": lambda context, given: finding.turn_page(context, *given),
    "variant": lambda context, given: seating.switch_variant(context, given[0]),
    "rematch": lambda context, given: opening.rematch(context, thread=bool(given)),
    "pick": lambda context, given: turns.pick(context, *read_step(given)),
    "plan": lambda context, given: planning.pick(context, *read_step(given)),
    "vote-out": lambda context, given: voting.vote(context, int(given[0])),
    "wait-for": lambda context, given: voting.vote(context, int(given[0]), remove=False),
    "cup": tapped,
    "info": details.details,
    "words": lambda context, given: inspecting.board_in_words(context, int(given[0])),
    "log": lambda context, given: inspecting.log(context, int(given[0])),
    "rules": lambda context, given: rules.rules(context, given[0], given[1]),
    "rule": rules.from_menu,
    "games": lambda context, given: games.games(context, int(given[0])),
    "next": lambda context, given: games.next_game(context, besides=int(given[0])),
    "history": lambda context, given: archive.history(context, int(given[0])),
    "replay-of": lambda context, given: archive.replay(context, given[0]),
    "step": lambda context, given: archive.step(context, int(given[1]), own=given[2:] == ["1"]),
    "replay": lambda context, given: archive.replay(context, own=given == ["1"]),
    "mistake": lambda context, given: reviewing.mistake(context, int(given[0]), marked=given[1] == "1"),
    "position": lambda context, given: reviewing.details(context, int(given[0]), int(given[1])),
    "try": lambda context, given: reviewing.try_again(context, *read_step(given)),
    "share": lambda context, given: sharing.share(context, *given),
    "mod-bars": lambda context, given: bars.list_bars(context, int(given[0])),
    "mod-list": lambda context, given: overview.list_games(context, int(given[0])),
    "mod-audit": lambda context, given: overview.audit(context, int(given[0])),
    "mod-skip": lambda context, given: interventions.skip(context, entries=int(given[0])),
    "mod-end": lambda context, given: interventions.end(context, given[0] == "score" if given else None),
    "mod-rewind-to": lambda context, given: rewinding.ask(context, int(given[0]) if given else None),
    "mod-rewind": lambda context, given: rewinding.rewind(context, int(given[0]), int(given[1])),
}
# What a player can tap in a DM, or in another channel.
_REACH = dict.fromkeys(("play", "back", "vote-out", "wait-for"), Reach.ANYWHERE) | dict.fromkeys(
    ("pick", "hint", "plan", "plans", "unplan", "info", "rule", "words", "log", "replay", "step", "export"),
    Reach.ANYWHERE_AS_BEFORE,
)
_REACH |= dict.fromkeys(("whole", "review", "mistake", "position", "try"), Reach.ANYWHERE_AS_BEFORE)
# These touch no game, so they still work after a restore. Any other may mean a state that was lost.
_OUTLAST_A_RESTORE = {
    *("words", "log", "rules", "games", "next", "history", "replay", "replay-of", "step", "export"),
    *("find", "rematch", "mod-game", "mod-list", "mod-audit", "mod-bars"),
    *("whole", "review", "mistake", "position", "learn"),
}
_ON_THE_PANEL = ("play", "pick", "hint", "plan", "plans", "unplan", "info", "rule")


async def route(interaction: discord.Interaction) -> None:
    data = cast(dict[str, Any], interaction.data)
    head, _, rest = data["custom_id"].partition(":")
    verb, current = unstamped(head)
    if verb == "selftest":  # `tablehost selftest` answers its own, while this bot may be running too
        return
    table, *arguments = rest.split(":")
    context = Context(interaction, table or None, _REACH.get(verb, Reach.SERVER))
    if not current and verb not in _OUTLAST_A_RESTORE:
        await context.answer(_from_before_restore, verb)
    elif verb in _WITH_ARGUMENTS:
        await context.answer(_WITH_ARGUMENTS[verb], [*arguments, *data.get("values", ())])
    else:
        await context.answer(_HANDLERS.get(verb, outdated))


async def _from_before_restore(context: Context, verb: str) -> Screen:
    notice = tr("That is from before the bot was restored from a backup, so it changed nothing.")
    if context.named_table and not await context.find_table():
        raise Refused(" ".join([notice, tr("Games opened after that backup are lost.")]))
    if verb in _ON_THE_PANEL:
        return await turns.play(context, "" if verb == "play" else f"⚠️ {notice}")
    raise Refused(" ".join([notice, tr("Use the newest post, or the command again.")]))


async def outdated(context: Context) -> Screen:
    raise Refused(tr("That is from another version of the bot, and did nothing. Try `/play` or `/help`."))
