"""A log that today's rules do not bear out is never played again, since it would give another game."""

import json

import pytest

from tests.discord_ui.players import claim, draw, play_out, played

REFUSAL = "under earlier rules"


def record_another_outcome(club):
    """The first move stays legal, but is stored with the events of the second."""
    (first, own), (_, other) = club.sql("SELECT number, events FROM log WHERE events NOT NULL LIMIT 2")
    assert json.loads(own) != json.loads(other)
    club.sql("UPDATE log SET events = ? WHERE number = ?", other, first)


async def test_it_is_not_undone(club):
    first, _ = await played(club)
    await claim(club, first)
    record_another_outcome(club)
    before = club.stored()
    assert REFUSAL in (await club.slash(first, "undo")).text
    assert club.stored() == before


@pytest.mark.parametrize("confirm", [False, True])
async def test_it_is_not_rewound(club, confirm):
    first, _ = await played(club)
    await draw(club, first)
    record_another_outcome(club)
    before = club.stored()
    assert REFUSAL in (await club.slash(club.mod, "mod rewind", turn=1, confirm=confirm)).text
    assert club.stored() == before


async def test_it_is_not_replayed_but_is_still_exported(club):
    await played(club)
    await play_out(club)
    replay = await club.slash(club.ada, "game replay")
    record_another_outcome(club)
    assert REFUSAL in (await club.slash(club.bo, "game replay")).text
    assert REFUSAL in (await club.tap(club.ada, replay, "Step through it")).text
    assert (await club.slash(club.ada, "game export")).file
