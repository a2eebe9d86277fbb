import pytest

from games.engine import Dice
from games.engine.levels import agent_for
from games.engine.simulation import simulate
from games.soloverse import GAME
from tests.games.soloverse.stage import SPARE, deal, holding


def normal_picks(game, seat):
    return GAME.normal(game.match.view(seat), game.question(seat), Dice(1))


@pytest.mark.parametrize("preset", ["core", "everything"])
def test_normal_beats_easy(preset):
    agents = [agent_for(GAME, "normal"), agent_for(GAME, "easy")]
    outcomes = simulate(GAME, GAME.preset(preset), agents, 100, seed=3)
    assert sum(outcome.leaders == (0,) for outcome in outcomes) >= 60


@pytest.mark.parametrize(
    ("hand", "rival", "move"),
    [
        (holding("Black Knight", "Venom 1"), ["Toxin 1"], "Black Knight: swap hands"),
        (holding("Black Knight", "Venom 1"), SPARE * 3, "Venom 1"),
        (holding("Antibiotic 2"), ["Toxin 1"], "Antibiotic 2/plain"),
        (holding("Antibody 3", "Venom 1"), SPARE, "Antibody 3"),
        (["Cyclone", "Venom 1"], SPARE, "Cyclone/solo"),
    ],
)
def test_normal_weighs_a_packs_cards_by_the_position(hand, rival, move):
    assert normal_picks(deal([hand, rival], packs=["oblivion"]), 0) == (move,)


def test_normal_calls_a_claim_whose_count_is_false():
    game = deal([holding("Nou"), SPARE], packs=["fields"], in_field="Field of Deception")
    game.play(0, "Play face down")
    game.answer(0, "Steel 1", "Steel 2")
    game.answer(0, "1 × Venom 1")
    call = game.question(1, call=True)
    assert GAME.normal(game.match.view(1), call, Dice(1)) == ("deception",)
