from games.engine import Dice
from games.engine.levels import agent_for
from games.engine.simulation import simulate
from games.skirmish import GAME
from tests.games.skirmish.stage import hero, stage


def play(game, strategy, seed=0):
    """Let a computer make one decision, and return the label that it pressed."""
    (option,) = strategy(game.view, game.question, Dice(seed))
    label = game.choices[option].label
    game.press(label)
    return label


def test_easy_plays_a_card_rather_than_punch_or_wait():
    for seed in range(5):
        game = stage(hero("Knight", (0, 0), "Sword Slash"), hero("Mage", (1, 0)))
        assert play(game, GAME.easy, seed) == "Sword Slash → Mage"


def test_easy_walks_towards_the_enemy():
    for seed in range(5):
        game = stage(hero("Knight", (-2, 0)), hero("Mage", (4, 0)))
        play(game, GAME.easy, seed)
        assert game.at(0) in ((-1, 0), (0, 0), (1, 0))


def test_normal_shadowsteps_behind_for_a_sneaky_strike():
    rogue = hero("Rogue", (0, 0), "Shadowstep", "Sneaky Strike")
    game = stage(rogue, hero("Knight", (1, 0), facing="west"))
    presses = [play(game, GAME.normal) for _ in range(3)]
    assert presses[::2] == ["Play Shadowstep", "Sneaky Strike → Knight"]


def test_normal_shoots_and_then_backs_away_from_a_knight():
    game = stage(hero("Mage", (0, 0), "Ice Lance"), hero("Knight", (3, 0)))
    assert play(game, GAME.normal) == "Ice Lance → Knight"
    play(game, GAME.normal)
    assert game.at(0)[0] + game.at(0)[1] / 2 < 0


def test_normal_keeps_a_dodge_from_a_punch_unless_it_would_be_the_last():
    for life, answer in ((20, "Take the hit"), (1, "Play Dodge")):
        game = stage(hero("Knight", (0, 0)), hero("Rogue", (1, 0), "Dodge", life=life))
        game.press("Punch → Rogue")
        assert play(game, GAME.normal) == answer


def test_normal_beats_easy():
    agents = [agent_for(GAME, "normal"), agent_for(GAME, "easy")]
    outcomes = simulate(GAME, GAME.options, agents, games=100, seed=1)
    assert sum(outcome.leaders == (0,) for outcome in outcomes) >= 70


def test_the_outlook_follows_the_lead():
    state = stage(hero("Knight", (0, 0)), hero("Rogue", (1, 0), life=5)).state
    assert GAME.rules.outlook(state, 0) > 0.9 > 0.1 > GAME.rules.outlook(state, 1)
