from itertools import combinations
from math import dist

import pytest

from games.soloverse.cards import CARDS
from games.soloverse.colours import COLOURS
from games.soloverse.state import Crisis, Stones, Top, Waiting
from rendering.scene import AVATARS, Player, Scene
from rendering.soloverse import RENDERER, faces
from rendering.soloverse.board import TALLEST
from tests.games.soloverse.stage import SPARE, deal

STONES = [name for name, card in CARDS.items() if card.family == "Ancient Stone"]
HOLDABLE = [name for name, card in CARDS.items() if card.copies and not card.trap]


def scene(seats):
    return Scene(tuple(Player(f"Seat {seat}", AVATARS[seat]) for seat in range(seats)))


def board(seats=3, **changes):
    game = deal([SPARE] * seats)
    for name, value in changes.items():
        setattr(game.state, name, value)
    return RENDERER.board(game.match.view(None), scene(seats))


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("in_field", "Field of Addition", "Field of Deception"),
        ("stones", Stones(((STONES[0],), (), ())), Stones(((), (STONES[0],), ()))),
        ("crisis", Crisis("Light", 4, (1, 0, 0)), Crisis("Light", 4, (0, 1, 0))),
        ("crisis", Crisis("Light", 4, (1, 0, 0)), Crisis("Dark", 4, (1, 0, 0))),
        ("stuns", [(), (), ()], [(), (Waiting("Stun", "Stun", 0),), ()]),
        ("vaccine", Waiting("Vaccine", "Vaccine", 0), Waiting("Vaccine", "Vaccine", 1)),
        ("recycle", True, False),
        ("shown", [(), ("Steel 1",), ()], [(), ("Steel 2",), ()]),
        ("removed", (1,), (2,)),
        ("order", (0, 1, 2), (0, 2, 1)),
        ("top", Top("Venom 3", "Venom", "3", 1, 1, 1), Top("Venom 3", "Venom", "3", 1, 2, 1)),
    ],
)
def test_the_board_shows_each_piece_of_public_state(name, one, other):
    assert board(**{name: one}).tobytes() != board(**{name: other}).tobytes()


def test_thirteen_colours_differ_in_paint_and_in_emblem():
    assert min(dist(*pair) for pair in combinations(map(faces.paint, COLOURS), 2)) > 55
    assert len(set(map(faces.emblem, COLOURS))) == 13


def test_the_busiest_board_still_fits():
    picture = board(
        10,
        in_field="Field of Succession",
        crisis=Crisis("Light", 11, (2,) + (0,) * 9),
        stones=Stones((tuple(STONES[:5]), tuple(STONES[5:])) + ((),) * 8),
        vaccine=Waiting("Vaccine", "Vaccine", 0),
        lit_by=0,
        shown=[tuple(HOLDABLE[:60:3]) * 3] * 10,
    )
    assert TALLEST - 150 < picture.height <= TALLEST


def test_a_hand_of_every_card_still_fits():
    game = deal([HOLDABLE, SPARE])
    assert RENDERER.panel(game.match.view(0), scene(2), game.question(0)).height <= TALLEST
