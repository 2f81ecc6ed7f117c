"""The order in which calls go, on a loop whose time jumps to its next timer."""

import asyncio
import selectors
import time

import pytest

from bot.sessions.workers.pacing import Caller, Pacer, Rank


class Jumping(selectors.SelectSelector):
    now = 0

    def select(self, timeout=None):
        self.now += timeout + 1e-6
        return []


@pytest.fixture
def calls(monkeypatch):
    """Makes these calls at once. Returns each as (caller, when), in the order in which they went."""
    clock = Jumping()
    monkeypatch.setattr(time, "monotonic", lambda: clock.now)

    async def make(callers, invalid, one_by_one):
        pacer, made = Pacer(), []

        async def call(who):
            pacer.answered(await pacer.wait_to_call(who))
            made.append((who, clock.now))
            if who.server in invalid:
                pacer.note_invalid(who.server)

        async def keep_calling(who):
            while True:
                await call(who)

        tasks = [asyncio.create_task((keep_calling if one_by_one else call)(who)) for who in callers]
        await asyncio.wait(tasks, timeout=600)
        return made

    def run(callers, invalid=(), one_by_one=False):
        with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(clock)) as runner:
            return runner.run(make(callers, invalid, one_by_one))

    return run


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
