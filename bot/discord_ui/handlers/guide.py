"""`/help` and `/rules`."""

import discord

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.messages.controls import control_id, dropdown
from bot.discord_ui.messages.screen import Screen, say
from bot.games.reader.spelling import named
from bot.games.refusal import Refused
from bot.i18n import Template, tr, translated
from bot.i18n.formats import either, lines

_ABOUT_THE_PICTURE = "The picture"  # the topic that text mode does not offer
_HELP = Template(
    "**Start**: `/game find` gets you a table. `/game new` opens your own, and `/game invite` holds a seat. "
    "`/tournament` runs a cup.\n"
    "**Play**: when you are pinged, press **Play** or use `/play`. Only you see the panel, "
    "and every move is saved.\n"
    "**Look**: `/hand`, `/board`, `/log`, `/card` and `/rules` answer privately.\n"
    "**Across days**: `/games` lists what waits on you. `/plan` moves ahead, `/undo` takes back, "
    "and `/away` lends your seats to a computer. `/preferences` sets quiet hours, DMs, and boards in words.\n"
    "**Leave**: `/game leave` in a lobby, `/game resign` later. `/game vote-out` replaces an absentee.\n"
    "**Afterwards**: `/game history`, `/stats` and `/leaderboard`. `/forget-me` erases you. "
    "Moderators have `/mod`.\n"
    "**Type your moves**, if you prefer:"
)


async def show_help(context: Context) -> Screen:
    moves = [
        f"- {game.title}: `/{key}` {', '.join(f'`{command.name}`' for command in game.menus.COMMANDS)}"
        for key, game in GAMES.items()
    ]
    return say(lines("## Tablehost", _HELP(), *moves))


def sections(game: str) -> list[tuple[str, str]]:
    parts = (section.partition("\n") for section in GAMES[game].text.RULEBOOK.split("\n## ")[1:])
    return [(title, text.strip()) for title, _, text in parts]


def topics(game: str) -> dict[str, str]:
    return {translated(title): translated(text) for title, text in sections(game)}


async def game_here(context: Context) -> str:
    table = await context.find_table()
    return table.key if table else next(iter(GAMES))


async def rules(context: Context, game: str | None = None, topic: str | None = None) -> Screen:
    game = game or await game_here(context)
    texts, keys = topics(game), [title for title, _ in sections(game)]
    found = [translated(topic or keys[0])] if topic in (None, *keys) else named(topic or "", list(texts))
    if len(found) > 1:
        raise Refused(tr("That could mean {choices}. Which?", choices=either(found)))
    if not found:
        raise Refused(tr("There is no such topic. Choose from {topics}.", topics=either(list(texts))))
    if (await context.store.people.preferences(context.member.id)).text:
        keys = [key for key in keys if key != _ABOUT_THE_PICTURE]
    choices = (discord.SelectOption(label=translated(key), value=key) for key in keys)
    others = dropdown(tr("More rules…"), control_id("rules", "", game), choices)
    return say(f"### {GAMES[game].title} · {found[0]}\n{texts[found[0]]}", others)
