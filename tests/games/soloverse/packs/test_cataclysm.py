import pytest

from games.engine import Timing
from games.soloverse.state import Stones
from tests.games.soloverse.stage import SPARE, deal, holding, start, uncover

TELEPORT, SUBSTITUTE, DUPLICATE, REPEAT, ILLUMINATE, UNRESTRICT = STONES = [
    f"{name} Stone"
    for name in (
        "Teleportation",
        "Substitution",
        "Duplication",
        "Repetition",
        "Illumination",
        "Unrestriction",
    )
]
TOXINS = ["Toxin 1", "Toxin 2"]
FOUR = "Chaos Draw +4"


def table(hands, *held, stage=deal, **more):
    """The first seats hold these Stones."""
    held = tuple(map(tuple, held)) + ((),) * (len(hands) - len(held))
    spare = tuple(stone for stone in STONES if not any(stone in each for each in held))
    return stage(hands=hands, packs=["cataclysm"], stones=Stones(held, spare), **more)


def trap(name, hands, *held, **more):
    return table(hands, *held, stage=lambda **all_: uncover(name, **all_), **more)


def sizes(game):
    return [len(held) for held in game.state.stones.held]


def test_the_six_stones_are_dealt_round():
    assert sorted(sizes(start(4, packs=["cataclysm"]))) == [1, 1, 2, 2]


def test_two_players_get_two_each_and_never_unrestriction():
    for seed in range(10):
        game = start(2, seed, packs=["cataclysm"])
        assert (sizes(game), UNRESTRICT in game.state.stones.spare) == ([2, 2], True)


def test_teleportation_swaps_places_and_leaves_the_stones_behind():
    game = table([holding("Venom 1"), SPARE, TOXINS, SPARE], [TELEPORT], [], [SUBSTITUTE])
    game.play(0, "Teleportation: swap places", target=2)
    assert (game.state.stones.held[0], game.options(0)) == ((SUBSTITUTE,), ["Venom 1", "draw"])
    game.play(0, "Venom 1")
    assert (game.state.order, game.waiting) == ((2, 1, 0, 3), [(3, "turn")])


def test_with_two_players_teleportation_only_swaps_stones():
    game = table([SPARE, TOXINS], [TELEPORT], [ILLUMINATE])
    game.play(0, "Teleportation: swap places")
    assert (game.state.order, game.state.stones.held) == ((0, 1), ((ILLUMINATE,), (TELEPORT,)))


class TestSubstitution:
    def swapped(self, option, seats=3):
        game = table([holding("Nou"), TOXINS, SPARE][:seats], [SUBSTITUTE], [TELEPORT])
        game.play(0, "Substitution: swap")
        game.answer(0, option)
        return game

    def test_it_swaps_any_two_hands_and_is_not_the_turns_chaos_card(self):
        game = self.swapped("hands 1 2")
        assert (game.state.hands[1:], game.options(0)) == ([SPARE, TOXINS], ["Nou", "draw"])

    def test_or_their_stones(self):
        assert sizes(self.swapped("stones 1 2")) == [1, 0, 1]

    def test_no_stone_affects_the_same_players_twice_running(self):
        game = self.swapped("hands 0 1")
        game.draw_and_keep(0)
        game.play(1, "Teleportation: swap places")
        assert game.state.order == (0, 2, 1)

    def test_with_two_players_stones_rest_for_a_turn(self):
        game = self.swapped("hands 0 1", seats=2)
        game.draw_and_keep(0)
        game.draw_and_keep(1)
        assert game.options(0) == ["draw"]


class TestDuplication:
    def test_it_doubles_only_your_own_card_of_a_stack(self):
        game = table([holding(FOUR), holding(FOUR), SPARE], [], [DUPLICATE])
        game.play(0, FOUR, colour="Steel")
        game.play(1, FOUR)
        game.answer(1, "double")
        assert game.state.stack.total == 12

    def test_with_a_counter_it_doubles_the_card_countered(self):
        game = table([holding(FOUR), holding(FOUR), holding("Nou")], [], [], [DUPLICATE])
        game.play(0, FOUR, colour="Steel")
        game.play(1, FOUR, colour="Steel")
        game.play(2, "Nou")
        game.answer(2, "double")
        assert game.state.stack.total == 12

    def test_it_doubles_a_penalty(self):
        game = table([holding(FOUR, "Venom 1"), SPARE], [], [DUPLICATE])
        game.play(0, FOUR, colour="Steel")
        game.answer(1, "challenge")
        game.answer(1, "double")
        assert game.counts == [4 + 12, 3]

    def test_it_doubles_a_deal(self):
        game = table([["Venom 1"], holding("Anti-Fun")], [], [DUPLICATE])
        game.play(0, "Venom 1")
        game.play(1, "Anti-Fun")
        game.answer(1, "double")
        assert game.counts == [10, 3]


class TestRepetition:
    def test_its_holder_can_go_again_but_not_twice_running(self):
        game = table([holding("Venom 1", "Venom 2"), SPARE, SPARE], [REPEAT])
        for option in ("Venom 1", "repeat", "Venom 2"):
            game.answer(0, option)
        game.draw_and_keep(1)
        game.draw_and_keep(2)
        game.draw_and_keep(0)
        assert game.waiting == [(1, "turn")]

    def test_a_player_who_drew_a_stack_faces_its_last_card_again(self):
        game = table([holding(FOUR), holding(FOUR), SPARE], [], [REPEAT])
        game.play(0, FOUR, colour="Steel")
        game.play(1, FOUR, colour="Steel")
        game.accept(2)
        game.answer(1, "repeat")
        game.accept(2)
        assert (game.counts[2], game.waiting) == (3 + 8 + 4, [(0, "turn")])

    def test_an_ordinary_turn_can_be_called_back_once_between_its_holders_turns(self):
        game = table([SPARE] * 4, [], [], [], [REPEAT])
        game.draw_and_keep(0)
        game.call(3, "repeat")
        game.draw_and_keep(0)
        game.draw_and_keep(1)
        assert (game.counts, len(game.match.questions)) == ([5, 4, 3, 3], 1)

    def test_a_slow_table_offers_that_in_a_window(self):
        game = table([SPARE] * 3, [], [], [REPEAT], live=False)
        game.draw_and_keep(0)
        assert game.question(2).timing is Timing.WINDOW
        game.answer(2, "repeat")
        assert game.waiting == [(0, "turn")]


def test_illumination_shows_all_but_one_card_each_until_its_users_next_turn():
    game = table([SPARE, TOXINS], [ILLUMINATE])
    game.play(0, "Illumination: show all hands")
    game.answer(0, "Carbon 9")
    game.answer(1, "Toxin 1")
    game.draw_and_keep(0)
    assert game.match.view(None).shown == [(*SPARE, "Carbon 9"), ("Toxin 2",)]
    game.draw_and_keep(1)
    assert game.match.view(None).shown == [(), ()]


class TestUnrestriction:
    def freed(self, hand, **more):
        game = table([hand, SPARE, SPARE, SPARE], [UNRESTRICT], **more)
        game.play(0, "Unrestriction: no limits")
        return game

    def test_several_chaos_cards_can_be_played_and_a_bluff_cannot_be_challenged(self):
        game = self.freed(holding(FOUR, FOUR, "Venom 1"))
        for option in (FOUR, FOUR, "done", "Steel", "seat 3"):
            game.answer(0, option)
        assert (game.state.stack.total, game.options(1)) == (8, ["accept"])

    def test_cards_lose_their_own_limits(self):
        assert self.freed(["Cyclone"]).options(0) == ["Cyclone", "Cyclone/plain", "draw"]
        assert self.freed(["SOL"]).options(0) == ["SOL/plain", "draw"]

    def test_commutation_removes_one_restores_another_and_bars_its_user_from_stones(self):
        game = self.freed(holding("Venom 1"), removed=(3,))
        for option in ("Venom 1", "done", "seat 1"):
            game.answer(0, option)
        assert (game.state.removed, sizes(game)) == ((1,), [0, 0, 3, 3])
        assert game.waiting == [(2, "turn")]


@pytest.mark.parametrize(
    ("count", "chaos", "stone"), [(3, False, False), (4, True, False), (5, True, True)]
)
def test_what_a_second_turn_allows(count, chaos, stone):
    held = [SUBSTITUTE, TELEPORT, ILLUMINATE, DUPLICATE, UNRESTRICT][:count]
    game = table([holding("Nou", "Nou"), SPARE, SPARE], held, [REPEAT])
    game.play(0, "Substitution: swap")
    game.answer(0, "hands 1 2")
    game.play(0, "Nou", colour="Steel")
    game.answer(0, "second turn")
    options = game.options(0)
    assert ("Nou" in options, "Teleportation: swap places" in options) == (chaos, stone)
    game.play(0, "Steel 1")
    assert game.waiting == [(1, "turn")]


def test_two_stones_give_no_second_turn():
    game = table([SPARE] * 3, [TELEPORT, ILLUMINATE])
    game.draw_and_keep(0)
    assert game.waiting == [(1, "turn")]


class TestTheGrab:
    def standoff(self, **more):
        return table([SPARE] * 3, [], [REPEAT], [s for s in STONES if s != REPEAT], **more)

    @pytest.mark.parametrize(("guarded_at", "places"), [(9, (2, 2, 1)), (1, None)])
    def test_it_is_a_race_and_failing_scatters_the_five(self, guarded_at, places):
        game = self.standoff()
        game.call(2, "grab")
        game.answer(2, "grab", at=5)
        game.answer(1, "guard", at=guarded_at)
        assert (game.places, sizes(game)) == (places, [0, 0, 6] if places else [2, 3, 1])

    def test_guarding_too_soon_forfeits_the_stone(self):
        game = self.standoff()
        game.call(1, "guard")
        assert game.places == (2, 2, 1)

    def test_not_trying_scatters_them_too(self):
        game = self.standoff()
        game.draw_and_keep(0)
        game.draw_and_keep(1)
        game.pass_(1)
        assert sizes(game) == [2, 3, 1]

    def test_a_slow_table_rolls_for_it(self):
        assert sizes(self.standoff(live=False)) in ([0, 0, 6], [2, 3, 1])


class TestAncientWar:
    @pytest.mark.parametrize(
        ("press", "at", "after"), [("guard", 1, 0), ("guard", 9, 1), ("wait", 1, 1)]
    )
    def test_the_drawer_takes_a_stone_unless_its_holder_guards_first(self, press, at, after):
        game = trap("Ancient War", [SPARE] * 3, [], [TELEPORT, ILLUMINATE])
        assert game.waiting == [(0, "raid"), (1, "guard")]
        game.answer(0, ILLUMINATE, at=5)
        game.answer(1, press, at=at)
        assert sizes(game) == [after, 2 - after, 0]

    def test_four_stones_win_with_two_players(self):
        game = trap("Ancient War", [SPARE] * 2, STONES[:3], [ILLUMINATE])
        game.answer(0, ILLUMINATE)
        game.answer(1, "wait")
        assert game.places == (1, 2)

    def test_a_slow_table_has_no_race(self):
        game = trap("Ancient War", [SPARE] * 3, [], [TELEPORT, ILLUMINATE], live=False)
        assert (game.waiting, game.question(0).timing) == ([(0, "raid")], Timing.TURN)


def test_ancient_inversion_deals_the_stones_again():
    assert sizes(trap("Ancient Inversion", [SPARE] * 3, [], STONES[:4])) == [2, 2, 2]


def test_so_does_a_removal():
    game = trap("Assassin", [SPARE] * 4, STONES[:2], STONES[2:])
    game.pass_(0, 1, 2, 3)
    assert sizes(game) == [0, 2, 2, 2]


def test_so_does_black_hole():
    game = table([holding("Black Hole"), SPARE, SPARE], [], STONES[:4])
    game.play(0, "Black Hole")
    assert sizes(game) == [2, 2, 2]


def test_paradigm_shift_can_pass_stones_instead_of_hands():
    game = table([holding("Paradigm Shift"), TOXINS, SPARE], STONES[:2], [ILLUMINATE])
    game.play(0, "Paradigm Shift")
    game.answer(0, "stones")
    assert (sizes(game), game.hand(1)) == ([0, 2, 1], TOXINS)


def test_double_edged_can_steal_stones_instead_of_cards():
    game = table([holding("Double Edged"), TOXINS], [ILLUMINATE], STONES[:2])
    game.play(0, "Double Edged", passing=[1])
    game.answer(0, "stones")
    game.answer(0, TELEPORT)
    assert game.state.stones.held == ((TELEPORT,), (ILLUMINATE, SUBSTITUTE))
