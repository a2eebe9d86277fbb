"""Plays a match with no clock and no people: for simulations, searches and tests."""

from collections.abc import Callable, Sequence
from typing import Any

from games.engine.dice import Dice
from games.engine.game import Strategy
from games.engine.match import AnyMatch
from games.engine.questions import Picks, Question, Timing

Agent = Callable[[AnyMatch, Question, Dice], Picks]
"""Answers for one seat. It may use only that seat's `view` and `sample` of the match."""


def random_agent(match: AnyMatch, question: Question, dice: Dice) -> Picks:
    """Any legal answer."""
    if question.least == question.most == 1:
        return question.options if len(question.options) == 1 else (dice.pick(question.options),)
    count = question.least + dice.below(question.most - question.least + 1)
    return tuple(dice.shuffled(question.options)[:count])


def following(strategy: Strategy[Any]) -> Agent:
    return lambda match, question, dice: strategy(match.view(question.seat), question, dice)


def next_move(match: AnyMatch, agents: Sequence[Agent], dice: Dice) -> tuple[Question, Picks]:
    """The next answer to arrive. Where several questions are open, chance says who is quickest."""
    if len(questions := match.questions) == 1:
        return questions[0], agents[questions[0].seat](match, questions[0], dice)
    for question in dice.shuffled(questions):
        picks = agents[question.seat](match, question, dice)
        if picks or question.timing is not Timing.CALL:
            return question, picks
    raise RuntimeError("the rules are waiting for nothing but calls")


def play_out(match: AnyMatch, agents: Sequence[Agent], dice: Dice, limit: int = 100_000) -> int:
    """Play until the game ends or `limit` decisions are made, and return how many were."""
    decisions = 0
    while match.result is None and decisions < limit:
        question, picks = next_move(match, agents, dice)
        decisions += 1
        match.answer(question, picks, decisions)
    return decisions
