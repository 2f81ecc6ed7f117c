"""`/help`."""

from bot.catalog import GAMES
from bot.discord_ui.context import Context
from bot.discord_ui.messages.screen import Screen, say
from bot.i18n import Template
from bot.i18n.formats import labelled, lines

_HELP = Template(
    "**Start**: `/learn` teaches a game. `/game find` gets you a table. "
    "`/game new` opens your own, and `/game invite` holds a seat. "
    "`/tournament` runs a cup.\n"
    "**Play**: when you are pinged, press **Play** or use `/play`. Only you see the panel, "
    "and every move is saved. `/hint` suggests one.\n"
    "**Look**: `/hand`, `/board`, `/log`, `/card` and `/rules` answer privately.\n"
    "**Across days**: `/games` lists what waits on you. `/plan` moves ahead, `/undo` takes back, "
    "and `/away` lends your seats to a computer. "
    "`/preferences` sets your language, quiet hours, DMs, and boards in words.\n"
    "**Leave**: `/game leave` in a lobby, `/game resign` later. `/game vote-out` replaces an absentee.\n"
    "**Afterwards**: `/game review`, `/game history`, `/stats` and `/leaderboard`. "
    "`/forget-me` erases you. Moderators have `/mod`.\n"
    "**Type your moves**, if you prefer:"
)


async def show_help(context: Context) -> Screen:
    moves = [
        labelled(
            f"- {game.title}", f"`/{key}` " + ", ".join(f"`{each.name}`" for each in game.menus.COMMANDS)
        )
        for key, game in GAMES.items()
    ]
    return say(lines("## Tablehost", _HELP(), *moves))
