from games.engine import Dice, Occasion
from games.skirmish import GAME
from tests.games.skirmish.stage import Stage


def start(seats=2, preset="standard", seed=1, **occasion):
    return Stage(GAME.start(GAME.preset(preset), Occasion(seats, **occasion), Dice(seed)))


def test_each_player_picks_a_hero_a_place_and_a_facing_and_the_starter_picks_last():
    game = start(last_winner=0)
    assert game.waiting == (1, "hero")
    game.press("Rogue", "Start at 1", "Face W")
    assert list(game.details) == ["Knight", "Mage", "Necromancer"]
    game.press("Mage", "Start at 3", "Keep facing NW")
    assert game.waiting == (0, "turn")
    assert (game.at(0), game.at(1), game.facing(1)) == ((-1, 4), (1, -4), "west")
    assert game.lives == [20, 20]


def test_the_opening_hand_is_three_cards_and_the_starter_draws_too():
    assert start(3, "quick", last_winner=1).view.hands == [3, 4, 3]


def test_the_last_winner_starts():
    for winner in range(4):
        assert start(4, "quick", last_winner=winner).waiting == (winner, "turn")


def test_with_no_last_winner_anyone_may_start():
    assert {start(3, "quick", seed).question.seat for seed in range(20)} == {0, 1, 2}


def test_the_last_hero_left_needs_no_choosing():
    game = start(4, last_winner=0)
    game.wait(3)
    assert game.waiting == (0, "place")
    assert len({hero.name for hero in game.board.heroes.values()}) == 4


def test_the_lobby_sets_how_many_obstacles_there_are():
    options = GAME.options.choosing("obstacles", ["12"])
    assert len(GAME.start(options, Occasion(3), Dice(1)).state.board.field.obstacles) == 12
    assert len(start().board.field.obstacles) == 6
