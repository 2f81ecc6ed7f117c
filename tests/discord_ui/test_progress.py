from bot.sessions.workers import progress


async def test_jobs_are_found_to_run_until_the_scheduler_stops(club, monkeypatch):
    bot = club.env.bot
    with club.env._bot_scope():
        assert await progress.jobs_run(bot.gate)
        await bot._scheduler.stop(1)
        monkeypatch.setattr(progress, "_PAUSES", (0.1,))
        assert not await progress.jobs_run(bot.gate)
