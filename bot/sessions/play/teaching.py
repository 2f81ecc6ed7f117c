"""How a lesson goes on. It is played by the moves of any table, and nothing here is stored."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.shuffle import number
from bot.lessons.teaching import Idea
from bot.sessions.model.lesson import LEARNER, Lesson, Progress, table_of
from bot.sessions.model.log import Kind, Member
from bot.sessions.model.snapshots import encode
from bot.sessions.model.table import Table
from bot.sessions.play.moves import make_move, next_automatic, sync_from_state

_ANYONE = Member(1, "")


class Guidance(NamedTuple):
    idea: Idea | None
    why: str
    picks: tuple[str, ...]  # those that make the suggested move


def first_progress(key: str, edition: bytes, deal: int) -> Progress:
    progress = Progress(deal=deal)
    table = table_of(Lesson(1, key, edition, progress), _ANYONE)
    table.state = table.first_state()
    sync_from_state(table, new_turn=True)
    return _up_to_the_learner(table, progress)


def after_move(lesson: Lesson, action: bytes) -> Lesson:
    table, progress = table_of(lesson, _ANYONE), lesson.progress
    move = table.codec.action(action)
    suggestion = table.game.syllabus.suggest(table.view(LEARNER), progress.learnt)
    if suggestion.idea and type(move) is type(suggestion.action):
        progress = replace(progress, learnt=(*progress.learnt, suggestion.idea.key))
    make_move(table, LEARNER, progress.prompt, move, Kind.PERSON)
    return replace(lesson, progress=_up_to_the_learner(table, progress))


def guidance(lesson: Lesson) -> Guidance:
    table = table_of(lesson, _ANYONE)
    view = table.view(LEARNER)
    suggestion = table.game.syllabus.suggest(view, lesson.progress.learnt)
    return Guidance(suggestion.idea, suggestion.why, table.game.menus.picks_for(view, suggestion.action))


def _up_to_the_learner(table: Table, progress: Progress) -> Progress:
    game = table.game
    while not (over := game.syllabus.is_over(table.view(LEARNER), progress.learnt)):
        if (automatic := next_automatic(table)) is None:
            break
        seat, by = automatic
        rival, chance = table.seats[seat], Random(number(table.seed, f"computer {table.entries}"))
        make_move(table, seat, rival.prompt, game.opponents[rival.level or ""](table.view(seat), chance), by)
    if over and game.rules.result(table.state) is None:
        game.rules.conclude(table.state)
    return replace(
        progress,
        snapshot=encode(table.state),
        prompt=table.seats[LEARNER].prompt,
        entries=table.entries,
        recap=tuple(replace(entry, action=None) for entry in table.unsaved),
        over=over,
    )
