import pytest

from games.engine import who
from games.soloverse import GAME
from games.soloverse.boxes import POWERS
from games.soloverse.cards import CARDS
from games.soloverse.state import Crisis, Stones, Waiting
from tests.games.soloverse.stage import SPARE, deal, holding, uncover


def test_every_card_and_power_explains_itself_within_a_menus_line():
    texts = [card.text for card in CARDS.values()] + [power.detail for power in POWERS.values()]
    assert [text for text in texts if len(text) > 100] == []


def test_words_carry_all_that_the_board_shows():
    game = deal(
        [SPARE] * 3,
        in_field="Field of Addition",
        recycle=True,
        removed=(2,),
        crisis=Crisis("Dark", 4, (0, 1, 0)),
        stones=Stones(((), ("Repetition Stone",), ())),
        vaccine=Waiting("Vaccine", "Vaccine", 1),
    )
    game.state.shown[1] = ("Steel 1",)
    text = GAME.wording.describe(game.match.view(None))
    for part in (
        f"{who(1)} 3 (Repetition, 1 Crisis), {who(2)} 3 (removed)",
        f"Vaccine: no Chaos cards until {who(1)}'s turn. Field of Addition.",
        "Dark, 1 of 4 Crisis: the first to uncover two wins. Recycle is ready.",
        f"{who(1)} shows Steel 1.",
    ):
        assert part in text


def test_a_trap_says_what_it_does_and_what_it_did():
    game = uncover("Discard Steel", [["Nou", "Stun"], holding("Nou")])
    assert game.said()[:2] == [
        f"{who(0)} sets off Discard Steel: “Everyone discards all their Steel cards, you last.”",
        f"Discarded: 3 from {who(1)}.",
    ]


@pytest.mark.parametrize(
    ("hand", "more", "typed", "why"),
    [
        (["Cyclone"], {}, "cyclone", "Cyclone can't be your last card."),
        (["SOL"], {}, "sol", "SOL can't be played or discarded, only swapped."),
        (["Nou"], {"vaccine": Waiting("Vaccine", "Vaccine", 1)}, "nou", "while Vaccine"),
        (["Venom 1"], {"in_field": "Field of Addition"}, "r1", "no lower than the last"),
        (["Rose 1"], {}, "pink 1", "Rose 1 doesn't match Venom (red) or 3."),
    ],
)
def test_a_refusal_names_the_rule(hand, more, typed, why):
    game = deal([hand, SPARE], **more)
    assert why in GAME.wording.objection(game.match.view(0), game.question(0), typed)
