"""Each built-in card, played once. Every X card drawn here is a 2."""

from collections import Counter

import pytest

from games.skirmish.board import Timed
from games.skirmish.verbs import Verb
from tests.games.skirmish.stage import HEROES, hero, stage

OWNERS = {card.name: name for name, sheet in HEROES.items() for card in sheet.cards}

# The card, its range, its damage to a hero's back, and what else is then said.
ATTACKS = [
    ("Sword Slash", 1, 3, []),
    ("Mighty Blow", 1, 4, []),
    ("Shield Bash", 1, 2, ["Bob has slow 1 for 1 round.", "Bob has weakness 1 for 1 round."]),
    ("Charge", 3, 2, ["Ann rushes in."]),
    ("Whirlwind", 1, 3, []),
    ("Grappling Hook", 4, 2, ["Bob is pulled in 3 hexes."]),
    ("Ice Lance", 4, 3, []),
    ("Fireball", 3, 3, []),
    ("Lightning", 5, 3, []),
    ("Arcane Dart", 6, 2, []),
    ("Frost Nova", 2, 2, ["Bob has slow 2 for 1 round."]),
    ("Gust", 2, 2, ["Bob is pushed back 3 hexes."]),
    ("Sneaky Strike", 1, 6, []),
    ("Quick Stab", 1, 4, []),
    ("Venom Blade", 1, 1, ["Bob has poison 1 for 3 rounds."]),
    ("Throwing Knife", 4, 3, []),
    ("Cheap Shot", 1, 1, ["Bob loses Ice Lance."]),
    ("Shadow Bolt", 4, 3, []),
    ("Drain Life", 2, 2, ["Ann heals 2, up to 12."]),
    ("Curse", 4, 2, ["Bob has weakness 1 for 2 rounds."]),
    ("Plague", 3, 1, ["Bob has poison 1 for 2 rounds."]),
    ("Reap", 1, 4, []),
]
BUFFS = [
    ("Plate Armour", ["Ann has armour 1 for 4 rounds."]),
    ("Battle Cry", ["Ann has might 1 for 3 rounds.", "Ann has haste 1 for 2 rounds."]),
    ("Second Wind", ["Ann heals 4, up to 14."]),
    ("Blink", ["Ann leaps 1 hex.", "Ann draws 1 card."]),
    ("Meditate", ["Ann draws 2 cards."]),
    ("Arcane Power", ["Ann has might 1 for 3 rounds."]),
    ("Shadowstep", ["Ann leaps 1 hex."]),
    ("Sprint", ["Ann has haste 1 for 3 rounds.", "Ann draws 1 card."]),
    ("Smoke Bomb", ["Ann is hidden for 2 rounds.", "Ann draws 1 card."]),
    ("Raise Skeleton", ["Skeleton A rises."]),
    ("Raise Zombie", ["Zombie A rises."]),
    ("Call Wraith", ["Wraith A rises."]),
    ("Danse Macabre", ["Ann draws 1 card."]),
    ("Dark Pact", ["Ann pays 1 life, down to 9.", "Ann draws 2 cards."]),
]
# The card, what is left of a blow of 4, and what else is said.
COUNTERS = [
    ("Shield Block", 1, []),
    ("Riposte", 3, ["Ann takes 2, down to 18."]),
    ("Mana Shield", 2, []),
    ("Mirror Image", 0, []),
    ("Dodge", 0, []),
    ("Sidestep", 2, ["Ann is spun round."]),
    ("Bone Shield", 2, []),
    ("Grave Chill", 3, ["Ann has slow 1 for 2 rounds."]),
]


@pytest.mark.parametrize(("card", "reach", "damage", "then"), ATTACKS)
def test_attack(card, reach, damage, then):
    def apart(gap):
        attacker = hero(OWNERS[card], (-4, 0), card, life=10)
        return stage(attacker, hero("Mage", (gap - 4, 0), "Ice Lance"))

    assert f"{card} → Mage" not in apart(reach + 1).details
    game = apart(reach)
    game.press(f"{card} → Mage", "Take the hit")
    assert game.lives[1] == 20 - damage
    assert game.said()[2:] == then
    assert game.state.cards[0].discards == [card]


@pytest.mark.parametrize(("card", "then"), BUFFS)
def test_buff(card, then):
    game = stage(hero(OWNERS[card], (0, 0), card, life=10), hero("Mage", (4, 0)))
    game.press(f"Play {card}")
    if game.question.kind != "turn":
        game.go(1, 0)
    assert game.said() == [f"Ann plays {card}.", *then]
    assert game.state.cards[0].discards == [card]


@pytest.mark.parametrize(("card", "left", "then"), COUNTERS)
def test_counter(card, left, then):
    game = stage(hero("Knight", (0, 0), "Mighty Blow"), hero(OWNERS[card], (1, 0), card))
    game.press(f"Mighty Blow → {OWNERS[card]}")
    assert game.details[f"Play {card}"].startswith(f"Take {left} instead of 4")
    game.press(f"Play {card}")
    assert game.lives[1] == 20 - left
    assert game.said()[2:-1] == then
    assert game.hand(1) == []


def test_no_card_is_left_out_above():
    assert sorted(row[0] for row in ATTACKS + BUFFS + COUNTERS) == sorted(OWNERS)


def test_each_hero_has_twenty_life_a_story_and_twenty_cards_of_all_three_kinds():
    assert list(HEROES) == ["Knight", "Mage", "Rogue", "Necromancer"]
    for sheet in HEROES.values():
        assert (sheet.life, len(sheet.deck)) == (20, 20)
        assert sheet.story
        assert len(sheet.cards) >= 10
        assert len(Counter(card.kind for card in sheet.cards)) == 3


def test_quick_stab_has_no_bonus_from_the_front():
    game = stage(hero("Rogue", (0, 0), "Quick Stab"), hero("Mage", (1, 0), facing="west"))
    game.press("Quick Stab → Mage")
    assert game.lives == [20, 18]


def test_charge_ends_next_to_its_target():
    game = stage(hero("Knight", (0, 0), "Charge", facing="west"), hero("Mage", (3, 0)))
    game.press("Charge → Mage")
    assert (game.at(0), game.facing(0)) == ((2, 0), "east")


def test_sidestep_shows_the_rogue_the_attackers_back():
    game = stage(hero("Knight", (0, 0)), hero("Rogue", (1, 0), "Sidestep", "Sneaky Strike"))
    game.press("Punch → Rogue", "Play Sidestep", "End turn")
    assert "Sneaky Strike → Knight" in game.details


def test_second_wind_heals_no_higher_than_full_and_ends_only_what_others_played():
    game = stage(hero("Knight", (0, 0), "Second Wind", life=19), hero("Rogue", (1, 0)))
    game.board.hero(0).effects = (Timed(Verb.POISON, 1, 3, by=1), Timed(Verb.ARMOUR, 1, 2, by=0))
    game.press("Play Second Wind")
    assert (game.lives[0], game.effects(0)) == (20, [("armour", 1, 2)])


def test_a_card_that_draws_from_an_empty_deck_does_no_harm():
    game = stage(hero("Mage", (0, 0), "Meditate", deck=2), hero("Rogue", (1, 0)))
    game.press("Play Meditate")
    assert (game.lives[0], len(game.hand(0))) == (20, 2)
