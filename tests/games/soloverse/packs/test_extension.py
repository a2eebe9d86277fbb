import pytest

from games.soloverse.cards import CARDS
from tests.games.soloverse.stage import SPARE, deal, holding, uncover

TOXINS = ["Toxin 1", "Toxin 2", "Toxin 4"]
CARBONS = ["Carbon 1", "Carbon 2", "Carbon 4"]
FOUR = "Chaos Draw +4"
GENETIC = "Genetic Manipulation"


def test_badge_collector_sheds_three_or_more_different_colours():
    game = deal([holding("Badge Collector", "Toxin 1", "Venom 1", "Carbon 1", "Poison 1"), SPARE])
    game.play(0, "Badge Collector")
    game.answer(0, "Steel 1")
    game.answer(0, "Toxin 1")
    assert game.options(0) == ["Poison 1", "Venom 1", "Carbon 1"]
    game.answer(0, "Venom 1")
    game.answer(0, "Carbon 1")
    game.play(0, "done", colour="Steel")
    assert game.hand(0) == ["Poison 1", "Steel 2", "Steel 4"]
    assert game.state.discards[-1] == "Badge Collector"


def test_badge_collector_needs_three_colours():
    game = deal([holding("Badge Collector", "Toxin 1"), SPARE])
    assert game.options(0) == ["Badge Collector/plain", "draw"]


def test_black_hole_deals_everyone_five_and_cannot_be_countered():
    game = deal([["Black Hole"], holding("Nou"), ["SOL", "Toxin 1"]])
    game.play(0, "Black Hole", colour="Steel")
    assert game.state.hands == [["Carbon 9"] * 5] * 2 + [["SOL"] + ["Carbon 9"] * 5]


def test_cyclone_passes_a_random_card_round():
    game = deal([["Cyclone", "Venom 1"], TOXINS, CARBONS])
    game.play(0, "Cyclone", colour="Steel")
    assert game.counts == [1, 3, 3]
    assert game.hand(1) != TOXINS or game.hand(0) != ["Venom 1"]
    assert sorted(name for hand in game.state.hands for name in hand) == sorted(
        ["Venom 1", *TOXINS, *CARBONS]
    )


@pytest.mark.parametrize("card", ["Cyclone", "Paradigm Shift", "Roulette", "State of Flux"])
def test_these_cannot_be_a_last_card_and_nor_can_a_clone_of_them(card):
    assert deal([[card], SPARE]).options(0) == ["draw"]
    assert deal([["Clone"], SPARE], top=card).options(0) == ["draw"]


@pytest.mark.parametrize(
    "card",
    [
        "Cyclone",
        "Double Edged",
        "Paradigm Shift",
        "Roulette",
        "Snap",
        "State of Flux",
        "United We Fall",
    ],
)
def test_these_cannot_be_played_as_pure_chaos(card):
    assert deal([holding(card), SPARE, SPARE]).options(0) == [card, "draw"]


@pytest.mark.parametrize(
    "card", ["Black Hole", "Double Under", GENETIC, "Project Insight", "Vaccine", "White Hole"]
)
def test_these_can(card):
    game = deal([holding(card), SPARE])
    game.play(0, f"{card}/plain", colour="Steel")
    assert (game.state.hands, game.waiting) == ([SPARE, SPARE], [(1, "turn")])


def test_double_edged_steals_a_card_each_way_and_the_first_is_safe():
    game = deal([holding("Double Edged"), TOXINS])
    game.play(0, "Double Edged", passing=[1])
    game.answer(0, "Toxin 2")
    assert game.options(1) == SPARE
    game.answer(1, "Steel 4")
    assert (game.hand(0)[-1], game.hand(1)[-1], game.counts) == ("Toxin 2", "Steel 4", [3, 3])


def test_a_reflected_double_edged_lets_its_target_steal_first():
    game = deal([holding("Double Edged"), ["Nou", *TOXINS]])
    game.play(0, "Double Edged")
    game.play(1, "Nou", passing=[0])
    assert (game.waiting, game.options(1)) == ([(1, "steal")], SPARE)


def test_double_under_trades_a_hand_with_the_deck():
    game = deal([holding("Double Under", "SOL"), SPARE], filler=["Carbon 9"] * 400)
    game.play(0, "Double Under", colour="Steel")
    assert game.hand(0) == ["Carbon 9"] * 4
    assert {"SOL", *SPARE} < set(game.state.deck)


@pytest.mark.parametrize(
    ("card", "price"),
    [
        (FOUR, 1),
        ("Chaos Draw +3", 2),
        ("Chaos Draw +2 Specific Targeted", 3),
        ("Chaos Draw +10", 4),
        ("Chaos Draw +5 Specific Targeted", 5),
    ],
)
def test_genetic_manipulation_becomes_a_named_card_at_its_packs_price(card, price):
    packs = ["extension", "apocalypse", "warzone", "devastation", "catastrophe"]
    game = deal([holding(GENETIC), SPARE], packs=packs)
    game.play(0, GENETIC)
    game.play(0, card, colour="Steel")
    assert (game.counts[0], game.state.stack.total) == (3 + price, CARDS[card].draw)


def test_genetic_manipulation_is_no_trap_and_nothing_from_another_pack():
    game = deal([holding(GENETIC), SPARE], packs=["extension", "containment"])
    game.play(0, GENETIC)
    assert {"Vaccine", "Stun"} < set(game.options(0))
    assert not {"Mercy", "Antibody 5", "Chaos Draw +10", "Slap", "Recycle"} & set(game.options(0))


def test_genetic_manipulation_can_answer_a_stack():
    game = deal([holding(FOUR), holding(GENETIC)], packs=["extension"])
    game.play(0, FOUR, colour="Steel")
    game.play(1, "Answer with Genetic Manipulation")
    game.play(1, "Not Me", colour="Steel")
    game.accept(0)
    assert game.counts == [7, 4]


def test_paradigm_shift_passes_hands_in_the_direction_of_play():
    game = deal([holding("Paradigm Shift"), TOXINS, CARBONS], direction=-1)
    game.play(0, "Paradigm Shift", colour="Steel")
    assert game.state.hands == [TOXINS, CARBONS, SPARE]


def test_project_insight_takes_every_copy_from_the_unshielded():
    game = deal([holding("Project Insight"), holding("Stun", "Stun"), holding("Stun", "Nou")])
    game.play(0, "Project Insight")
    game.answer(0, "Stun")
    game.play(2, "Nou", passing=[1])
    assert [hand.count("Stun") for hand in game.state.hands] == [2, 0, 1]


def test_roulette_pools_a_coloured_and_a_chaos_card_from_whoever_has_them():
    game = deal([holding("Roulette", "Nou"), TOXINS])
    game.play(0, "Roulette")
    for seat, card in [(0, "Steel 1"), (1, "Toxin 1"), (1, "nothing"), (0, "Nou")]:
        game.answer(seat, card)
    assert game.counts == [3, 4]
    assert sorted(game.hand(0)[2:] + game.hand(1)[2:]) == ["Nou", "Steel 1", "Toxin 1"]


def test_state_of_flux_deals_back_only_to_those_who_put_in():
    game = deal([holding("State of Flux", "Nou"), TOXINS, holding("Stun")])
    game.play(0, "State of Flux")
    for seat, card in enumerate(["Nou", "nothing", "Stun"]):
        game.answer(seat, card)
    assert (game.hand(1), {game.hand(0)[-1], game.hand(2)[-1]}) == (TOXINS, {"Nou", "Stun"})


def test_with_two_players_state_of_flux_exchanges_even_one_card():
    game = deal([holding("State of Flux", "Nou"), TOXINS])
    game.play(0, "State of Flux")
    game.answer(0, "Nou")
    game.answer(1, "nothing")
    assert game.state.hands == [SPARE, [*TOXINS, "Nou"]]


@pytest.mark.parametrize(
    ("presses", "counts"),
    [(["slap", "wait"], [3, 5, 3]), (["slap", "slap"], [3, 6, 6]), (["wait", "wait"], [5, 3, 3])],
)
def test_snap_punishes_whoever_presses_or_else_its_user(presses, counts):
    game = deal([holding("Snap"), SPARE, SPARE])
    game.play(0, "Snap")
    assert (game.waiting, game.options(1)) == ([(1, "slap"), (2, "slap")], ["wait", "slap"])
    for seat, press in enumerate(presses, 1):
        game.answer(seat, press)
    assert game.counts == counts


def test_united_we_fall_makes_the_unshielded_draw_two_the_user_last():
    game = deal([holding("United We Fall"), SPARE, holding("Not Me")], deck=TOXINS)
    game.play(0, "United We Fall")
    game.play(2, "Not Me", passing=[1])
    assert (game.counts, game.hand(0)[3]) == ([5, 5, 3], "Toxin 4")


def test_white_hole_gives_each_a_secret_pick_of_the_discards():
    game = deal([holding("White Hole"), SPARE], discards=["Nou", "Toxin 1"])
    game.play(0, "White Hole", passing=[1])
    game.answer(1, "Nou")
    assert game.options(0) == ["Toxin 1", "Venom 3"]
    game.answer(0, "Toxin 1")
    assert (game.hand(0)[-1], game.hand(1)[-1]) == ("Toxin 1", "Nou")
    assert not any("Nou" in line for line in game.said())


class TestNotMe:
    def test_it_answers_nou_and_nou_does_not_answer_it(self):
        game = deal([holding(FOUR, "Not Me"), holding("Nou", "Nou")])
        game.play(0, FOUR, colour="Steel")
        game.play(1, "Nou", colour="Steel")
        game.play(0, "Not Me", colour="Steel")
        assert game.options(1) == ["accept"]

    def test_it_does_not_answer_a_coloured_draw_two(self):
        game = deal([holding("Venom Draw +2"), holding("Not Me")])
        game.play(0, "Venom Draw +2")
        assert game.options(1) == ["accept"]

    def test_anti_fun_stops_a_win_on_it(self):
        game = deal([["Not Me"], holding("Anti-Fun")])
        game.play(0, "Not Me")
        game.play(1, "Anti-Fun")
        assert game.counts == [5, 3]


class TestVaccine:
    def vaccinated(self, hands, **more):
        game = deal([["Vaccine", *hands[0]], *hands[1:]], packs=["extension"], **more)
        game.play(0, "Vaccine")
        return game

    def test_it_bars_chaos_cards_until_its_user_picks_a_colour_next_turn(self):
        game = self.vaccinated([holding("Nou"), holding("Stun", "Venom 1")], recycle=True)
        assert game.options(1) == ["Venom 1", "draw"]
        game.play(1, "Venom 1")
        game.answer(0, "Toxin")
        assert (game.state.discards[-1], game.options(0)[0]) == ("Vaccine", "Nou")

    def test_it_stops_traps(self):
        game = self.vaccinated([SPARE, SPARE], deck=["Toxin 1", "Poison"])
        game.answer(1, "draw")
        assert (game.counts[1], game.state.deck.count("Poison")) == (4, 1)

    def test_it_holds_stuns_back(self):
        game = deal([holding("Stun"), holding("Vaccine"), SPARE], packs=["extension"])
        game.play(0, "Stun", target=2, passing=[2])
        game.play(1, "Vaccine")
        assert (game.waiting, game.match.view(None).stuns[2]) == ([(2, "turn")], ("Stun",))

    def test_it_stops_anti_fun(self):
        assert self.vaccinated([[], holding("Anti-Fun")]).places == (1, 2)


class TestRecycle:
    def table(self, hand, discards, recycle=True):
        return deal([hand, SPARE], discards=discards, packs=["extension"], recycle=recycle)

    def test_it_shuffles_in_the_newer_half_once_and_the_turn_goes_on(self):
        game = self.table(SPARE, ["Toxin 1", "Steel Skip", "Toxin 2"])
        game.play(0, "Use Recycle")
        assert {"Toxin 2", "Venom 3"} < set(game.state.deck)
        assert (game.state.discards[-1], game.options(0)) == ("Steel Skip", [*SPARE, "draw"])

    def test_its_user_names_a_colour_for_a_chaos_card_that_it_uncovers(self):
        game = self.table(SPARE, [FOUR])
        game.play(0, "Use Recycle", colour="Steel")
        assert (game.waiting, game.state.stack) == ([(0, "turn")], None)

    def test_scavenger_revives_it(self):
        game = self.table(holding("Scavenger"), ["Nou"], recycle=False)
        game.play(0, "Scavenger")
        game.play(0, "Recycle", colour="Toxin")
        assert "Use Recycle" in game.options(1)


def test_foresight_rewards_right_guesses_and_punishes_wrong_ones():
    game = uncover("Foresight", [SPARE, TOXINS, SPARE], then=["Poison 7"])
    for seat, guess in enumerate(["Chaos", "Poison", "Steel"]):
        game.answer(seat, guess)
    assert game.options(1) == [*TOXINS, "nothing"]
    game.answer(1, "Toxin 1")
    assert (game.counts, game.state.discards[-1]) == ([5, 2, 4], "Venom 3")
    assert "Poison 7" in game.state.deck


def test_eliminator_discards_a_number_and_play_goes_on_from_its_users_last():
    game = uncover("Eliminator", [holding("Toxin 1"), TOXINS])
    game.answer(0, "1")
    game.answer(0, "Steel 1")
    assert (game.counts, game.state.top.acts_as) == ([3, 2], "Steel 1")
    assert game.state.discards[-1] == "Steel 1"
