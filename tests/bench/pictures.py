"""A board, from view to bytes, beside Pillow's default save of the same picture."""

import time
from io import BytesIO
from statistics import median

from bot.catalog import GAMES
from rendering.png import compose, render
from tests.games.walks import walk


def cpu_ms(work, *arguments):
    started = time.process_time()
    result = work(*arguments)
    return (time.process_time() - started) * 1000, result


def boards():
    """Every position of a new game, after one other game has warmed the caches. The ratio is of means."""
    yield "| Game | Seats | Picture | Early ms | Late ms | Of a default save | Largest KB |"
    yield "| --- | --- | --- | --- | --- | --- | --- |"
    for key, game in GAMES.items():
        for seats in (game.rules.SEATS[0], game.rules.SEATS[-1]):
            for private in (False, True):
                for number in (900, 901):
                    ours, theirs, sizes = [], [], []
                    for step, (state, seat, _) in enumerate(
                        walk(key, seats, number, game.opponents["normal"])
                    ):
                        view = game.rules.view(state, seat if private else None)
                        spent, picture = cpu_ms(
                            lambda scene, view: render(scene(view, None)), game.scene, view
                        )
                        ours.append(spent)
                        sizes.append(len(picture))
                        if number == 901 and step % 10 == 0:
                            image = compose(game.scene(view, None)).convert("RGB")
                            theirs.append(cpu_ms(image.save, BytesIO(), "PNG")[0])
                third = len(ours) // 3
                yield (
                    f"| {key} | {seats} | {'private' if private else 'public'} | {median(ours[:third]):.1f} "
                    f"| {median(ours[-third:]):.1f} | {sum(ours) / len(ours) / median(theirs):.2f} "
                    f"| {max(sizes) / 1000:.0f} |"
                )
