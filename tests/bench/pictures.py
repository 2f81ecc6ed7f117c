"""A board, from view to bytes, beside two of Pillow's ways to save the same picture."""

import time
from io import BytesIO
from statistics import median

from bot.catalog import GAMES
from rendering.png import _COMPACT_LEVEL, _QUICK_LEVEL, _deflated, compose, render
from tests.games.walks import walk


def cpu_ms(work, *arguments):
    started = time.process_time()
    result = work(*arguments)
    return (time.process_time() - started) * 1000, result


def draw(game, view):
    return b"".join(map(render, game.scene(view, None).pictures))


def palette_save(game, view):
    """The fair yardstick: the same pixels, palette and level of compression, through Pillow's writer."""
    for scene in game.scene(view, None).pictures:
        compose(scene).save(
            BytesIO(), "PNG", compress_level=_COMPACT_LEVEL if scene.compact else _QUICK_LEVEL
        )


def boards():
    """Every position of a new game, after one other game has warmed the caches. The ratio is of means.

    A picture of cards counts with its board.
    """
    yield (
        "| Game | Seats | Picture | Early ms | Late ms | Of a default save | No band reused "
        "| Of a palette save | No band reused | Largest KB |"
    )
    yield "| --- " * 10 + "|"
    for key, game in GAMES.items():
        for seats in (game.rules.SEATS[0], game.rules.SEATS[-1]):
            for private in (False, True):
                for number in (900, 901):
                    ours, sampled, sizes = [], [], []
                    for step, (state, seat, _) in enumerate(
                        walk(key, seats, number, game.opponents["normal"])
                    ):
                        view = game.rules.view(state, seat if private else None)
                        spent, picture = cpu_ms(draw, game, view)
                        ours.append(spent)
                        sizes.append(len(picture))
                        if number == 901 and step % 10 == 0:
                            sampled.append(view)
                theirs, fair, afresh = [], [], []
                for view in sampled:
                    _deflated.cache_clear()
                    afresh.append(cpu_ms(draw, game, view)[0])
                    fair.append(cpu_ms(palette_save, game, view)[0])
                    images = [compose(scene).convert("RGB") for scene in game.scene(view, None).pictures]
                    theirs.append(sum(cpu_ms(image.save, BytesIO(), "PNG")[0] for image in images))
                third = len(ours) // 3
                yield (
                    f"| {key} | {seats} | {'private' if private else 'public'} | {median(ours[:third]):.1f} "
                    f"| {median(ours[-third:]):.1f} | {sum(ours) / len(ours) / median(theirs):.2f} "
                    f"| {median(afresh) / median(theirs):.2f} | {sum(ours) / len(ours) / median(fair):.2f} "
                    f"| {median(afresh) / median(fair):.2f} | {max(sizes) / 1000:.0f} |"
                )
