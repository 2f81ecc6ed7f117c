import asyncio
import os
import signal
import time
from contextlib import ExitStack

import pytest

from bot.games.refusal import Refused
from bot.sessions.play.moves import Stale
from bot.sessions.workers import heavy, process
from tests.pseudo import english_in, pseudo_language


def spin(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
    return time.monotonic()


def refuse():
    raise Stale


async def test_a_server_with_one_cheap_job_goes_ahead_of_another_servers_queue():
    queue = [asyncio.create_task(heavy.SHORT.run(-1, spin, 0.03)) for _ in range(12)]
    await queue[0]
    done = await heavy.SHORT.run(-2, spin, 0)
    assert sum(finished > done for finished in await asyncio.gather(*queue)) >= 6


async def test_a_server_gets_the_worker_that_it_had_and_a_new_server_another():
    pool = heavy.Pool(2, niceness=0, idle_seconds=5)
    first, second, *again = [await pool.run(server, os.getpid) for server in (1, 2, 2, 1, 1)]
    assert first != second
    assert again == [second, first, first]


async def test_work_that_hangs_costs_only_itself(monkeypatch):
    pool = heavy.Pool(1, niceness=0, idle_seconds=1)
    first, bystander = await pool.run(1, os.getpid), await heavy.SHORT.run(2, os.getpid)
    monkeypatch.setattr(process, "TIMEOUT", 0.2)
    hung = asyncio.create_task(pool.run(1, time.sleep, 60))
    await asyncio.sleep(0.1)
    behind = asyncio.create_task(pool.run(2, os.getpid))
    monkeypatch.undo()
    with pytest.raises(process.Hung):
        await hung
    assert await behind != first
    assert await heavy.SHORT.run(2, os.getpid) == bystander


async def test_a_worker_that_was_killed_while_idle_is_replaced():
    os.kill(first := await heavy.SHORT.run(1, os.getpid), signal.SIGTERM)
    assert await heavy.SHORT.run(1, spin, 0.05)
    assert await heavy.SHORT.run(1, os.getpid) != first


async def test_ctrl_c_leaves_a_worker_to_finish():
    worker = await heavy.SHORT.run(1, os.getpid)
    await heavy.SHORT.run(1, os.kill, worker, signal.SIGINT)
    assert await heavy.SHORT.run(1, os.getpid) == worker


async def test_work_that_nobody_waits_for_any_more_is_skipped(tmp_path):
    running = asyncio.create_task(heavy.SHORT.run(1, spin, 0.2))
    dropped = asyncio.create_task(heavy.SHORT.run(1, (tmp_path / "done").touch))
    await asyncio.sleep(0)
    dropped.cancel()
    await asyncio.gather(running, heavy.SHORT.run(1, spin, 0))
    assert not (tmp_path / "done").exists()


async def test_a_refusal_comes_back_in_the_askers_language():
    with pytest.raises(Refused, match="earlier step"):
        await heavy.SHORT.run(1, refuse)
    with pseudo_language(), pytest.raises(Refused) as refusal:
        await heavy.SHORT.run(1, refuse)
    assert not english_in(str(refusal.value))


def test_a_server_that_asks_for_too_much_is_refused_and_no_other():
    with ExitStack() as asked:
        for _ in range(8):
            asked.enter_context(heavy.LONG.asking(1))
        with pytest.raises(Refused, match="Too many"):
            asked.enter_context(heavy.LONG.asking(1))
        asked.enter_context(heavy.LONG.asking(2))
    with heavy.LONG.asking(1):
        pass
