async def test_a_bar_closes_every_way_to_a_seat_until_it_is_lifted(club):
    await club.start(2)
    await club.slash(club.mod, "mod replace", player=club.bo)
    thread = await club.thread()
    await club.slash(club.ada, "game new", game="amsterdam", channel=thread)
    assert "Only moderators" in (await club.slash(club.ada, "mod bar", member=club.ed)).text
    await club.slash(club.mod, "mod bar", member=club.ed, reason="rude")
    before = club.stored()
    for who, name, options in (
        (club.ed, "game join", {}),
        (club.ed, "game join", {"channel": thread}),
        (club.ed, "game new", {"game": "amsterdam", "thread": True}),
        (club.ed, "game find", {"game": "amsterdam"}),
        (club.ada, "game invite", {"member": club.ed, "channel": thread}),
        (club.ada, "game new", {"game": "amsterdam", "invite": club.ed, "thread": True}),
        (club.mod, "mod replace", {"player": club.ada, "substitute": club.ed}),
    ):
        assert "barred" in (await club.slash(who, name, **options)).text
    assert club.stored() == before
    assert "**Ed**" in (await club.slash(club.mod, "mod bar")).text
    await club.slash(club.mod, "mod unbar", member=club.ed)
    assert "not barred" in (await club.slash(club.mod, "mod unbar", member=club.ed)).text
    await club.slash(club.ed, "game join")
    assert club.ed.id in (await club.table()).people
    audit = (await club.slash(club.mod, "mod audit")).text
    assert all(part in audit for part in ("barred **Ed**", "rude", "lifted the bar on **Ed**"))


async def test_a_barred_member_loses_lobbies_and_invitations_but_plays_on(club):
    await club.start(2)
    own, other = await club.thread(), await club.thread()
    await club.slash(club.bo, "game new", game="amsterdam", channel=own)
    await club.slash(club.cy, "game join", channel=own)
    await club.slash(club.di, "game new", game="amsterdam", channel=other, invite=club.bo)
    assert "still play in game 1" in (await club.slash(club.mod, "mod bar", member=club.bo)).text
    assert "**Cy** (host)" in club.posts(own)[0].text
    assert not any("Bo" in club.posts(thread)[0].text for thread in (own, other))
    assert "barred" not in (await club.slash(club.bo, "amsterdam keep", contracts="both")).text
    await club.slash(club.mod, "mod end", score=True)
    await club.slash(club.ada, "game rematch")
    assert not (await club.table()).lobby.invitations


async def test_a_bar_outlasts_being_forgotten_without_the_id(club):
    await club.slash(club.mod, "mod bar", member=club.flo, reason="Flo cheats")
    await club.tap(club.flo, await club.slash(club.flo, "forget-me"), "Forget me")
    stored = repr([club.sql(f"SELECT * FROM {name}") for name in ("bars", "audit")])
    assert str(club.flo.id) not in stored
    assert "Flo" not in stored
    assert "barred" in (await club.slash(club.flo, "game new", game="amsterdam")).text
    assert "\n- " in (await club.slash(club.mod, "mod bar")).text
    await club.slash(club.mod, "mod unbar", member=club.flo)
    assert "is open" in (await club.slash(club.flo, "game new", game="amsterdam")).text
