from games.engine import Dice
from games.engine.levels import agent_for
from games.engine.simulation import simulate
from games.hotbox import GAME, moves
from games.hotbox.computer import careful
from tests.games.hotbox.stage import field


def normal_move(game):
    (move,) = GAME.normal(game.view, game.question, Dice(1))
    return move


def test_normal_beats_easy():
    agents = [agent_for(GAME, "normal"), agent_for(GAME, "easy")]
    outcomes = simulate(GAME, GAME.options, agents, games=100, seed=1)
    assert sum(outcome.leaders == (0,) for outcome in outcomes) >= 60


def test_normal_keeps_the_changes_of_a_player_whose_seat_it_holds():
    game = field(list("ABCDE"), list("VWXYZ"), hand=["F 10/4", "G 2/8"])
    assert normal_move(game) == "suggest"
    game.put("G", 1)
    assert normal_move(game) == "roll and defend"


def test_normal_stuns_the_surest_hitter_and_strikes_the_card_that_is_hardest_to_defeat():
    game = field(["A"], ["X 9/4", "Y 3/8"], specials=["stun", "strike 5"])
    game.use("stun")
    assert normal_move(game) == "X"
    game.press("X")
    game.use("strike")
    assert normal_move(game) == "Y"


def test_the_outlook_favours_more_cards_and_the_two_sides_add_up():
    state = field(["A"], ["X", "Y", "Z"]).state
    mine, theirs = (GAME.rules.outlook(state, seat) for seat in (0, 1))
    assert mine < 0.25
    assert round(mine + theirs, 9) == 1


def test_careful_takes_a_card_that_could_be_captured_out_of_its_wall():
    game = field(["Cat 5/8", "B", "C", "D", "E"], ["Fish", "W", "X", "Y", "Z"], hand=["Ox 8/7"])
    game.press(moves.ROLL_AND_REGROUP)
    assert careful(game.view, game.question, Dice(1)) == ("put:0:Ox",)
