from games.engine import Dice
from games.engine.levels import agent_for
from games.engine.simulation import simulate
from games.everything import GAME
from tests.games.everything.stage import act, card, do, duel, hit, pile, scene, solo, suits


def move(game, level="normal", seed=1):
    (option,) = agent_for(GAME, level)(game.match, game.question(), Dice(seed))
    return game.choices()[option].label


def test_easy_uses_any_ability_that_does_some_good():
    game = duel([card(name, act(hit(1))) for name in "ABC"], ["X", "Y"])
    assert {move(game, "easy", seed) for seed in range(12)} == {"A: Go ♤", "B: Go ♤"}


def test_normal_spends_on_its_boosted_character():
    game = duel([card(name, act(hit(2))) for name in "AB"], ["X", "Y"], boosts={"B": 2})
    assert move(game) == "B: Go ♤"


def test_normal_saves_for_a_better_ability_except_in_the_last_round():
    team = [card("A", act(hit(1))), card("B", act(hit(8), cost="SS"))]
    for round_, label in ((1, "End turn"), (10, "A: Go ♤")):
        game = duel(team, ["X", "Y"], hand="S", round_=round_)
        game.state.sides[0].energy.deck += suits("SSS")
        assert move(game) == label


def test_normal_goes_for_the_holder_of_target_tokens():
    game = duel(
        [card("A", act(hit(4, "any foe"))), "B"], ["X", "Y"], piles={"Y": [pile("target", 3)]}
    )
    game.play("A")
    assert move(game) == "Y"


def test_normal_aims_the_director_where_he_does_least_harm():
    game = solo([card("A", dice=(2,)), "B"], [card("X", act(hit(2, "any foe")))], scene(["attack"]))
    assert move(game) == "B"


def test_normal_redirects_only_a_blow_that_is_worth_the_price():
    mirror = card("X", act(do("redirect", "attacker"), cost="DD", when="attacked"))
    for damage, label in ((1, "Take the hit"), (6, "A")):
        game = duel([card("A", act(hit(damage)))], [mirror], their_hand="DD")
        game.play("A")
        assert move(game) == label


def test_normal_beats_easy():
    agents = [agent_for(GAME, level) for level in ("normal", "easy")]
    outcomes = simulate(GAME, GAME.preset("duel"), agents, 60, seed=1)
    assert sum(outcome.leaders == (0,) for outcome in outcomes) >= 40


def test_the_outlook_follows_hp_and_boosts():
    def outlook(theirs, **more):
        return GAME.rules.outlook(duel(["A"], theirs, hand="", round_=5, **more).state, 0)

    assert outlook(["X", "Y"]) < outlook(["X"]) == 0.5 < outlook(["X"], boosts={"A": 3})
