"""The order in which calls go, on a loop whose time jumps to its next timer."""

import asyncio
import selectors
import time

import pytest

from bot.sessions.workers.backlog import Backlog
from bot.sessions.workers.pacing import Caller, Pacer, Rank


class Jumping(selectors.SelectSelector):
    now = 0

    def select(self, timeout=None):
        self.now += timeout + 1e-6
        return []


@pytest.fixture
def simulate(monkeypatch):
    def run(scenario):
        clock = Jumping()
        with monkeypatch.context() as patch:
            patch.setattr(time, "monotonic", lambda: clock.now)
            with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(clock)) as runner:
                return runner.run(scenario)

    return run


@pytest.fixture
def calls(simulate):
    """Makes these calls at once. Returns each as (caller, when), in the order in which they went."""

    async def make(callers, invalid, one_by_one):
        pacer, made = Pacer(), []

        async def call(who):
            pacer.answered(await pacer.wait_to_call(who))
            made.append((who, time.monotonic()))
            if who.server in invalid:
                pacer.note_invalid(who.server)

        async def keep_calling(who):
            while True:
                await call(who)

        tasks = [asyncio.create_task((keep_calling if one_by_one else call)(who)) for who in callers]
        await asyncio.wait(tasks, timeout=600)
        return made

    return lambda callers, invalid=(), one_by_one=False: simulate(make(callers, invalid, one_by_one))


def test_ranks_go_in_order_and_no_second_holds_fifty_calls(calls):
    made = calls([Caller(rank, server) for rank in reversed(Rank) for server in range(150)])
    waited = [who.rank for who, when in made if when > 0.5]
    assert len(made) == 450
    assert waited == sorted(waited)
    assert all(later - earlier >= 1 for (_, earlier), (_, later) in zip(made, made[49:], strict=False))


@pytest.mark.parametrize("rank", Rank)
def test_servers_that_flood_do_not_hold_back_one_that_comes_after_them(calls, rank):
    made = calls([Caller(rank, server) for server in range(10) for _ in range(50)] + [Caller(rank, 10)])
    assert next(when for who, when in made if who.server == 10) < 1.1


@pytest.mark.parametrize(("servers", "most"), [(3, 610), (40, 5100)])
def test_ten_minutes_of_refusals_stay_far_from_the_ban(calls, servers, most):
    refused = range(servers)
    assert most / 2 < len(calls([Caller(Rank.LIVE, n) for n in refused], refused, one_by_one=True)) < most


def test_a_server_that_was_idle_does_not_wait_for_a_round_of_all_that_have_a_backlog(simulate):
    async def scenario():
        pacer, started = Pacer(), []
        await pacer.wait_to_call(Caller(Rank.LIVE, 0))
        backlog = Backlog(pacer, lambda key, who: started.append(key))
        for key in range(1000):
            backlog.add(key, Caller(Rank.BACKLOG, key % 100))
        await asyncio.sleep(12)
        before = len(started)
        backlog.add("deadline", Caller(Rank.BACKLOG, 100))
        await asyncio.sleep(10)
        await backlog.close()
        return started.index("deadline") - before

    assert simulate(scenario()) == 0
