import pytest

from bot.sessions.model.snapshots import encode


async def test_a_state_is_stored_without_its_edition_and_with_nothing_else_left_out(room):
    table = await room.open()
    assert encode([table.codec.edition]) == b"[null]"
    table.state.seed = object()
    with pytest.raises(TypeError):
        encode(table.state)
