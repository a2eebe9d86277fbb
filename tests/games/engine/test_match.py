"""The engine's own promises, on a game of two sealed bids and an optional shout."""

from dataclasses import dataclass, replace

import pytest

from games.engine import (
    Ask,
    Dice,
    GameOver,
    IllegalAnswer,
    Match,
    Result,
    StaleAnswer,
    choose_many,
    each_answer,
    places_by,
)


@dataclass
class State:
    dice: Dice
    bids: tuple = ()
    rounds: int = 0

    def copy(self):
        return replace(self, dice=self.dice.copy())


class Bidding:
    bids = ("low", "high")

    async def play_turn(self, state, log):
        def keep(answer):
            state.bids += ((answer.seat, answer.pick, state.dice.roll()),)

        await each_answer([Ask(seat, "bid", self.bids) for seat in (0, 1)], keep)
        log.announce("bids", count=len(state.bids))
        await choose_many(Ask(0, "pay", ("coin", "coin", "gem"), least=1, most=2))
        state.rounds += 1
        if state.rounds == 2:
            raise GameOver(Result((1, 2)))


@pytest.fixture
def match():
    return Match(Bidding(), State(Dice(7)))


def play_round(match):
    for picks in (("low",), ("high",), ("gem",)):
        match.answer(match.questions[0], picks)


def test_another_seats_answer_does_not_age_yours(match):
    first, second = match.questions
    match.answer(second, ("high",))
    match.answer(first, ("low",))
    assert [bid[:2] for bid in match.state.bids] == [(1, "high"), (0, "low")]


def test_an_answer_to_an_old_question_is_refused_even_when_the_same_is_asked_again(match):
    old = match.questions[0]
    play_round(match)
    assert match.questions[0].kind == old.kind
    with pytest.raises(StaleAnswer):
        match.answer(old, ("low",))


@pytest.mark.parametrize("picks", [(), ("gem", "gem"), ("coin", "coin", "gem"), ("pearl",)])
def test_several_of_many_must_be_the_right_number_of_what_is_offered(match, picks):
    for question in match.questions:
        match.answer(question, ("low",))
    before = match.save()
    with pytest.raises(IllegalAnswer):
        match.answer(match.questions[0], picks)
    assert match.save() == before
    match.answer(match.questions[0], ("coin", "coin"))


def test_a_save_holds_only_the_answers_since_the_turn_began(match):
    match.save()
    play_round(match)
    match.answer(match.questions[1], ("high",))
    save = match.save()
    assert (save.state.rounds, [move.picks for move in save.moves]) == (1, [("high",)])
    resumed = Match.resume(Bidding(), save)
    assert (resumed.state, resumed.questions) == (match.state, match.questions)


def test_a_match_that_was_never_saved_before_can_still_be_saved(match):
    play_round(match)
    resumed = Match.resume(Bidding(), match.save())
    assert (resumed.state, resumed.questions) == (match.state, match.questions)


def test_resuming_does_not_tell_events_again(match):
    for question in match.questions:
        match.answer(question, ("low",))
    assert [event.kind for event in match.take_events()] == ["bids"]
    assert Match.resume(Bidding(), match.save()).take_events() == []


def test_a_save_resumes_from_the_last_move_that_still_fits_changed_rules(match):
    for question in match.questions:
        match.answer(question, ("low",))
    changed = Bidding()
    changed.bids = ("low", "middle", "high")
    resumed = Match.resume(changed, match.save())
    assert (resumed.lost_moves, resumed.state.bids) == (2, ())


def test_a_finished_game_resumes_finished(match):
    play_round(match)
    play_round(match)
    resumed = Match.resume(Bidding(), match.save())
    assert (resumed.result, resumed.questions) == (Result((1, 2)), [])


def test_equals_share_a_place():
    assert places_by([7, 2, 7, 9]) == (2, 1, 2, 4)
