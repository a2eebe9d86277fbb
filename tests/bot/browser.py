"""Starts `gamenight demo` as its own process, and uses its page as a newcomer would."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def demo_page(folder, width=1100, height=1300, scale=1):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
                size = {"width": width, "height": height}
                page = browser.new_page(viewport=size, device_scale_factor=scale)
                page.goto(address)
                yield DemoPage(page)
                browser.close()
        finally:
            demo.terminate()


class DemoPage:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list")
        self.messages.get_by_text("Welcome").wait_for()

    def settle(self):
        self.page.wait_for_timeout(150)
        self.page.wait_for_function("() => window.simcordPreview.ready")

    def view_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def slash(self, command, **options):
        """Type a command. Each option's text is typed, and the first suggestion taken if any."""
        page = self.page
        page.locator("#channel-composer-input").click()
        page.keyboard.type(f"/{command}")
        page.locator(".command-popup [role=option]").first.wait_for()
        page.keyboard.press("Enter")
        for name, text in options.items():
            field = page.locator(f"input[data-option={name}]")
            if not field.count():
                page.locator(".command-ghost").click()
                page.get_by_role("option").filter(has_text=re.compile(f"^{name}")).first.click()
            field.press_sequentially(str(text))
            page.wait_for_timeout(600)
            if (suggestion := page.locator(".command-suggestion[data-value]").first).is_visible():
                suggestion.click()
        page.locator("#send-message").click()
        self.settle()

    def buttons(self):
        labels = self.messages.locator("button").all_inner_texts()
        return [label.split("\n")[-1] for label in labels if label]

    def choices(self):
        """The panel's buttons that make a move: those between the table's and its own footer."""
        labels = self.buttons()
        if "Rules" not in labels or "Cards" not in labels:
            return []
        return labels[labels.index("Rules") + 1 : labels.index("Cards")]

    def press(self, label):
        """Press the last button with this label. False if it went away first."""
        button = self.messages.get_by_role("button", name=label).last
        try:
            button.click(timeout=10_000)
        except PageTimeout:
            return False
        self.settle()
        return True

    def screenshot(self, path):
        self.settle()
        self.page.screenshot(path=path)
