from dataclasses import replace

import pytest

from games.hotbox.cards import Character, Colour, Special, Verb
from games.hotbox.state import Row
from rendering import lettering
from rendering.hotbox import RENDERER
from rendering.scene import Player, Scene
from tests.games.hotbox.stage import HOTBOX, KILL, LOW, MISS, field

SCENE = Scene((Player("Ann", "🦊"), Player("Bob", "🐙")))


@pytest.fixture
def written(monkeypatch):
    """All the text that is drawn."""
    texts, stamp = [], lettering.stamp

    def recording(text, size, face, align):
        texts.append(text)
        return stamp(text, size, face, align)

    monkeypatch.setattr(lettering, "stamp", recording)
    return texts


def test_the_board_gives_each_lanes_outcome(written):
    game = field(["A", "B", "Cat", "D"], ["W", "X", "Fish", "Z"], MISS + KILL * 2 + [HOTBOX, LOW])
    game.roll()
    RENDERER.board(game.match.view(None), SCENE)
    assert {"Miss", "Defeated!", "Captured!", "Survived"} <= set(written)


def test_the_board_changes_with_the_dice_alone():
    games = [field(["A"], ["X"], [throw]) for throw in ((5, 6), (4, 6))]
    for game in games:
        game.roll()
    first, second = (RENDERER.board(game.match.view(None), SCENE) for game in games)
    assert first != second


def test_the_panel_gives_each_lanes_chance_of_a_kill(written):
    game = field(["A 8/5", "Cat"], ["X 7/6", "Fish"])
    RENDERER.panel(game.view, SCENE, game.question)
    assert {"40%", "kill", "23%", "capture"} <= set(written)


def test_the_largest_hand_still_fits_a_phone(written):
    game = field(list("ABCDE"), ["X"], hand=[f"F{n}" for n in range(24)], specials=["stun"])
    picture = RENDERER.panel(game.view, SCENE, None)
    assert picture.height <= 1.6 * picture.width
    assert "6 more" in written


@pytest.mark.parametrize("name", ["龍王", "Жар-птица", "W" * 20])
def test_art_that_the_font_lacks_gets_a_stand_in(written, monkeypatch, name):
    drawn, art = [], lettering.art
    monkeypatch.setattr(lettering, "art", lambda e, size: drawn.append(e) or art(e, size))
    card = Character(name, "∮", Colour.RED, 12, 12, name, "∮")
    special = Special(name, "∮", Verb.MARK, 6)
    row = Row((card,) * 5, (special, *[None] * 4))
    view = replace(field(["A"], ["X"]).view, rows=(row, row), specials=(special,))
    RENDERER.panel(view, SCENE, None)
    RENDERER.card(card)
    RENDERER.card(special)
    assert written
    assert "∮" not in drawn
