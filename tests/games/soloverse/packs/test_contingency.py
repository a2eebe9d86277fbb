import pytest

from games.soloverse.colours import COLOURS
from tests.games.soloverse.stage import SPARE, deal, start, uncover


@pytest.mark.parametrize("colour", COLOURS)
def test_everyone_discards_the_colour_and_play_goes_on_from_the_drawers_last(colour):
    game = deal(
        [[f"{colour} 1", f"{colour} Skip", "Nou"], [f"{colour} 2", "Nou", "Stun"]],
        deck=["Clone", f"Discard {colour}"],
    )
    game.answer(0, "draw")
    game.answer(0, f"{colour} Skip")
    game.answer(0, "keep")
    assert (game.counts, game.waiting) == ([2, 2], [(1, "turn")])
    assert game.state.top.acts_as == f"{colour} Skip"


def test_the_card_before_stands_if_the_drawer_had_none_and_a_rival_can_go_out():
    game = uncover("Discard Toxin", [SPARE, ["Toxin 1"]])
    assert game.state.top.acts_as == "Venom 3"
    game.play(0, "keep", passing=[0])
    assert game.places == (2, 1)


def test_there_are_traps_only_for_colours_in_use():
    pieces = start(3, packs=["contingency1", "contingency2"], colours=["Steel", "Rose"]).pieces
    assert {f"Discard {c}" for c in COLOURS} & set(pieces) == {"Discard Steel", "Discard Rose"}
