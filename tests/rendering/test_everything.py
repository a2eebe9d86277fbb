import pytest
from PIL import ImageChops

from games.everything import GAME
from games.everything.cards import BUILT_IN
from games.everything.vocabulary import Token
from rendering import lettering
from rendering.everything import RENDERER, symbols
from rendering.lettering import Face
from rendering.scene import Player, Scene
from tests.games.everything.stage import act, card, do, duel, hit, pile, put, scene, solo

SCENE = Scene((Player("North", "🦊"), Player("South", "🐙")))


def board(game):
    return RENDERER.board(game.match.view(None), SCENE)


def panel(game, seat):
    return RENDERER.panel(game.match.view(seat), SCENE, None)


def test_every_built_in_character_has_art_and_a_name_that_fits_its_column():
    for each in BUILT_IN.characters:
        assert lettering.can_draw(each.art)
        assert lettering.fitted(each.short, 25, Face.DISPLAY, symbols.COLUMN - 6)[0] == each.short


def test_every_token_looks_different():
    pictures = [board(duel(["A"], ["X"], piles={"X": [pile(token, 2, 1)]})) for token in Token]
    assert len({picture.tobytes() for picture in pictures}) == len(Token)


def test_a_mine_shows_on_an_empty_space():
    game = duel([card("A", act(put("mine", 2, "opposite", power=5)))], [None, "X"])
    before = board(game)
    game.play("A")
    assert (
        ImageChops.difference(before, board(game))
        .crop((*symbols.column(0, 150, 0)[:2], symbols.COLUMN, 300))
        .getbbox()
    )


def test_the_directors_card_is_shown():
    assert board(solo(["A"], ["X"], scene(["-", "heal"]))) != board(solo(["A"], ["X"], scene()))


def test_a_hand_and_a_sub_show_only_to_their_owner():
    one = duel(["A"], ["X"], hand="SS", sub=card("B"))
    other = duel(["A"], ["X"], hand="HC", sub=card("C", dice=(1,), kind="Machine"))
    assert board(one) == board(other)
    assert panel(one, 1) == panel(other, 1)
    assert panel(one, 0) != panel(other, 0)


@pytest.mark.parametrize("name", ["孫悟空", "Баба-Яга"])
def test_a_packs_unknown_art_gets_a_stand_in(name, monkeypatch):
    art = lettering.art

    def checked_art(emoji, size):
        assert lettering.can_draw(emoji)
        return art(emoji, size)

    monkeypatch.setattr(lettering, "art", checked_art)
    foreign = card(name, act(hit(1), name=name), art="🧙‍♀️")
    game = solo([foreign], ["X"], scene(name=name))
    for picture in (panel(game, 0), RENDERER.card(foreign), RENDERER.card(game.state.card)):
        assert picture.width == 800


def test_a_crowded_field_stays_within_its_picture_and_its_alt_text():
    giant = card("A", act(do("add die", "all allies", 6), do("boost", "all allies", 20)))
    piles = [pile(token, 9, 1) for token in list(Token)[5:] for _ in range(3)]
    game = duel([giant, *"BCDE"], list("VWXYZ"), "S" * 20, piles=dict.fromkeys("BCDEVWXYZ", piles))
    calm = panel(game, 0)
    game.play(*["A"] * 14)
    assert panel(game, 0).size == calm.size
    assert len(GAME.wording.describe(game.match.view(0))) <= 1024
