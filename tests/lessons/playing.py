"""A lesson played without Discord."""

from typing import NamedTuple

from bot.catalog import GAMES
from bot.games.interface import Result
from bot.lessons.teaching import Suggestion
from bot.sessions.model.lesson import LEARNER, Lesson, table_of
from bot.sessions.model.log import Member
from bot.sessions.model.snapshots import default_edition, encode
from bot.sessions.play import teaching

ADA = Member(1, "Ada")


class Moment(NamedTuple):
    lesson: Lesson
    view: object
    suggestion: Suggestion


class Played(NamedTuple):
    moments: list[Moment]
    learnt: tuple[str, ...]
    result: Result | None


def by_the_script(moment):
    return moment.suggestion.action


def play(key, choose=by_the_script, deal=None, most=100):
    game, edition, moments = GAMES[key], default_edition(key), []
    progress = teaching.first_progress(key, edition, game.syllabus.deal if deal is None else deal)
    lesson = Lesson(1, key, edition, progress)
    while not lesson.progress.over and len(moments) < most:
        view = table_of(lesson, ADA).view(LEARNER)
        moments.append(Moment(lesson, view, game.syllabus.suggest(view, lesson.progress.learnt)))
        lesson = teaching.after_move(lesson, encode(choose(moments[-1])))
    return Played(moments, lesson.progress.learnt, game.rules.result(table_of(lesson, ADA).state))
