async def test_a_bot_that_has_begun_to_close_makes_no_move_and_says_so(club, pair):
    before = club.stored()
    await club.env.bot.health.drain(0)
    assert "restarting" in (await club.slash(pair[0], "amsterdam draw", card="deck")).text
    assert club.stored() == before
