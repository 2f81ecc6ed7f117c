"""`tablehost demo` in a real Chromium."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


class DemoPage:
    def __init__(self, page):
        self.page = page
        self.messages = page.get_by_role("log").get_by_role("article")

    def shows(self, text):
        """The latest message with this text, once there is one."""
        message = self.messages.filter(has_text=text).last
        expect(message).to_be_visible(timeout=30_000)
        return message

    def press(self, message, label):
        with self.page.expect_response(lambda response: "/api/action" in response.url):
            message.get_by_role("button", name=label).first.click()

    def choose_first(self, message):
        (control := message.get_by_role("combobox")).scroll_into_view_if_needed()
        option = self.page.get_by_role("listbox").get_by_role("option").first
        for _ in range(10):  # a scroll that is still under way closes the list
            if not option.is_visible():
                control.click()
            self.page.wait_for_timeout(400)
            if option.is_visible():
                break
        with self.page.expect_response(lambda response: "/api/action" in response.url):
            option.click()

    def command(self, name, choice=None, **options):
        """`choice` is for its required option."""
        page = self.page
        page.locator("#channel-composer-input").fill(f"/{name}")
        page.get_by_role("option").filter(has_text=name).first.click()
        if choice:
            page.get_by_role("option", name=choice).click()
        for option, value in options.items():
            page.get_by_role("button", name=re.compile(r"^\+\d+ ")).click()
            page.get_by_role("listbox").get_by_role("option").filter(has_text=option).first.click()
            page.keyboard.type(value)
        with page.expect_response(lambda response: "/api/action" in response.url):
            page.get_by_role("button", name="Send").click()

    def view_as(self, name):
        with self.page.expect_response(lambda response: "/api/action" in response.url):
            self.page.get_by_role("combobox", name="Viewing as").select_option(label=name)


@contextmanager
def demo(*options, width=1100, height=900):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser", *options]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as process,
        sync_playwright() as playwright,
    ):
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(address)
            yield DemoPage(page)
        finally:
            os.killpg(process.pid, signal.SIGKILL)  # with its workers
