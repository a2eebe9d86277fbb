import pytest

from games.everything import GAME
from games.everything.turn import MOST_ACTIONS
from tests.games.everything.stage import act, card, do, duel, hit, pile, scene, solo, suits

JAB = card("A", act(hit(1), cost="SC"))


def test_an_ability_can_be_used_as_often_as_it_can_be_paid_for():
    game = duel([JAB], ["X"], hand="SSSCC")
    game.play("A", "A")
    assert (game.hp(1), game.hand(), game.labels()[0]) == ([10], "S", "End turn")


@pytest.mark.parametrize(("once", "left"), [("turn", 10), ("game", 11)])
def test_some_abilities_are_limited(once, left):
    game = solo([card("A", act(hit(1), cost="H", once=once))], ["X"])
    for _ in range(2):
        while game.labels()[0] != "End turn":
            game.play("A")
        game.play("end")
    assert game.hp(1) == [left]


def test_an_ability_that_pays_for_itself_cannot_go_on_for_ever():
    game = duel([card("A", act(do("draw", amount=2), cost="H"))], ["X"], hand="H")
    game.play(*["A"] * MOST_ACTIONS)
    assert game.waiting == [(1, "turn")]


def test_energy_keeps_and_the_discards_are_reshuffled():
    game = solo(["A"], ["X"])
    energy = game.state.sides[0].energy
    energy.deck, energy.discards = suits("D"), suits("SSS")
    game.next_round()
    assert game.hand() == "DHHHSS"
    game.next_round()
    assert game.hand() == "DHHHSSS"


def test_the_sub_replaces_a_character_for_free_and_can_act_at_once():
    game = duel(["B", "C"], ["X"], hand="SC", sub=JAB, boosts={"B": 2})
    game.play("sub", "Replace B", "A")
    assert (game.row(0), game.hp(1), game.state.total(0)) == ("A C - - - -", [11], 24)
    assert game.labels() == ["End turn"]


def test_there_is_no_subbing_in_the_last_round():
    assert duel(["B"], ["X"], hand="", sub=JAB, round_=9).labels() == ["End turn", "Sub in A"]
    assert duel(["B"], ["X"], hand="", sub=JAB, round_=10).labels() == ["End turn"]


def test_a_sub_with_nobody_to_replace_enters_any_open_space():
    game = duel([], ["X"], sub=JAB)
    game.play("sub", "4")
    assert game.row(0) == "- - - A - -"


def test_squad_movement_costs_the_hand_and_moves_each_character_once_in_any_order():
    game = duel(["A", "B", None, "C", "D", "E"], ["X"], hand="SH")
    game.play("squad")
    assert game.labels() == ["B right", "C left", "Back"]
    game.play("B right")
    assert game.labels() == ["A right", "Done"]
    game.play("A right")
    assert (game.row(0), game.hand(), game.labels()) == ("- A B C D E", "", ["End turn"])


def test_going_back_costs_nothing():
    game = duel(["B"], ["X"], hand="SH", sub=JAB)
    game.play("squad", "back", "sub", "back")
    assert (game.row(0), game.hand()) == ("B - - - - -", "HS")


def test_a_duels_round_gives_both_a_boost_and_energy_and_then_rolls_for_first():
    firsts = set()
    for seed in range(8):
        game = duel([*[None] * 5, "A"], [*[None] * 5, "X"], hand="", seed=seed)
        game.next_round()
        assert (game["A"].boosts, game["X"].boosts, game.hand(0), game.hand(1)) == (
            1,
            1,
            "HHH",
            "HHH",
        )
        first = game.question().seat
        game.play("end")
        assert game.waiting == [(1 - first, "turn")]
        firsts.add(first)
    assert firsts == {0, 1}


@pytest.mark.parametrize(
    ("dice", "places"), [((6, 5), (1, 2)), ((6, 6), (1, 1)), ((6, 6, 1), (2, 1))]
)
def test_after_ten_rounds_most_hp_wins_with_unused_subs_counted(dice, places):
    game = duel(["A", "B"], ["X"], their_sub=card("Y", dice=dice), round_=10)
    game.play("end")
    assert game.match.result is None
    game.play("end")
    assert game.match.result.places == places


@pytest.mark.parametrize(
    ("dice", "place", "points", "title"),
    [
        ((4,), 1, 20, "Advanced victory"),
        ((5,), 1, 19, "Basic victory"),
        ((6, 6, 6, 5), 1, 1, "Basic victory"),
        ((6, 6, 6, 6), 2, 0, "Defeat"),
    ],
)
def test_solitaire_ranks(dice, place, points, title):
    game = solo(["A", "B"], ["X"], sub=card("C"), reserves=[card("Y", dice=dice)], round_=10)
    game.state.scoring = True
    game.play("end")
    result = game.match.result
    assert result.places == (place,)
    assert (result.score.board, result.score.points, result.score.title) == (
        "Medium",
        points,
        title,
    )


def test_a_side_with_nobody_left_ends_the_game_unless_it_has_a_reserve():
    for sub, ended in ((None, True), (card("Y"), False)):
        game = duel([card("A", act(hit(12)))], ["X"], their_sub=sub)
        game.play("A")
        assert bool(game.match.result) == ended


def test_what_the_director_did_stays_marked_until_the_player_acts():
    game = solo([JAB], ["X"], scene(["attack"]), hand="SC")
    assert [(f.change, f.acted) for f in game.field.everyone()] == [(-1, False), (0, True)]
    game.play("A")
    assert [(f.change, f.acted) for f in game.field.everyone()] == [(0, True), (-1, False)]


@pytest.mark.parametrize(
    ("effects", "detail"),
    [
        ([hit(3)], "X −5"),
        ([hit(10)], "X is out"),
        ([hit(3, needs=4)], "X −5 on a 4+"),
        ([hit(3, "any foe")], "5 to any foe"),
        ([hit(1, "all foes")], "X −1, Y −1, plus 2 from boosts"),
        ([hit(1, "diagonals"), do("heal", "self", 9)], "Y −3; A +4"),
        ([hit(3, "neighbours")], "No effect now"),
    ],
)
def test_each_ability_says_what_it_would_do_now(effects, detail):
    game = duel([card("A", act(*effects), dice=(4, 4))], ["X", "Y"], boosts={"A": 2})
    assert game.detail("A") == detail


def test_an_ability_that_cannot_be_used_is_explained():
    spider = card("B", act(hit(1), name="Sting"))
    game = duel([JAB, spider], ["X"], hand="S", piles={"B": [pile("web", 1)]})
    view, question = game.match.view(0), game.question()
    assert GAME.wording.objection(view, question, "a go") == "Go costs ♤♧, and you hold ♤."
    assert GAME.wording.objection(view, question, "STING") == "B is webbed."
