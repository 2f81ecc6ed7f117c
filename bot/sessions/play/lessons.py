"""Beginning a lesson, moving in it, and letting it lapse."""

from bot.catalog import GAMES, Action
from bot.sessions.gate import Gate
from bot.sessions.model.lesson import KEPT_FOR, Lesson
from bot.sessions.model.snapshots import default_edition, encode
from bot.sessions.play import teaching
from bot.sessions.play.moves import Stale
from bot.sessions.store.timers import Timer
from bot.sessions.workers import heavy


async def begin(gate: Gate, server: int, user: int, game: str, instead_of: Lesson | None) -> Lesson:
    """If a repeated tap has begun one meanwhile, that is the one."""
    edition = default_edition(game)
    progress = await heavy.SHORT.run(
        server, teaching.first_progress, game, edition, GAMES[game].syllabus.deal
    )
    async with gate.writing(timers=True) as store:
        if (current := await store.lessons.of_game(user, game)) and current != instead_of:
            return current
        await store.timers.set(Timer.LESSONS, 0, gate.clock() + KEPT_FOR, keep_earlier=True)
        return await store.lessons.begin(user, game, edition, progress)


async def move(gate: Gate, server: int, user: int, seen: Lesson, action: Action) -> Lesson:
    """The rival answers in the same transaction, so a stored lesson always awaits its learner."""
    later = await heavy.SHORT.run(server, teaching.after_move, seen, encode(action))
    async with gate.writing() as store:
        if await store.lessons.get(user, seen.number) != seen:
            raise Stale
        await store.lessons.update(later)
    return later


async def drop_lapsed(gate: Gate, _: int) -> None:
    async with gate.writing() as store:
        if (due := await store.lessons.drop_lapsed()) is None:
            await store.timers.drop(Timer.LESSONS, 0)
        else:
            await store.timers.postpone(Timer.LESSONS, 0, due)
