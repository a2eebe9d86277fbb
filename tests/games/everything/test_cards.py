import re
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.soak_everything import never_fired, soak
from games.engine import Dice, Occasion, PackError, Refused, load_pack
from games.engine.levels import agent_for
from games.engine.playout import play_out
from games.everything import GAME
from games.everything.cards import BUILT_IN, EverythingPack
from games.everything.cardtext import character_entry, director_text
from games.everything.options import EverythingOptions
from games.everything.vocabulary import Aim, Icon, Plus, Token, Trait, Type, Verb, When
from tests.games.everything.stage import Stage, act, card, do, hit, put, scene, solo, when

GUIDE = Path(__file__).parents[3] / "docs" / "everything-packs.md"
ABILITIES = [ability for each in BUILT_IN.characters for ability in each.abilities]


@pytest.fixture
def example():
    return re.search(r"```toml\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)[1]


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (tmp_path / "mine.toml").write_text(text, "utf-8")
        return load_pack(tmp_path / "mine.toml", {"everything": EverythingPack})

    return loaded


def test_there_are_sixty_different_characters():
    characters = BUILT_IN.characters
    assert Counter(each.type for each in characters) == dict.fromkeys(Type, 15)
    assert len({each.art for each in characters}) == 60
    plays = {tuple((a.when, a.trait, a.effects) for a in each.abilities) for each in characters}
    assert len(plays) == 60


def test_there_are_eight_sets_of_six_with_an_uber_in_each():
    assert Counter(each.set for each in BUILT_IN.director) == dict.fromkeys(Icon, 6)
    assert Counter(each.set for each in BUILT_IN.director if each.uber) == dict.fromkeys(Icon, 1)
    assert len({(each.top, each.bottom) for each in BUILT_IN.director}) == 48


def test_every_kind_of_ability_has_a_character_to_carry_it():
    effects = [effect for ability in ABILITIES for effect in ability.effects]
    assert {effect.verb for effect in effects} == set(Verb)
    assert {effect.token for effect in effects} == {None, *Token}
    assert {effect.plus for effect in effects} == {None, *Plus}
    assert {ability.when for ability in ABILITIES} == {None, *When}
    assert {ability.trait for ability in ABILITIES} == {None, *Trait}


def test_every_ability_fires_in_play():
    assert never_fired(soak("solo", 60, seed=1) + soak("duel", 300, seed=1)) == []


def test_text_is_made_from_the_data():
    first = act(hit(2, magic=True, hits=2, needs=3), put("rage", 2, "self", power=6), once="turn")
    second = when("upkeep", do("heal", "all allies", 4, only=["Human", "Other"]))
    assert character_entry(card("A", first, second, can_sub=False)).text.splitlines() == [
        "Go (♤): 2 magic damage to the foe opposite, 2 times, each on a roll of 3+."
        " Put 2 rage tokens on itself (the last does 6 to the foe opposite). Once a turn.",
        "Always (always active): At upkeep: heal every Human or Other ally by 4.",
        "Can't be the sub.",
    ]
    assert director_text(scene(["attack 2", "-", "heal"], ["web 3"])) == (
        "His row: attack +2 on space 1, heal on space 3. Your row: web ×3 on space 1."
    )


def test_the_guides_example_loads_and_plays(example, load):
    pack = load(example)
    for seed, character in enumerate(pack.characters):
        occasion = Occasion(1, (BUILT_IN, pack))
        game = Stage(GAME.start(EverythingOptions(draft="favourite"), occasion, Dice(seed)))
        game.play(character.name)
        play_out(game.match.sample(0, Dice(1)), [agent_for(GAME, "random")], Dice(1))
        play_out(game.match, [agent_for(GAME, "normal")], Dice(1))
        assert game.said()[0] == f"North names {character.name} as their favourite."
        assert game.match.result.score is None


def test_the_guides_example_does_what_it_says(example, load):
    pack = load(example)
    silver, yeti = pack.characters
    game = solo([yeti], [silver], *pack.director)
    assert (game["The Yeti"].hp, game["The Yeti"].boosts) == (10, 1)


def test_the_guide_explains_every_word():
    guide = GUIDE.read_text("utf-8")
    words = (word for kind in (Verb, Aim, Token, When, Trait, Plus, Icon) for word in kind)
    assert [word for word in words if f"`{word}`" not in guide] == []


def test_case_spaces_and_other_ways_to_write_a_cost_do_not_matter(example, load):
    sloppy = example
    for tidy, untidy in {
        '"damage"': '" DAMAGE "', '"Other"': '"other "', '"any foe"': '"Any  Foe"',
        '["spades", "clubs"]': '"Spade, CLUBS"', '["hearts"]': '"♥️"', '"web 2"': '" Web x2"',
    }.items():  # fmt: skip
        assert tidy in example
        sloppy = sloppy.replace(tidy, untidy)
    assert load(sloppy) == load(example)


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('verb = "damage"', 'verb = "explode"', r'characters "Long John Silver": .*verb'),
        ("dice = [6, 5]", "dice = [6, 7]", r'"Long John Silver": dice 2'),
        ("amount = 4", "amount = 4000", "amount"),
        ("amount = 4", "ammount = 4", "ammount"),
        ('to = "opposite", ', "", "to: damage needs a target"),
        ('to = "opposite"', 'to = "attacker"', "have an attacker"),
        ('to = "opposite"', 'to = "same"', "needs an effect before it"),
        ('to = "opposite"', 'to = "opposite", count = 2', "count: only for"),
        ('to = "opposite"', 'to = "opposite", token = "web"', "token: damage doesn't take it"),
        (", power = 5", "", "power"),
        ('cost = ["spades", "clubs"]', "", "cost: give at least one suit"),
        ('"Long John Silver"', '"the YETI"', "more than one card is called"),
        ('"Long John Silver"', '"???"', "a letter or a digit"),
        ('short = "Silver"', "", "short"),
        ('"web 2"', '"cobweb 2"', 'director "Night Shoot": bottom'),
        ('"web 2"', '"attack"', "only web and boost"),
        ('"web 2"', '"boost"', "exactly one boost"),
    ],
)
def test_a_faulty_pack_is_reported_by_file_card_and_field(example, load, right, wrong, fault):
    assert right in example
    with pytest.raises(PackError, match=f"^mine.toml: .*{fault}"):
        load(example.replace(right, wrong, 1))


def test_packs_that_cannot_make_a_game_are_refused(example, load):
    def start(seats, *packs):
        GAME.start(GAME.options, Occasion(seats, packs), Dice(1))

    thin = BUILT_IN.model_copy(update={"director": BUILT_IN.director[:8]})
    with pytest.raises(Refused, match="needs 30 characters, and these packs have 2"):
        start(1, load(example))
    with pytest.raises(Refused, match="can't be mixed"):
        start(1, BUILT_IN, load(example.replace("The Yeti", "Dracula")))
    with pytest.raises(Refused, match="two sets"):
        start(1, thin)
    with pytest.raises(Refused, match="20 Director cards"):
        start(2, thin)
