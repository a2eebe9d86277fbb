import re
import time

import pytest

from tests.bot.browser import CHROMIUM, demo_page

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no chromium or google-chrome on PATH")


def test_a_newcomer_plays_in_the_browser_and_the_computer_answers_by_itself(tmp_path):
    with demo_page(tmp_path) as demo:
        demo.slash("play", game="Soloverse")
        demo.view_as("Blue")
        assert demo.press("Join")
        demo.messages.get_by_text("2 of 10 seats").wait_for()
        assert demo.press("Leave")
        demo.view_as("Amber")
        assert demo.press("Add computer")
        assert demo.press("Start")

        said, give_up = "", time.monotonic() + 120
        while not {"Amber", "Computer"} <= set(re.findall(r"(\w+) (?:plays|draws)", said)):
            assert time.monotonic() < give_up, said
            if choices := demo.choices():
                demo.press(choices[0])
            demo.settle()
            said += demo.messages.inner_text()
        demo.page.wait_for_function("() => [...document.images].some(i => i.naturalWidth == 800)")

        # Some of these land while the demo's clock is ticking.
        presses = 0
        while presses < 12:
            assert time.monotonic() < give_up
            presses += demo.press("Back" if "Back" in demo.buttons() else "Cards")

        while "Computer wins!" not in demo.messages.inner_text():
            assert time.monotonic() < give_up
            shown = demo.buttons()
            demo.press(next((label for label in ("Resign", "Back") if label in shown), "More"))
    assert (tmp_path / "demo.db").exists()
    assert not (tmp_path / "gamenight.db").exists()
