import pytest

from tests.games.everything.stage import act, card, do, duel, hit, pile, put, trait, when

FOES = ["V", card("W", dice=(6, 5), kind="Machine"), "X", card("Y", dice=(6, 6, 1)), "Z"]


def use(*effects, mine=(None, None, "A"), theirs=FOES, **more):
    """A duel in which A, on space 3 unless told, has just used an ability with these effects."""
    game = duel(
        [card("A", act(*effects)) if each == "A" else each for each in mine], theirs, **more
    )
    game.play("A")
    return game


@pytest.mark.parametrize(
    ("aim", "mine", "theirs"),
    [
        ("opposite", [12, 12, 12], [12, 11, 10, 13, 12]),
        ("diagonals", [12, 12, 12], [12, 9, 12, 11, 12]),
        ("front three", [12, 12, 12], [12, 9, 10, 11, 12]),
        ("weakest foe", [12, 12, 12], [12, 9, 12, 13, 12]),
        ("strongest foe", [12, 12, 12], [12, 11, 12, 11, 12]),
        ("all foes", [12, 12, 12], [10, 9, 10, 11, 10]),
        ("self", [12, 10, 12], [12, 11, 12, 13, 12]),
        ("neighbours", [12, 12, 10], [12, 11, 12, 13, 12]),
        ("all allies", [10, 10, 10], [12, 11, 12, 13, 12]),
        ("everyone else", [10, 12, 10], [10, 9, 10, 11, 10]),
    ],
)
def test_damage_reaches_whoever_it_is_aimed_at(aim, mine, theirs):
    game = use(hit(2, aim), mine=["B", None, "A", "C"])
    assert (game.hp(0), game.hp(1)) == (mine, theirs)


def test_chosen_targets_are_asked_for_one_at_a_time_and_differ():
    game = use(hit(2, "any foe", count=2))
    game.play("V")
    assert game.labels() == ["W", "X", "Y", "Z"]
    game.play("Z")
    assert game.hp(1) == [10, 11, 12, 13, 10]


def test_anyone_means_either_side():
    assert use(hit(1, "anyone"), theirs=["X"]).labels() == ["A", "X"]


def test_random_targets_differ_and_vary():
    results = {tuple(use(hit(6, "random foe", count=3), seed=seed).hp(1)) for seed in range(6)}
    assert len(results) > 1
    assert all(sum(hp < 8 for hp in result) == 3 for result in results)


def test_a_tie_for_weakest_is_the_players_choice():
    assert use(hit(1, "weakest foe"), theirs=["X", FOES[3], "Z"]).labels() == ["X", "Z"]


def test_targets_can_be_narrowed_by_type_or_hp():
    assert use(hit(2, "all foes", only=["Machine"])).hp(1) == [12, 9, 12, 13, 12]
    assert use(hit(2, "all foes", at_most=12)).hp(1) == [10, 9, 10, 13, 10]


def test_each_of_several_hits_meets_armour():
    assert use(hit(2, hits=3), theirs=[None, None, card("X", trait("armour"))]).hp(1) == [9]


@pytest.mark.parametrize(
    ("plus", "left"),
    [("own boosts", 7), ("their boosts", 6), ("their dice", 7), ("open spaces", 4)],
)
def test_damage_can_grow_with_a_count(plus, left):
    assert use(hit(1, plus=plus), boosts={"A": 2, "X": 3})["X"].hp == left


@pytest.mark.parametrize(
    ("nature", "magic", "left"),
    [
        ("magic weakness", True, 6), ("magic weakness", False, 9),
        ("magic immunity", True, 12), ("magic immunity", False, 9),
        ("goes first", True, 9),
    ],
)  # fmt: skip
def test_magic_is_ordinary_damage_unless_a_card_says_otherwise(nature, magic, left):
    assert use(hit(3, magic=magic), theirs=[None, None, card("X", trait(nature))]).hp(1) == [left]


def test_a_shield_covers_its_neighbours_but_not_itself():
    game = use(hit(3, "all foes"), theirs=["V", "W", card("X", trait("shield")), None, "Z"])
    assert game.hp(1) == [9, 10, 9, 9]


@pytest.mark.parametrize(("first", "left"), [("X", 9), ("W", 10)])
def test_the_attacker_says_who_is_hit_first_when_it_matters(first, left):
    game = use(hit(3, "all foes"), theirs=["W", card("X", trait("shield"), dice=(2,))])
    game.play(first)
    assert game.hp(1) == [left]


def test_a_charge_goes_to_the_farthest_open_space_and_hits_all_that_it_passes():
    game = use(do("charge", amount=2), mine=[None, "B", "A", None, None, "C"])
    assert game.labels() == ["Space 1", "Space 5"]
    game.play("5")
    assert (game.row(0), game.hp(1)) == ("- B - - A C", [12, 11, 10, 11, 10])


def test_healing_goes_by_type():
    hurt = [card(kind, dice=(2,), kind=kind) for kind in ("Human", "Cartoon", "Machine")]
    game = use(do("heal", "all allies", 3, only=["Human", "Machine"]), mine=[*hurt, "A"])
    assert game.hp(0) == [5, 2, 5, 12]


def test_an_added_die_raises_the_most_that_can_be_healed():
    assert use(do("add die", "self", 1), do("heal", "self", 9))["A"].dice == (6, 6, 6)


def test_boosts_can_be_given():
    assert use(do("boost", "neighbours", 2), mine=["B", "A"])["B"].boosts == 2


def test_a_fallen_characters_boosts_can_be_inherited():
    heir = card("B", when("another falls", do("inherit")))
    assert use(hit(12), mine=[heir, None, "A"], boosts={"X": 3})["B"].boosts == 3


def test_tokens_can_be_stolen():
    game = use(do("steal", "any foe", 2, token="boost"), boosts={"Z": 3})
    assert (game["A"].boosts, game["Z"].boosts) == (2, 1)


def test_removing_tokens_takes_from_every_pile_but_leaves_boosts():
    piles = {"X": [pile("web", 3), pile("web", 1), pile("acid", 2)]}
    game = use(do("remove", "opposite", 2), piles=piles, boosts={"X": 1})
    assert (game.tokens("X"), game["X"].boosts) == ([("web", 1)], 1)


def test_moving_stays_on_the_characters_own_side():
    game = use(do("move", "opposite"), do("move", "self"))
    assert game.row(1) == "V W - Y Z X"
    assert game.labels() == ["Space 1", "Space 2", "Space 4", "Space 5", "Space 6"]
    game.play("1")
    assert game.row(0) == "A - - - - -"


def test_swapping_places():
    assert use(do("swap", "any ally"), mine=["B", None, "A"]).row(0) == "A - B - - -"


def test_a_character_takes_its_tokens_to_the_other_side_and_counts_for_it():
    piles = {"X": [pile("web", 2)]}
    game = use(do("change sides", "opposite"), piles=piles, boosts={"X": 2})
    game.play("6")
    assert (game.row(0), game.state.total(0)) == ("- - A - - X", 24)
    assert (game.tokens("X"), game["X"].boosts) == ([("web", 2)], 2)


def test_nobody_can_join_a_side_of_five():
    assert use(do("change sides", "self")).row(0) == "- - A - - -"
    assert use(do("summon"), mine=list("ABCDE"), aside=[card("N")]).row(0) == "A B C D E -"


def test_drawing_energy():
    assert use(do("draw", amount=2), hand="S").hand() == "HH"


def test_a_copied_ability_works_from_the_copiers_space_with_its_boosts():
    model = card("V", act(hit(4), put("web", 2, "same")))
    mimic = card("W", act(do("copy", "any foe")))
    game = use(do("copy", "any foe"), theirs=[model, mimic, "X"], boosts={"A": 1})
    assert game.labels() == ["V", "X"]
    game.play("V")
    assert (game["X"].hp, game.tokens("X")) == (7, [("web", 2)])


def test_each_borrowed_ability_comes_from_the_next_character_set_aside():
    aside = [card("P", trait("armour")), card("N", act(hit(5)))]
    game = use(do("borrow"), aside=aside)
    assert game.said() == ["A uses Go: it is N's Go, X −5."]
    game.play("A")
    assert game.said() == ["A uses Go: X −3."]


def test_a_character_can_be_brought_in_from_those_set_aside():
    game = use(do("summon"), aside=[card("N")])
    game.play("5")
    assert (game.row(0), game.state.aside) == ("- - A - N -", [])


MIRROR = card("X", act(do("redirect", "attacker"), cost="DD", when="attacked"))


def test_damage_can_be_redirected_at_a_price():
    game = use(hit(2, hits=2), theirs=[None, None, MIRROR], their_hand="DDH")
    assert game.waiting == [(1, "redirect")]
    game.play("A")
    assert (game.hp(0), game.hp(1), game.hand(1)) == ([8], [12], "H")


def test_a_defender_who_cannot_pay_is_asked_all_the_same_so_that_nothing_shows():
    game = use(hit(2), theirs=[None, None, MIRROR], their_hand="HH")
    assert (game.waiting, game.labels()) == ([(1, "redirect")], ["Take the hit"])
    game.play("pass")
    assert game.hp(1) == [10]


def test_a_defender_with_plainly_too_few_cards_is_not_asked():
    assert use(hit(2), theirs=[None, None, MIRROR], their_hand="D").waiting == [(0, "turn")]


def test_only_damage_can_be_redirected():
    game = use(put("web", 2, "opposite"), theirs=[None, None, MIRROR], their_hand="DD")
    assert (game.waiting, game.tokens("X")) == ([(0, "turn")], [("web", 2)])
