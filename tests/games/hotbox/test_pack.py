import re
from pathlib import Path

import pytest

from games.engine import Dice, Occasion, PackError, Refused, load_pack
from games.engine.levels import agent_for
from games.engine.playout import next_move, play_out
from games.hotbox import GAME
from games.hotbox.cards import MEANINGS, Verb
from games.hotbox.pack import BUILT_IN, HotboxPack
from rendering.lettering import can_draw

GUIDE = (Path(__file__).parents[3] / "docs" / "hotbox-packs.md").read_text(encoding="utf-8")
(EXAMPLE,) = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
EASY = [agent_for(GAME, "easy")] * 2


@pytest.fixture
def load(tmp_path):
    def load_text(text):
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return load_pack(tmp_path / "mine.toml", {"hotbox": HotboxPack})

    return load_text


def start(*packs, seed=1):
    return GAME.start(GAME.options, Occasion(2, packs), Dice(seed))


def test_the_built_in_pack_has_the_rulebooks_duos_and_every_verb():
    characters, specials = BUILT_IN.character_cards(), BUILT_IN.special_cards()
    assert {(card.name, card.partner) for card in characters if card.name < card.partner} == {
        ("Blue Dream", "Blue Zombie"),
        ("Purple Dragon", "Purple Pig"),
        ("Chemdawg", "Dog Walker"),
        ("Cat Lady", "Catfish"),
        ("Alien OG", "Alien Pharaoh"),
        ("Space Queen", "Space Turtle"),
        ("Red Rhino", "Ruby Red"),
    }
    assert {special.verb for special in specials} == set(Verb) == set(MEANINGS)
    assert len({card.art for card in characters + specials if can_draw(card.art)}) == 30 + 13


def test_the_guide_lists_every_verb():
    assert [verb for verb in Verb if f"| `{verb}` |" not in GUIDE] == []


def test_the_guides_example_is_played_beside_the_built_in_pack(load):
    pack, seen = load(EXAMPLE), ""
    for seed in range(20):
        match = start(BUILT_IN, pack, seed=seed)
        assert [len(team) for team in match.state.teams] == [15, 15]
        play_out(match, EASY, Dice(seed))
        assert match.result
        seen += " ".join(GAME.wording.event(event) for event in match.take_events())
    assert [name for name in pack.names() if name not in seen] == []


def test_with_cards_left_undealt_a_guess_keeps_only_those_that_were_seen(load):
    match = start(BUILT_IN, load(EXAMPLE))
    for _ in range(4):
        match.answer(*next_move(match, EASY, Dice(1)))
    seen = {card for card in match.state.teams[1] if card.name in match.state.shown}
    guesses = [match.sample(0, Dice(seed)) for seed in range(40)]
    assert set.intersection(*(set(guess.state.teams[1]) for guess in guesses)) == seen
    assert all(guess.view(0) == match.view(0) for guess in guesses)


def test_case_and_spacing_do_not_matter_in_verbs_colours_and_partners(load):
    loose = EXAMPLE.replace('"stun"', '" STUN "').replace('"teal"', '"Teal "')
    pack = load(loose.replace('partner = "Salty Seal"', 'partner = "salty  seal"'))
    assert pack.character_cards() == load(EXAMPLE).character_cards()
    assert pack.special_cards() == load(EXAMPLE).special_cards()


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("attack = 9", "attack = 13", 'characters "Admiral Otter": attack: Input should be less'),
        ("attack = 9", "atack = 9", 'characters "Admiral Otter": atack: Extra inputs'),
        ('"🦦"', '"otter"', 'characters "Admiral Otter": art: should be one emoji'),
        ('partner = "Salty Seal"', 'partner = "Seal"', "partner: no other character here is"),
        ('partner = "Salty Seal"', 'partner = "Admiral Otter"', "partner: no other character"),
        ('partner = "Admiral Otter"', "", "partner: Salty Seal should name Admiral Otter"),
        ('"Jolly Lobster"', '"SALTY seal"', '"SALTY seal": name: two cards have this name'),
        ('"Jolly Lobster"', '"!!"', "name: needs a letter or a digit"),
        ('"Jolly Lobster"', f'"{"x" * 21}"', "name: String should have at most 20"),
        ('"stun"', '"sleep"', 'specials "Sea Shanty": verb: Input should be'),
        ('"stun"', '"bomb"', 'specials "Sea Shanty": amount: bomb needs one'),
        ('"strike"', '"raid"', 'specials "Tidal Wave": amount: raid takes none'),
    ],
)
def test_a_fault_is_reported_with_its_file_card_and_field(load, right, wrong, fault):
    with pytest.raises(PackError, match=f"^mine.toml: (?s:.*){re.escape(fault)}"):
        load(EXAMPLE.replace(right, wrong))


def test_packs_that_cannot_make_a_game_are_refused(load):
    with pytest.raises(Refused, match="needs 30 characters, and these packs have 3"):
        start(load(EXAMPLE))
    with pytest.raises(Refused, match="a card called Catfish"):
        start(BUILT_IN, load(EXAMPLE.replace("Jolly Lobster", "Catfish")))
