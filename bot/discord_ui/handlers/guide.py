"""`/help` and `/rules`."""

import discord

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.messages.controls import control_id, dropdown
from bot.discord_ui.messages.screen import Screen, say
from bot.games.reader.spelling import named
from bot.games.refusal import Refused
from bot.i18n import translated
from bot.i18n.formats import either

_HELP = """\
## Tablehost
**Start**: `/game new` opens a lobby in this channel. Friends press **Join**, the host can add computers, \
and the host presses **Start**.
**Play**: when you are pinged, press **Play** or use `/play`. Only you see the panel that opens. \
Every move is saved at once, so you can come back days later.
**Look**: `/hand`, `/board`, `/log` and `/rules` answer privately.
**Across days**: `/games` lists what waits on you. `/plan` makes moves ahead, `/undo` takes one back, and \
`/away` lends your seats to a computer. `/preferences` sets quiet hours, DMs, and boards in words.
**Leave**: `/game leave` in a lobby. Later, `/game resign` hands your seat to a computer.
**Afterwards**: `/game history`, `/stats` and `/leaderboard`. `/forget-me` erases you. Moderators have `/mod`.
**Type your moves**, if you prefer:
"""


async def show_help(context: Context) -> Screen:
    moves = [
        f"- {game.title}: `/{key}` {', '.join(f'`{command.name}`' for command in game.menus.COMMANDS)}"
        for key, game in GAMES.items()
    ]
    return say(_HELP + "\n".join(moves))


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
    titles = list(topics(game))
    found = named(topic, titles) if topic else titles[:1]
    if len(found) > 1:
        raise Refused(f"That could mean {either(found)}. Which?")
    if not found:
        raise Refused(f"There is no such topic. Choose from {either(titles)}.")
    others = dropdown(
        "More rules…", control_id("rules", "", game), (discord.SelectOption(label=t) for t in titles)
    )
    return say(f"### {GAMES[game].title} · {found[0]}\n{topics(game)[found[0]]}", others)
