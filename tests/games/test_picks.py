from random import Random

from bot.games.picks import ROOM, packed, unpacked


def test_picks_that_fit_are_joined_by_dots_as_in_the_first_release():
    assert packed(["b", "s12", "A", "B", "h", "3", "y"]) == "b.s12.A.B.h.3.y"
    assert unpacked("b.s12.A.B.h.3.y") == ["b", "s12", "A", "B", "h", "3", "y"]
    assert unpacked(packed([])) == []


def test_any_picks_come_back_as_they_were_and_hold_no_colon():
    chance, keys = Random(0), [*"ABCDHIbhxy", *map(str, range(90)), "s299", "o0", "y1f0"]
    for _ in range(500):
        picks = chance.choices(keys, k=chance.randrange(60))
        assert unpacked(text := packed(picks)) == picks
        assert ":" not in text


def test_a_build_of_every_tile_has_room_for_an_icon_a_tile_and_a_destination():
    assert len(packed(["b", "d5", "s299", "o0", *"C" * 25, "x", "h", *map(str, range(55, 80)), "y"])) <= ROOM
