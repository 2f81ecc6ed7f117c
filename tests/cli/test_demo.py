import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser import CHROMIUM, demo

pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed")


def test_turns_are_played_against_computers_in_a_browser():
    with demo() as page:
        page.press(page.shows("it is your turn"), "Play")
        page.press(page.shows("Keep one contract or both"), "Keep both")
        for number in (1, 2):
            call = page.messages.filter(has_text=f"Round {number}").filter(has_text="it is your turn").last
            expect(call.get_by_role("img", name="The map of Amsterdam")).to_have_js_property(
                "naturalWidth", 1200
            )
            page.press(call, "Play")
            # An earlier round's panel may still be on show, with the same buttons.
            panel = page.shows(re.compile(f"Round {number}.*Take two cards", re.DOTALL))
            page.press(panel, "Draw from deck")
            page.press(page.shows("Take your second card"), "Draw from deck")
        assert "Computer" in page.shows("Guest drew two cards from the deck").inner_text()


def test_the_viewer_switch_plays_a_second_seat_and_hides_the_first():
    with demo("--people", "2") as page:
        page.press(page.shows("it is your turn"), "Play")
        page.press(page.shows("Keep one contract or both"), "Keep A")
        page.shows("Your contracts")
        page.view_as("Second")
        expect(page.messages.filter(has_text="Your contracts")).to_have_count(0)
        page.press(page.shows("it is your turn"), "Play")
        page.press(page.shows("Keep one contract or both"), "Keep B")
        page.shows("Second kept 1 contract")


def test_tramways_is_played_from_lists():
    with demo("--game", "tramways") as page:
        page.press(page.shows("it is your turn"), "Play")
        page.choose_first(page.shows("Open a Ticket Book"))
        page.choose_first(page.shows("Take a Development card"))
        page.shows("Guest took a Development card")
