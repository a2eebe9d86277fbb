"""A person's answers: whole ones, several-of-many a pick at a time, and calls."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.sessions.pace import ALLOWANCES
from bot.sessions.table import Table, require, require_playing, require_seat
from games.engine import IllegalAnswer, Picks, Question, Refused, StaleAnswer, Timing
from storage.records import Phase

DONE = "!done"
START_OVER = "!again"


def pick(table: Table, user: int, question_id: int, picks: Picks, at: int, held: int = 0) -> None:
    """Add to the user's answer, and give it once it is whole.

    `held` is how many picks they had when they were offered these, so that a repeat is noticed.
    """
    question = _question(table, user, question_id)
    waits = table.record.waits
    wait = waits[question.id]
    if len(wait.picked) != held:
        raise StaleAnswer("You have already done that.")
    if picks == (START_OVER,):
        waits[question.id] = replace(wait, picked=())
        return

    done = DONE in picks
    picked = (*wait.picked, *(name for name in picks if name != DONE))
    if not Counter(picked) <= Counter(question.options):
        raise IllegalAnswer("That isn't one of your choices.")
    seat = table.record.seats[question.seat]
    seat.time_outs, seat.invited = 0, False
    if not done and len(picked) < question.most:
        waits[question.id] = replace(wait, picked=picked)
    elif question.delay and table.now < wait.opened + question.delay:
        waits[question.id] = replace(wait, picked=picked, due=wait.opened + question.delay)
    else:
        table.answer(question, picked, at)


def hold_window(table: Table, user: int) -> None:
    """Give the user a whole turn's time for the reaction window that is open to them."""
    seat, record = require_seat(table.record, user), table.record
    for question in table.questions:
        wait = record.waits[question.id]
        if question.seat == seat and question.timing is Timing.WINDOW and wait.due is not None:
            due = wait.opened + ALLOWANCES[record.pace].decide[Timing.TURN]
            record.waits[question.id] = (
                replace(wait, due=due) if record.seats[seat].present else wait
            )


def set_orders(table: Table, user: int, orders: Sequence[str]) -> None:
    require(table.record, Phase.PLAYING)
    known = table.game.wording.orders
    table.record.seats[require_seat(table.record, user)].orders = tuple(
        o for o in known if o in orders
    )


def _question(table: Table, user: int, question_id: int) -> Question:
    seat = require_playing(table.record, user)
    if table.record.seats[seat].away:
        raise Refused("The computer is playing your seat. /join takes it back.")
    for question in table.questions:
        if question.id == question_id and question.seat == seat:
            return question
    raise StaleAnswer("That choice has passed.")
