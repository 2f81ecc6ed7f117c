from bot.discord_ui.messages.pages import in_pages
from bot.games.interface import Section


def test_short_sections_share_a_page_and_empty_ones_are_left_out():
    a, b = Section("A", ["one"]), Section("B", ["two"])
    assert in_pages([a, Section("None", []), Section("Blank", [""]), b]) == [[a, b]]


def test_a_section_that_a_page_would_hold_is_not_parted():
    a, b = Section("A", ["x" * 100] * 10), Section("B", ["y" * 100] * 10)
    assert in_pages([a, b]) == [[a], [b]]


def test_a_long_section_is_parted_between_items_and_a_long_item_between_lines():
    short, long = "\n".join(["x" * 99] * 7), "\n".join(["y" * 99] * 50)
    parts = [part for page in in_pages([Section("A", [short] * 5 + [long])]) for part in page]
    assert [item for part in parts for item in part.items] == [short] * 5 + long.split("\n")
    assert all(part.title == "A" and len("\n".join(part.items)) <= 1500 for part in parts)
