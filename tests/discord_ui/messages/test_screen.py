import pytest

from bot.discord_ui.messages.controls import button, rows
from bot.discord_ui.messages.screen import Screen, Upload, build


@pytest.mark.parametrize(("buttons", "components"), [(25, 40), (26, 36), (30, 40)])
async def test_texts_share_a_component_only_where_there_would_be_too_many(buttons, components):
    pictures = [Upload(name, b"", "A picture") for name in ("board.png", "cards.png")]
    controls = rows([button("Tap", f"tap:{number}") for number in range(buttons)])
    view, _ = build(Screen(["Heading", *pictures, "Recap", "", "Hand", "Votes", "Question", *controls]))
    assert view.total_children_count == components
    text = " ".join(getattr(item, "content", "") for item in view.children)
    assert text.split() == ["Heading", "Recap", "Hand", "Votes", "Question"]
