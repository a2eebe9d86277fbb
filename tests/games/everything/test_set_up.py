from collections import Counter

import pytest

from games.engine import Dice, Occasion, Refused
from games.engine.levels import agent_for
from games.engine.playout import play_out
from games.everything import GAME
from games.everything.cards import BUILT_IN
from games.everything.energy import proposed_deck
from games.everything.muster import MOST_PRESSES
from games.everything.options import EverythingOptions
from games.everything.vocabulary import Verb
from storage import saves
from tests.games.everything.stage import Stage, act, card, hit


def start(seats=1, seed=1, **options):
    return Stage(GAME.start(EverythingOptions(**options), Occasion(seats), Dice(seed)))


def draft(game):
    """Everyone takes the first on offer. Returns the piles that each seat saw."""
    seen = {0: [], 1: []}
    while game.question().kind == "draft":
        seat, labels = game.question().seat, game.labels()
        seen[seat].append(labels)
        game.play(labels[0])
    return seen


@pytest.mark.parametrize(
    ("difficulty", "size", "cast"), [("easy", 6, 6), ("medium", 5, 7), ("hard", 4, 8)]
)
def test_difficulty_sets_the_piles_and_the_directors_cast(difficulty, size, cast):
    game = start(difficulty=difficulty)
    piles = draft(game)[0]
    assert [len(pile) for pile in piles] == [size] * 6
    assert len({name for pile in piles for name in pile}) == 6 * size
    assert (len(game.field.side(1)), len(game.state.sides[1].reserves)) == (5, cast - 5)


def test_duellists_draft_three_piles_each_and_then_swap():
    seen = draft(start(2))
    for seat in (0, 1):
        assert [pile[1:] for pile in seen[seat][:3]] == seen[1 - seat][3:]


def test_a_favourite_is_announced_and_five_piles_are_split_three_and_two():
    game = start(2, draft="favourite")
    first = game.question().seat
    game.play("Sherlock Holmes")
    assert "Sherlock Holmes" not in game.labels()
    game.play("dracula")
    assert "names Sherlock Holmes as their favourite" in game.said()[0]
    seen = draft(game)
    assert [len(pile) for pile in seen[0]] == [5, 5, 5, 4, 4]
    assert [len(pile) for pile in seen[1]] == [5, 5, 4, 4, 4]
    assert [each.short for each in game.match.view(None).sides[first].team] == ["Holmes"]


def test_a_quick_duel_begins_with_one_press_each():
    game = start(2, draft="quick")
    game.play("ready", "ready")
    assert game.state.round == 1
    assert [len(game.field.side(side)) for side in (0, 1)] == [5, 5]


def test_a_duels_picks_line_up_and_sub_are_secret():
    game = start(2)
    draft(game)
    team = [each.short for each in game.state.sides[0].team]
    game.play("ready", seat=0)
    shown = repr([game.match.view(1), game.match.view(None), game.said()])
    assert not any(f"short={name!r}" in shown or f"draft {name}" in shown for name in team)
    game.play("ready")
    (sub,) = game.state.sides[0].reserves
    assert sub.name not in repr([game.match.view(1), game.match.view(None)])
    assert game.match.view(0).sides[0].reserves == (sub,)


def test_the_line_up_and_sub_can_be_changed():
    game = start(draft="quick")
    lineup = game.state.sides[0].lineup
    gap, sub = lineup.index(None), lineup[6]
    mover = next(each for each in lineup if each and each.can_sub)
    was = lineup.index(mover)
    game.play("lineup", mover.short, str(gap + 1))
    assert (lineup[was], lineup[gap]) == (None, mover)
    game.play(sub.short)
    assert f"Space {was + 1}" not in game.labels()
    game.play(str(gap + 1))
    assert (lineup[gap], lineup[6]) == (sub, mover)


def test_some_characters_are_never_a_sub_for_either_side():
    for seed in range(40):
        state = start(seed=seed, draft="quick", difficulty="hard").state
        assert all(each.can_sub for each in (state.sides[0].lineup[6], *state.sides[1].reserves))
    game = start(draft="favourite")
    game.play("Kraken")
    draft(game)
    game.play("lineup", "Kraken")
    assert "Make it the sub" not in game.labels()


def test_the_proposed_deck_follows_the_teams_costs():
    team = [card("A", act(hit(1), cost="SS")), card("B", act(hit(1), cost="SC"))]
    assert Counter(proposed_deck(team)) == {"spades": 15, "clubs": 5}


def test_the_deck_can_be_all_spades():
    game = start(draft="quick")
    game.play("energy")
    for suit in ("hearts", "diamonds", "clubs"):
        game.play(*[f"{suit} to spades"] * game.state.sides[0].energy.deck.count(suit))
    assert game.match.view(0).deck == (0, 0, 20, 0)


def test_setting_up_cannot_go_on_for_ever():
    game = start(draft="quick")
    game.play(*["lineup", "energy"] * (MOST_PRESSES // 2))
    assert game.state.round == 1


def test_the_directors_deck_is_five_cards_from_each_of_two_sets():
    ubers = Counter()
    for seed in range(10):
        for allowed in (True, False):
            script = start(seed=seed, sets=("web", "heal"), ubers=allowed).state.script
            assert Counter(each.set for each in script) == {"web": 5, "heal": 5}
            ubers[allowed] += sum(each.uber for each in script)
    assert ubers[True] > ubers[False] == 0


def test_the_directors_deck_can_be_ten_at_random():
    script = start(script="random").state.script
    assert len({each.name for each in script}) == 10
    assert len({each.set for each in script}) > 2


def test_three_sets_are_refused():
    with pytest.raises(Refused, match="two sets"):
        GAME.options.choosing("sets", ["web", "heal", "boost"])


def test_with_no_preset_the_seats_decide_the_mode():
    assert list(GAME.rules.seats(GAME.options)) == [1, 2]
    assert list(GAME.rules.seats(GAME.preset("solo-hard"))) == [1]
    assert (start(1).state.options, start(2).state.options) == (
        GAME.preset("solo"),
        GAME.preset("duel"),
    )


@pytest.mark.parametrize(
    ("seats", "options", "board"),
    [
        (1, {}, "Medium"),
        (1, {"mode": "solo", "difficulty": "hard"}, "Hard"),
        (1, {"ubers": False}, None),
        (1, {"draft": "favourite"}, None),
        (2, {}, None),
    ],
)
def test_only_the_standard_solitaire_presets_score(seats, options, board):
    match = start(seats, **options).match
    play_out(match, [agent_for(GAME, "easy")] * seats, Dice(1))
    assert (match.result.score and match.result.score.board) == board


def test_once_drafted_a_save_holds_only_cards_that_the_game_can_reach():
    kept = set()
    for seed in range(12):
        game = start(2, seed, draft="quick")
        cards = [each for side in game.state.sides for each in side.team]
        reaching = any(each.uses(Verb.BORROW, Verb.SUMMON) for each in cards)
        kept.add((reaching, len(game.state.aside)))
        game.match.save()
        game.play("ready", "ready")
        assert len(saves.encode(GAME, game.match.save())) < 6000
    assert kept == {(False, 0), (True, 16)}


def test_a_search_cannot_narrow_down_the_secret_sub():
    game = start(2, draft="quick")
    game.play("ready", "ready")
    guesses = {game.match.sample(0, Dice(n)).state.sides[1].reserves[0].name for n in range(200)}
    assert len(guesses) > len(BUILT_IN.characters) * 2 // 3
