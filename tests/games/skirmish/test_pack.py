import re
from pathlib import Path

import pytest

from games.engine import Dice, Occasion, PackError, Refused, load_pack
from games.engine.levels import agent_for
from games.engine.playout import next_move
from games.skirmish import GAME
from games.skirmish.pack import BUILT_IN, Card, Effect, Hero, Minion, SkirmishPack
from games.skirmish.verbs import USAGE, Kind, Verb
from tests.games.skirmish.stage import hero, stage

GUIDE = (Path(__file__).parents[3] / "docs" / "skirmish-packs.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1]


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "wilds.toml").write_text(text, encoding="utf-8")
        return load_pack(tmp_path / "wilds.toml", {"skirmish": SkirmishPack})

    return load


def play_in_words(packs, seats, seed, level, first_hero=None):
    """Play to the end, wording every move and event. Returns the cards that were played."""
    match, dice = GAME.start(GAME.options, Occasion(seats, packs), Dice(seed)), Dice(seed)
    if first_hero:
        match.answer(match.questions[0], (first_hero,))
    while match.result is None:
        question, picks = next_move(match, [agent_for(GAME, level)] * seats, dice)
        view = match.view(question.seat)
        assert all(len(GAME.wording.choice(view, question, o).detail) <= 100 for o in picks)
        match.answer(question, picks)
    return {e.facts.get("card") for e in match.take_events() if GAME.wording.event(e)}


def test_the_guides_example_loads_and_every_card_in_it_gets_played(load):
    pack = load(EXAMPLE)
    games = (play_in_words((BUILT_IN, pack), 2, seed, "normal", "Druid") for seed in range(4))
    assert set().union(*games) >= set(pack.heroes[0].deck)


def test_the_guide_has_every_field_and_verb():
    fields = (field for model in (Hero, Card, Effect, Minion) for field in model.model_fields)
    assert [word for word in (*fields, *Verb) if f"`{word}`" not in GUIDE] == []


def test_regeneration_heals_at_the_end_of_each_turn(load):
    game = stage(hero(load(EXAMPLE).heroes[0], (0, 0), "Sap", life=10), hero("Mage", (4, 0)))
    game.press("Play Sap", "End turn")
    assert game.lives == [11, 20]
    game.wait(8)
    assert game.lives == [13, 20]


def test_case_and_spacing_do_not_matter(load):
    sloppy = EXAMPLE.replace('"attack"', '" Attack "').replace('"slow"', '"SLOW"')
    assert load(sloppy.replace('"X+1"', '" x + 1"')) == load(EXAMPLE)


@pytest.mark.parametrize(
    ("good", "bad", "fault"),
    [
        ('"X+1"', '"9X"', 'cards "Thorn Whip": damage: should be a number or a formula'),
        ('damage = "X+1"', "", 'cards "Thorn Whip": damage: an attack needs this'),
        ('"slow"', '"slew"', 'cards "Entangle": effects 1: do: Input should be'),
        ('"slow"', '"block"', 'cards "Entangle": effects 1: rounds: block takes none'),
        ('"slow", amount = 1', '"slow", amount = 9', "amount: slow can be 3 at most"),
        ('"slow", amount = 1', '"slow"', "amount: slow needs this, from 1 to 3"),
        ('"regenerate"', '"poison"', 'cards "Sap": effects: poison can\'t be used on buff cards'),
        ('kind = "buff"', 'kind = "buff"\nrange = 2', 'cards "Sap": range: a buff has none'),
        ('kind = "buff"', 'kind = "buff"\ndamage = 2', "damage: only an attack has this"),
        ("life = 2,", "life = 0,", 'cards "Call Wolf": effects 1: minion: life:'),
        ('"Sap"', '"thornwhip"', 'name: "thornwhip" is used twice'),
        ('"Sap"', '"Punch"', 'name: "Punch" is used twice'),
        ('"Sap"', '"!!"', "needs a letter or a digit"),
        ('"Sap"', '"Sap\\ufdd0"', "has a character that can't be shown"),
        ("copies = ", "copies = 10 #", 'heroes "Druid": cards: a deck has 5 to 40'),
    ],
)
def test_a_fault_is_reported_with_its_file_card_and_field(load, good, bad, fault):
    with pytest.raises(PackError, match=f"^wilds.toml: .*{re.escape(fault)}"):
        load(EXAMPLE.replace(good, bad))


def test_packs_that_cannot_make_a_game_are_refused(load):
    with pytest.raises(Refused, match="1 hero for 2 players"):
        GAME.start(GAME.options, Occasion(2, (load(EXAMPLE),)), Dice(1))
    with pytest.raises(Refused, match="a hero called Knight"):
        GAME.start(GAME.options, Occasion(2, (BUILT_IN, BUILT_IN)), Dice(1))


def any_effect(kind, dice):
    verb = dice.pick([verb for verb, usage in USAGE.items() if kind in usage.kinds])
    usage = USAGE[verb]
    minion = Minion(name="Imp", life=dice.roll(9), damage=dice.below(6), speed=dice.below(5))
    return Effect(
        do=verb,
        amount=dice.roll(usage.most) if usage.most else 0,
        rounds=dice.roll(5) if usage.lasts_as else 0,
        minion=minion if verb is Verb.SUMMON else None,
    )


def any_card(name, dice):
    kind = dice.pick(list(Kind))
    attack = {
        "damage": dice.pick(["1", "X-9", "3X"]),
        "range": dice.roll(8),
        "area": dice.pick(["one", "splash", "sweep"]),
        "behind_only": dice.chance(20),
    }
    effects = [any_effect(kind, dice) for _ in range(3)]
    return Card(name=name, kind=kind, effects=effects, **attack if kind is Kind.ATTACK else {})


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_any_pack_that_loads_plays_to_an_end(level):
    for seed in range(25):
        dice = Dice(seed)
        heroes = [
            Hero(name=name, style="?", cards=[any_card(f"{name} {n}", dice) for n in range(12)])
            for name in "ABCD"
        ]
        pack = SkirmishPack(game="skirmish", name="Chance", heroes=heroes)
        assert play_in_words((pack,), 2 + seed % 3, seed, level)
