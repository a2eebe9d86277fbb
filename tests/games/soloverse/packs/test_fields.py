import pytest

from tests.games.soloverse.stage import SPARE, deal, holding, start, uncover

HAND = ["Steel 2", "Steel 3", "Steel 4", "Venom 0", "Venom 8", "Venom Skip"]


def under(field, *hands, **more):
    return deal(hands, packs=["fields"], in_field=f"Field of {field}", **more)


@pytest.mark.parametrize(
    ("field", "numbers"),
    [
        ("Normalisation", ["Steel 3", "Venom 0", "Venom 8"]),
        ("Addition", ["Steel 3", "Venom 8"]),
        ("Subtraction", ["Steel 3", "Venom 0"]),
        ("Escalation", ["Steel 4"]),
        ("Reduction", ["Steel 2"]),
        ("Succession", ["Steel 2", "Steel 4"]),
    ],
)
def test_what_follows_a_three(field, numbers):
    assert under(field, HAND, SPARE).options(0) == [*numbers, "Venom Skip", "draw"]


@pytest.mark.parametrize(
    ("field", "top"),
    [
        ("Addition", "Venom 9"),
        ("Escalation", "Venom 9"),
        ("Subtraction", "Venom 0"),
        ("Reduction", "Venom 0"),
        ("Escalation", "Venom Reverse"),
        ("Succession", "Pure Chaos"),
    ],
)
def test_a_run_starts_afresh_at_its_end_or_after_an_action_or_chaos_card(field, top):
    options = under(field, HAND, SPARE, top=top).options(0)
    assert options == ["Venom 0", "Venom 8", "Venom Skip", "draw"]


def test_a_chaos_draw_is_honest_if_the_field_bars_your_matching_card():
    game = under("Escalation", ["Chaos Draw +4", "Venom 8", "Venom 9"], SPARE)
    game.play(0, "Chaos Draw +4", colour="Steel")
    game.answer(1, "challenge")
    assert game.counts == [2, 9]


def test_replication_plays_several_of_one_number():
    game = under("Replication", holding("Venom 1", "Toxin 1"), SPARE)
    for option in ("Play a set", "Venom 1", "Steel 1", "Toxin 1"):
        game.answer(0, option)
    game.answer(0, "done")
    assert (game.hand(0), game.state.top.colour) == (["Steel 2", "Steel 4"], "Toxin")


def test_transformation_turns_each_field_once_before_any_comes_again():
    game = start(3, packs=["fields"])
    waiting = game.state.field_deck
    assert len({game.state.in_field, *waiting}) == 8
    game = uncover("Field Transformation", [SPARE] * 2, field_deck=waiting[:1])
    assert (game.state.in_field, game.state.field_deck) == (waiting[0], ())
    assert len(uncover("Field Transformation", [SPARE] * 2).state.field_deck) == 7


class TestDeception:
    def laid(self, cards, claim, rest=SPARE, **more):
        game = under("Deception", [*cards, *rest], holding("Scavenger"), SPARE, **more)
        game.play(0, "Play face down")
        game.answer(0, *cards)
        game.answer(0, claim)
        return game

    def test_numbers_go_face_down_and_other_cards_face_up(self):
        game = under("Deception", [*HAND, "Nou"], SPARE)
        assert game.options(0) == ["Venom Skip", "Nou", "Play face down", "draw"]

    def test_a_claim_must_be_legal_and_a_part_never_goes_down(self):
        game = under("Deception", holding("SOL"), SPARE)
        game.play(0, "Play face down")
        assert game.options(0) == SPARE
        game.answer(0, "Steel 1")
        assert {"2 × Venom 1", "1 × Steel 3"} < set(game.options(0))
        assert "1 × Steel 1" not in game.options(0)

    def test_play_goes_on_from_the_claim_and_the_cards_stay_hidden(self):
        game = self.laid(["Nou"], "1 × Venom 7")
        assert game.match.view(1).top_card == "Venom 7"
        assert "Scavenger" not in game.options(1)
        assert not any("Nou" in line for line in game.said())

    @pytest.mark.parametrize(
        ("cards", "claim", "loser"),
        [
            (["Venom 7", "Toxin 7"], "2 × Venom 7", 2),
            (["Venom 7", "Toxin 8"], "2 × Venom 7", 0),
            (["Venom 7", "Toxin 7"], "1 × Venom 7", 0),
            (["Toxin 7"], "1 × Venom 7", 0),
        ],
    )
    def test_whoever_is_wrong_picks_up_all_the_discards(self, cards, claim, loser):
        game = self.laid(cards, claim)
        game.call(2, "deception")
        assert game.hand(loser) == [*SPARE, "Venom 3", *cards]
        assert (game.state.discards, game.waiting) == (["Carbon 9"], [(1, "turn")])

    def test_it_can_be_called_after_a_draw_but_not_after_the_next_play(self):
        game = self.laid(["Nou"], "1 × Steel 3")
        game.draw_and_keep(1)
        assert sum(question.kind == "deception" for question in game.match.questions) == 2
        game.draw_and_keep(2)
        game.draw_and_keep(0)
        game.play(1, "Scavenger/plain", colour="Steel")
        assert len(game.match.questions) == 1

    def test_a_win_waits_for_a_call(self):
        game = self.laid(["Toxin 8"], "1 × Venom 7", rest=[])
        game.answer(2, "deception")
        assert (game.places, game.counts[0]) == (None, 2)

    def test_an_uncalled_lie_wins(self):
        game = self.laid(["Toxin 8"], "1 × Venom 7", rest=[])
        game.pass_(1, 2, 1, 2)
        assert game.places == (1, 3, 2)

    def test_at_a_slow_table_it_is_called_on_your_turn(self):
        game = self.laid(["Nou"], "1 × Venom 7", live=False)
        game.play(1, "Call Deception!")
        assert (game.counts[0], game.waiting) == (5, [(1, "turn")])
