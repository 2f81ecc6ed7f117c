import os
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser import CHROMIUM, demo

pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed")

PHONE = {"width": 390, "height": 700}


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
    with demo("--game", "tramways", **PHONE) as page:
        expect(page.shows("it is your turn").get_by_role("button", name="Play")).to_be_in_viewport(ratio=1)
        page.press(page.shows("it is your turn"), "Play")
        page.choose_first(page.shows("Open a Ticket Book"))
        page.choose_first(page.shows("Take a Development card"))
        page.shows("Guest took a Development card")


def test_a_turn_is_taken_from_the_dm_on_a_phone():
    with demo("--dm", **PHONE) as page:
        expect(page.page.get_by_role("textbox", name="Message")).to_have_attribute(
            "placeholder", "Message @Tablehost"
        )
        expect(page.shows("it is your turn").get_by_role("button", name="Play")).to_be_in_viewport(ratio=1)
        page.press(page.shows("it is your turn"), "Play")
        page.press(page.shows("Keep one contract or both"), "Keep both")
        page.shows("Take two cards")
        page.view_as("Guest")
        page.shows("Guest kept 2 contracts")


def test_a_game_in_a_thread_is_reached_and_its_short_clock_runs_without_freezing_the_page():
    with demo(**PHONE) as page:
        page.shows("it is your turn")
        page.command("game new", "Amsterdam", turn_time="15s")
        page.press(page.shows("a thread of its own"), "Open a thread")
        page.view_as("Guest in 2 · Ticket to Ride: Amsterdam, Guest’s table")
        page.press(page.shows("Add computer"), "Add computer")
        began = time.monotonic()
        page.press(page.shows("Add computer"), "Start")
        page.press(page.shows("it is your turn"), "Play")
        page.shows("Keep one contract or both")
        assert time.monotonic() - began < 14
        page.shows("still waiting for you")  # with no tap to bring it
        assert time.monotonic() - began > 14


def test_a_lesson_is_offered_and_played_on_a_phone():
    with demo(**PHONE) as page:
        page.press(page.shows("New to these games?"), "Learn Ticket to Ride: Amsterdam")
        page.press(page.shows("Your goal"), "Keep both")
        page.shows("Collect cards")
