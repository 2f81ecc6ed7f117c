"""Drawing a table's pictures. Any map but the default is drawn by a worker, since it may be of any size."""

import asyncio
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import cache, partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.catalog import GAMES
from bot.games.refusal import Refused
from bot.games.variants import STANDARD
from bot.pictures.course import course_scene
from bot.pictures.drafts import FRAME
from bot.sessions.gate import Gate
from bot.sessions.model.log import Entry
from bot.sessions.model.snapshots import codec_of, default_edition
from bot.sessions.model.table import Table
from bot.sessions.play.replay import had_seat, replayed
from bot.sessions.review.model import Outlook
from bot.sessions.review.turning import turning_points
from bot.sessions.workers import heavy
from rendering.animation import animate
from rendering.palette import SLATE
from rendering.png import render
from rendering.scene import Scene, Sprite, Stamp

_THREADS = ThreadPoolExecutor(max(2, os.cpu_count() or 0), "painter")  # more would starve the event loop
_LAYING_OUT = WeakValueDictionary[bytes, asyncio.Lock]()  # by edition
_DRAWING = WeakValueDictionary[int, asyncio.Lock]()  # by server, so that one cannot occupy both workers


class Picture(NamedTuple):
    """A table as one seat sees it, or as spectators do, before it is drawn."""

    table: Table
    seat: int | None = None
    draft: object = None  # of the menu that is open


class Drawn(NamedTuple):
    png: bytes
    alt_text: str
    is_close_up: bool = False


async def draw(gate: Gate, picture: Picture) -> list[Drawn]:
    """The board, and its cards if they have a picture of their own."""
    if layout := await _layout(gate, picture.table):
        async with _DRAWING.setdefault(picture.table.guild, asyncio.Lock()):
            return await heavy.PICTURES.run(picture.table.guild, _draw, picture, layout)
    drawing = partial(copy_context().run, _draw, picture, None)
    return await asyncio.get_running_loop().run_in_executor(_THREADS, drawing)


async def chart(guild: int, course: Sequence[Outlook]) -> Drawn:
    """No part of it recurs, so it is slow to draw."""
    return await heavy.PICTURES.run(guild, _chart, course)


async def animation(
    gate: Gate, table: Table, moves: Sequence[Entry], viewer: int | None, most_bytes: int
) -> bytes:
    """With a `viewer`, their hand shows for as long as they had a seat."""
    with heavy.LONG.asking(table.guild):
        return await heavy.LONG.run(
            table.guild, _animation, table, moves, viewer, await _layout(gate, table), most_bytes
        )


async def warm_up() -> None:
    """A process's first pictures take long, so they are drawn before anyone can tap."""
    await asyncio.to_thread(opening_boards)


@cache
def opening_boards() -> list[list[Drawn]]:
    """Each game as it starts with a full table."""
    boards = []
    for key, game in GAMES.items():
        state = game.setup(
            codec_of(key, default_edition(key)).edition, game.rules.SEATS[-1], bytes(32), STANDARD
        )
        boards.append(rendered(game.scene(game.rules.view(state, 0), None)))
    return boards


def rendered(scene: Scene) -> list[Drawn]:
    return [Drawn(render(picture), picture.alt_text, picture.is_close_up) for picture in scene.pictures]


async def _layout(gate: Gate, table: Table) -> bytes | None:
    if not table.game.maps.save_layout or table.edition == default_edition(table.key):
        return None
    async with _LAYING_OUT.setdefault(table.edition, asyncio.Lock()):
        if (layout := await gate.store.layouts.get(table.edition)) is None:
            layout = await heavy.LONG.run(table.guild, lay_out, table.key, table.edition)
            with suppress(Refused):  # the picture can be drawn even if nothing can be saved
                async with gate.writing() as store:
                    await store.layouts.set(table.edition, layout, once_shipped=table.is_lesson)
        return layout


def lay_out(game: str, edition: bytes) -> bytes:
    maps = GAMES[game].maps
    return maps.save_layout(codec_of(game, edition).edition) if maps.save_layout else b""


def _load(table: Table, layout: bytes | None) -> None:
    if layout and table.game.maps.load_layout:
        table.game.maps.load_layout(table.codec.edition, layout)


def _draw(picture: Picture, layout: bytes | None) -> list[Drawn]:
    table, seat, draft = picture
    _load(table, layout)
    return rendered(table.game.scene(table.view(seat), draft))


def _chart(course: Sequence[Outlook]) -> Drawn:
    turning = [(point.first, point.last + 1) for point in turning_points(course)]
    return rendered(course_scene([each.turn for each in course], [each.scores for each in course], turning))[
        0
    ]


def _animation(
    table: Table, moves: Sequence[Entry], viewer: int | None, layout: bytes | None, most_bytes: int
) -> bytes:
    _load(table, layout)
    rules, scenes = table.game.rules, {}
    for entry, state in zip((0, *(move.number for move in moves)), replayed(table, moves), strict=True):
        if rules.turn(state) not in scenes:
            view = rules.view(state, had_seat(table, viewer, entry))
            scenes[rules.turn(state)] = table.game.scene(view, FRAME)
    return animate(_with_cards(list(scenes.values())), most_bytes)


def _with_cards(scenes: list[Scene]) -> list[Scene]:
    """A picture of cards goes under its board. All get one size, so that the board stays in place."""
    if not any(scene.cards for scene in scenes):
        return scenes
    height = max(sum(part.height for part in scene.pictures) for scene in scenes)
    width = max(height * 3 // 4, *(part.width for scene in scenes for part in scene.pictures))

    def as_one(scene: Scene) -> Scene:
        stamps = (
            Stamp(stamp.sprite, stamp.x + (width - part.width) // 2, stamp.y + top)
            for part, top in zip(scene.pictures, (0, scene.height), strict=False)
            for stamp in part.stamps
        )
        return Scene(width, height, (Stamp(Sprite((), SLATE, (width, height))), *stamps), scene.alt_text)

    return [as_one(scene) for scene in scenes]
