"""The order and the bounds of a review, with a judge whose answers are set here."""

from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from bot.catalog import GAMES
from bot.cli.selfplay import Match, entrants
from bot.games.menus import Group, Menu, Option
from bot.opponents.judging import Judgement
from bot.sessions.model.snapshots import default_edition
from bot.sessions.review.model import Outlook
from bot.sessions.review.steps import Reviewing, run_here
from bot.sessions.review.turning import TurningPoint, turning_points
from tests.games.walks import edition

GAME = GAMES["amsterdam"]


@cache
def exported():
    played = Match(GAME, edition("amsterdam"), entrants(GAME, ["easy", "easy"]), "0").play_one()
    return played.export("amsterdam", default_edition("amsterdam"))


class Judge:
    """By turn, the loss that the quick look finds and the one that the thorough look does. The noise is 2."""

    expected_score = staticmethod(GAME.judge.expected_score)

    def __init__(self, losses):
        self.losses, self.looks = losses, []

    def judge(self, view, played, chance, *, thorough):
        self.looks.append((view.turn, view.me.seat, thorough, chance.random()))
        return Judgement(played, 0 if view.second_card else self.losses.get(view.turn, (0, 0))[thorough], 2)


@pytest.fixture
def review(monkeypatch):
    def run(judge, **parts):
        monkeypatch.setitem(GAMES, "amsterdam", replace(GAME, judge=judge, **parts))
        return run_here(Reviewing(exported(), exported().moves_of(0)).steps())

    return run


def test_the_three_costliest_are_named_by_the_second_look(review):
    judge = Judge({3: (9, 1), 5: (3, 8), 7: (4, 3), 9: (5, 4), 11: (6, 5)})
    found = review(judge)
    assert [(each.decision.turn, each.loss) for each in found.mistakes] == [(5, 8), (11, 5), (9, 4)]
    assert found.decisions == len(exported().moves_of(0))
    assert found.mean_loss == pytest.approx(21 / found.decisions)
    assert found.course[-1].scores == [player.score for player in exported().players]
    assert {seat for _, seat, _, _ in judge.looks} == {0}
    assert len({chance for *_, chance in judge.looks}) == len(judge.looks)
    review(again := Judge(judge.losses))
    assert again.looks == judge.looks


def test_nothing_is_said_within_the_noise(review):
    assert review(Judge({3: (9, 2), 5: (1, 1.9)})).mistakes == []


def test_a_forced_move_is_no_decision(review):
    class Forced:
        @staticmethod
        def compose(view):
            yield Menu("", (Group((Option("a", ""),) * (1 + (view.turn == 0))),))

    assert review(Judge({}), menus=Forced).decisions == 1


@pytest.mark.parametrize("a_step", [0.5, 0.9])
def test_a_slow_machine_judges_fewer_and_says_so(review, monkeypatch, a_step):
    monkeypatch.setattr("time.process_time", (clock := count(0, a_step)).__next__)
    found = review(Judge(dict.fromkeys(range(99), (5, 5))))
    assert next(clock) / 2 <= 20
    assert found.skipped
    assert found.decisions + found.skipped == len(exported().moves_of(0))
    assert len(found.mistakes) == 3


def test_turning_points_are_the_largest_swings_in_order():
    scores = [30, 30], [31, 30], [31, 34], [32, 39], [32, 32], [41, 33], [38, 33]
    assert turning_points([Outlook(2 * turn, each) for turn, each in enumerate(scores)]) == [
        TurningPoint(2, 3, 1, 4, lead=True),
        TurningPoint(6, 7, 1, -7, lead=True),
        TurningPoint(8, 9, 0, 8, lead=True),
    ]
    assert turning_points([Outlook(0, [30, 30, 30]), Outlook(9, [40, 41, 41])]) == []
    assert turning_points([Outlook(0, [30, 31]), Outlook(2, [31, 30])]) == []
