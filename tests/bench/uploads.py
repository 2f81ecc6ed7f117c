"""The bytes that a turn of Amsterdam uploads, through the real bot: its panels, and the post after it."""

from collections import defaultdict
from hashlib import sha256
from random import Random
from statistics import mean
from unittest.mock import patch

from bot.games.amsterdam.menus.turn import CONTRACTS, card_key, lane_key
from bot.games.amsterdam.model.actions import Claim, DrawCard, Keep
from tests.club import open_club


def first_pick(table):
    """The key of the option with which `normal` would begin its move, and the kind of turn."""
    view = table.view(table.to_act[0])
    match table.game.opponents["normal"](view, Random(0)):
        case DrawCard(card):
            return card_key(card), "drawing"
        case Claim(lane):
            return lane_key(view.board.lanes[lane]), "claiming"
        case Keep():
            return "both", "contracts"
    return CONTRACTS, "contracts"


async def pick(club, who, panel, key):
    for control, option in panel.options:
        if option["value"] == key:
            return await club.use(who, panel, control, key)
    (control,) = (control for control in panel.buttons.values() if control.endswith(key))
    return await club.use(who, panel, control)


async def take_turn(club):
    """Play on the post, and then the panel's controls. Returns the kind of turn."""
    table, (who,) = await club.table(), await club.awaited()
    panel, turn, kinds = await club.tap(who, club.post(), "Play"), table.state.turn, []
    while table.to_act and table.state.turn == turn:
        key, kind = first_pick(table)
        kinds.append(kind)
        panel = await pick(club, who, panel, key)
        if confirm := [label for label in panel.buttons if "Back" in panel.buttons and label != "Back"]:
            panel = await club.tap(who, panel, confirm[0])
        table = await club.table()
    return kinds[0]


async def bytes_by_turn(club, seats):
    """By kind of turn, over a whole game."""
    for person in await club.start(seats):
        await club.slash(person, "amsterdam keep", contracts="both")
    files, turns = club.env.backend.cdn._blobs, defaultdict(list)
    while (await club.table()).to_act:
        earlier = len(files)
        kind = await take_turn(club)
        turns[kind].append(sum(map(len, list(files.values())[earlier:])))
    return turns


async def uploads(folder):
    yield "| Seats | Turns | Drawing KB | Claiming KB | Any turn KB | Largest KB |"
    yield "| --- " * 6 + "|"
    for seats in (2, 4):
        games = []
        for deal in range(3):
            with patch("bot.sessions.play.lobby.new_seed", sha256(b"%d" % deal).digest):
                async with open_club(folder / f"{seats}-{deal}.db") as club:
                    games.append(await bytes_by_turn(club, seats))
        drawing, claiming = ([n for game in games for n in game[kind]] for kind in ("drawing", "claiming"))
        every = [size for game in games for sizes in game.values() for size in sizes]
        figures = (f"{size / 1000:.0f}" for size in (mean(drawing), mean(claiming), mean(every), max(every)))
        yield f"| {seats} | {len(every)} | {' | '.join(figures)} |"
