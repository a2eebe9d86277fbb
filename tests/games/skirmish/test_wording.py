import pytest

from games.engine import named
from games.skirmish import GAME
from games.skirmish.card_text import full_text
from tests.games.skirmish.stage import HEROES, NAMES, hero, stage


def test_an_attack_that_needs_a_move_is_one_press_from_the_hex_where_it_does_most():
    game = stage(hero("Rogue", (2, -1), "Quick Stab"), hero("Mage", (0, 0)))
    (label,) = (label for label in game.details if label.endswith("Quick Stab → Mage"))
    assert game.details[label] == "X+2 damage (about 4)"
    game.press(label)
    assert (game.at(0), game.lives, game.waiting) == ((0, -1), [20, 16], (1, "turn"))


def test_each_move_says_who_could_be_hit_from_there_or_how_far_off_they_are():
    game = stage(hero("Mage", (-4, 0), "Ice Lance"), hero("Rogue", (3, 0)), obstacles=[(-4, 1)])
    assert {label: text for label, text in game.details.items() if "Go" in label} == {
        "Go 5, Ice Lance → Rogue": "3 damage",
        "Go 1": "Rogue 7 away",
        "Go 2": "Rogue 7 away",
        "Go 3": "Rogue 6 away",
        "Go 4": "Rogue 5 away",
        "Go 5": "Ice Lance on Rogue for 3; no turning",
    }


def test_a_facing_warns_of_who_would_be_behind():
    game = stage(hero("Mage", (0, 0)), hero("Rogue", (2, 0)))
    assert game.details["Face W"] == "Back to Rogue"
    assert game.details["Face NE"] == ""


def test_the_facts_place_each_rival_without_the_picture():
    game = stage(hero("Mage", (0, 0)), hero("Rogue", (3, 0), "Dodge", deck=0), obstacles=[(2, 0)])
    assert [named(line, NAMES) for line in GAME.wording.facts(game.view)] == [
        "You (Mage): 20 life, facing east.",
        "Bob (Rogue): 20 life, 3 hexes east behind cover, facing east, 1 card,"
        " no deck (1 damage next turn).",
    ]


def test_a_drawn_card_is_told_only_to_its_owner():
    game = stage(hero("Mage", (0, 0)), hero("Rogue", (3, 0)))
    assert [(event.kind, event.only_for) for event in game.match.take_events()] == [("drew", 0)]
    assert game.match.view(None).hand == game.match.view(1).hand == []


@pytest.mark.parametrize(
    ("typed", "objection"),
    [
        ("sneaky strike", "Sneaky Strike needs an enemy next to you, with their back to you."),
        ("Quick Stab", "You don't hold Quick Stab."),
        ("play sidestep", "Sidestep is a counter: it is played when you are attacked."),
        ("move 40", None),
    ],
)
def test_a_move_that_cannot_be_made_is_explained(typed, objection):
    game = stage(hero("Rogue", (-4, 0), "Sneaky Strike"), hero("Mage", (4, 0)))
    assert GAME.wording.objection(game.view, game.question, typed) == objection


@pytest.mark.parametrize(
    ("owner", "card", "text"),
    [
        ("Rogue", "Sneaky Strike", "Melee, only from behind. Deal 2X+2 damage."),
        ("Mage", "Gust", "Range 2. Deal 2 damage. Push them up to 3 away."),
        ("Knight", "Plate Armour", "For 4 rounds, attacks deal 1 less to you."),
    ],
)
def test_a_cards_text_comes_from_its_data(owner, card, text):
    assert full_text(HEROES[owner].card[card]) == text
