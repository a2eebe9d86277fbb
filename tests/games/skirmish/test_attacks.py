from collections import Counter

from games.skirmish.x_deck import CRITICAL, X_CARDS
from tests.games.skirmish.stage import hero, stage


def targets(game, card):
    """Whom a card can hit without a move."""
    return [label.split(" → ")[1] for label in game.details if label.startswith(f"{card} →")]


def test_sneaky_strike_drawing_4_then_a_critical_then_2_deals_9():
    game = stage(hero("Rogue", (0, 0), "Sneaky Strike"), hero("Mage", (1, 0)), x=[4, CRITICAL, 2])
    game.press("Sneaky Strike → Mage")
    assert game.said() == [
        "Ann plays Sneaky Strike on Bob, drawing 4, 1+X and 2: a critical hit!",
        "Bob takes 9, down to 11.",
    ]


def test_critical_hits_chain():
    game = stage(hero("Mage", (0, 0), "Arcane Dart"), hero("Rogue", (1, 0)), x=[CRITICAL] * 3 + [4])
    game.press("Arcane Dart → Rogue")
    assert game.lives == [20, 13]


def test_an_empty_x_deck_is_made_again_from_all_its_cards_even_in_mid_attack():
    game = stage(hero("Knight", (0, 0), "Mighty Blow"), hero("Rogue", (1, 0)))
    game.state.x_deck = [4]
    game.press("Mighty Blow → Rogue")
    assert game.board.blow.drawn == (4, *game.state.x_drawn)
    assert Counter(game.state.x_deck + game.state.x_drawn) == Counter(X_CARDS)


def test_a_formula_that_comes_to_0_deals_1():
    game = stage(hero("Rogue", (0, 0), "Cheap Shot"), hero("Mage", (1, 0)), x=[1])
    game.press("Cheap Shot → Mage")
    assert game.lives == [20, 19]


def test_weakness_cannot_bring_an_attack_below_1():
    game = stage(hero("Necromancer", (0, 0), "Curse"), hero("Rogue", (1, 0), "Cheap Shot"), x=[1])
    game.press("Curse → Rogue", "Take the hit", "End turn")
    game.press("Cheap Shot → Necromancer", "Take the hit")
    assert game.lives == [19, 18]


def test_avoiding_damage_makes_it_0_and_the_other_effects_still_apply():
    game = stage(hero("Mage", (0, 0), "Gust"), hero("Rogue", (1, 0), "Dodge"))
    game.press("Gust → Rogue", "Play Dodge")
    assert (game.lives, game.at(1)) == ([20, 20], (4, 0))


def test_a_punch_deals_1_whatever_the_heros_might():
    game = stage(hero("Mage", (0, 0), "Arcane Power", "Ice Lance"), hero("Rogue", (1, 0)))
    game.press("Play Arcane Power")
    assert game.details["Ice Lance → Rogue"] == "4 damage"
    game.press("Punch → Rogue")
    assert game.lives == [20, 19]


def test_armour_can_stop_a_punch():
    game = stage(hero("Knight", (0, 0), "Plate Armour"), hero("Rogue", (1, 0)))
    game.press("Play Plate Armour", "End turn", "Punch → Knight", "Take the hit")
    assert game.lives == [20, 20]


def test_range_is_in_hexes_and_obstacles_block_sight_but_figures_do_not():
    def field(knight, obstacles=()):
        mage, rogue = hero("Mage", (-2, 0), "Ice Lance"), hero("Rogue", (-1, 0))
        return stage(mage, rogue, hero("Knight", knight), obstacles=obstacles)

    assert targets(field((2, 0)), "Ice Lance") == ["Rogue", "Knight"]
    assert targets(field((3, 0)), "Ice Lance") == ["Rogue"]
    assert targets(field((2, 0), [(1, 0)]), "Ice Lance") == ["Rogue"]


def test_the_three_rear_hexes_are_a_heros_back():
    ring = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
    games = {at: stage(hero("Rogue", at, "Sneaky Strike"), hero("Mage", (0, 0))) for at in ring}
    behind = [at for at, game in games.items() if targets(game, "Sneaky Strike")]
    assert behind == [(-1, 1), (-1, 0), (0, -1)]


def test_a_hidden_hero_can_be_aimed_at_only_from_next_to_them():
    game = stage(hero("Rogue", (0, 0), "Smoke Bomb"), hero("Mage", (2, 0), "Ice Lance"))
    game.press("Play Smoke Bomb", "End turn")
    assert targets(game, "Ice Lance") == []
    game.go(1, 0)
    assert targets(game, "Ice Lance") == ["Rogue"]


def test_a_target_with_any_card_is_asked_and_one_with_none_is_not():
    game = stage(hero("Knight", (0, 0)), hero("Mage", (1, 0), "Ice Lance"))
    game.press("Punch → Mage")
    assert (game.waiting, list(game.details)) == ((1, "counter"), ["Take the hit"])
    game = stage(hero("Knight", (0, 0)), hero("Mage", (1, 0)))
    game.press("Punch → Mage")
    assert game.waiting == (0, "turn")


def test_riposte_answers_only_an_attacker_next_to_you():
    game = stage(hero("Mage", (0, 0), "Ice Lance"), hero("Knight", (2, 0), "Riposte"))
    game.press("Ice Lance → Knight")
    assert list(game.details) == ["Take the hit"]


def test_the_last_heroes_falling_together_draw():
    game = stage(
        hero("Mage", (0, 0), "Ice Lance", life=2), hero("Knight", (1, 0), "Riposte", life=2)
    )
    game.press("Ice Lance → Knight", "Play Riposte")
    assert game.places == (1, 1)


def test_an_attacker_who_falls_to_a_counter_loses_the_rest_of_the_turn_and_drains_nothing():
    game = stage(
        hero("Necromancer", (0, 0), "Drain Life", life=2),
        hero("Knight", (1, 0), "Riposte"),
        hero("Mage", (4, 0)),
    )
    game.press("Drain Life → Knight", "Play Riposte")
    assert (game.lives, game.waiting) == ([0, 19, 20], (1, "turn"))


def test_a_splash_draws_once_spares_its_player_and_lets_each_target_counter():
    game = stage(
        hero("Mage", (0, 0), "Fireball"),
        hero("Rogue", (1, 0), "Dodge"),
        hero("Knight", (2, 0), "Shield Block"),
        hero("Necromancer", (3, 0)),
        x=[4],
    )
    game.press("Fireball → Rogue", "Play Dodge", "Play Shield Block")
    assert game.lives == [20, 20, 18, 20]


def test_a_sweep_is_one_choice_that_hits_everyone_in_range():
    game = stage(hero("Knight", (0, 0), "Whirlwind"), hero("Rogue", (1, 0)), hero("Mage", (-1, 0)))
    assert targets(game, "Whirlwind") == ["Rogue"]
    game.press("Whirlwind → Rogue")
    assert game.lives == [20, 17, 17]


def test_a_push_stops_at_an_obstacle():
    game = stage(hero("Mage", (0, 0), "Gust"), hero("Rogue", (1, 0)), obstacles=[(3, 0)])
    game.press("Gust → Rogue")
    assert game.at(1) == (2, 0)


def test_a_leap_clears_obstacles_and_lands_facing_the_enemy():
    game = stage(hero("Rogue", (0, 0), "Shadowstep"), hero("Mage", (2, 0)), obstacles=[(1, 0)])
    game.press("Play Shadowstep")
    game.go(3, 0)
    assert (game.at(0), game.facing(0), game.waiting) == ((3, 0), "west", (0, "turn"))
