"""Makes docs/pictures. With a folder named, it also saves every kind of screen there, to review."""

import asyncio
import sys
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.catalog import GAMES
from bot.games.amsterdam.content.shipped import shipped_maps
from bot.sessions.play import lobby
from rendering.png import render
from tests.club import open_club
from tests.discord_ui.players import play_out
from tests.games.walks import walk
from tests.screens import DESKTOP, PHONE, screenshot, side_by_side

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"


def boards():
    for key, seats, turn in (("amsterdam", 4, 34), ("tramways", 2, 38)):
        game = GAMES[key]
        state = next(
            state for state, _, _ in walk(key, seats, 3, game.opponents["normal"]) if state.turn >= turn
        )
        (PICTURES / f"{key}.png").write_bytes(render(game.scene(game.rules.view(state, None), None)))
    game = GAMES["amsterdam"]
    board = game.content.open_edition(game.maps.pack(shipped_maps()["Zuiderzee"]))
    (PICTURES / "zuiderzee.png").write_bytes(render(game.maps.report(board)[1]))


async def screens(club, game, width):
    """By name: a lobby, a post, a panel, a confirmation, a moderator's list and a final score."""
    club.channel, shots = club.guild.create_text_channel(game), {}

    async def shoot(name, viewer, back=1):
        shots[name] = (await screenshot(club, viewer, width, last=back))[0]

    await club.slash(club.ada, "game new", game=game)
    await club.slash(club.bo, "game join")
    if game == "amsterdam":
        await club.slash(club.ada, "game add-computer")
    await shoot("lobby", club.ed, back=len(club.posts()))  # the host's ping follows it
    await club.slash(club.ada, "game start")

    def worth_showing(table):
        action = table.game.opponents["normal"](table.view(table.to_act[0]), Random(0))
        return type(action).__name__ in ("Claim", "Build")

    await play_out(club, until=lambda table: table.state.turn > 18)
    while not worth_showing(table := await club.table()):
        await play_out(club, until=lambda later, turn=table.state.turn: later.state.turn > turn)
    (mover,) = await club.awaited()
    await shoot("post", club.ed)
    panel = await club.slash(mover, "play")
    await shoot("panel", mover)
    panel = await club.tap(mover, panel, "Build rails") if game == "tramways" else panel
    while not any(label.startswith(("Pay", "Confirm")) for label in panel.buttons):
        panel = await club.choose(mover, panel, panel.options[0][1]["label"])
    await shoot("confirmation", mover)
    await club.slash(club.mod, "mod list")
    await shoot("list", club.mod)
    await play_out(club)
    await shoot("score", club.ed)
    return shots


async def main(review):
    lobby.new_seed = lambda: sha256(b"gallery").digest()
    with TemporaryDirectory() as folder:
        async with open_club(Path(folder) / "gallery.db") as club:
            club.env.backend.bot_user.name = "Tablehost"
            phone = {game: await screens(club, game, PHONE) for game in GAMES}
            best = [
                phone["amsterdam"]["post"],
                phone["amsterdam"]["panel"],
                phone["tramways"]["confirmation"],
            ]
            side_by_side(best).quantize().save(PICTURES / "phone.png", optimize=True)
            for game in GAMES if review else ():
                side_by_side(list(phone[game].values())).save(review / f"{game}-phone.png")
                side_by_side(list((await screens(club, game, DESKTOP)).values())).save(
                    review / f"{game}-desktop.png"
                )


if __name__ == "__main__":
    boards()
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else None))
