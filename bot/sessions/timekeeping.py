"""What a table does by itself: computers' moves, time-outs, reminders and idle closing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from bot.sessions import attendance, pace
from bot.sessions.pace import ALLOWANCES
from bot.sessions.table import RuleFailed, Table
from games.engine import Picks, Question, Timing, who
from games.engine.levels import agent_for
from storage.records import Pace, Phase, TableRecord, Wait

_REQUIRED = (Timing.TURN, Timing.SETUP)
_SECRET_KEEPING = (Timing.REACTION, Timing.BRIEF, Timing.WINDOW)
_TIME_OUTS_ALLOWED = 2


def next_due(record: TableRecord) -> float:
    """When `tick` next has something to do."""
    if not record.open:
        return record.active_at + pace.REMATCH
    waits = record.waits.values() if record.paused_at is None else ()
    moments = [at for wait in waits for at in (wait.due, wait.remind) if at is not None]
    return min([*moments, _idle_at(record)])


def tick(table: Table, thought_out: Mapping[int, Picks]) -> None:
    """Do what has fallen due. `thought_out` has answers that computers searched for beforehand."""
    record = table.record
    if table.now >= _idle_at(record):
        table.close("Nobody came back, so it closed unrated.")
    if record.paused_at is not None:
        return
    while question := _most_overdue(table):
        if not record.seats[question.seat].present:
            _computer_moves(table, question, thought_out.get(question.id))
        elif question.timing is Timing.CALL:
            table.answer(question, record.waits[question.id].picked)
        else:
            _time_out(table, question)


def settle(table: Table) -> None:
    """After any change: answer what needs no wait, start the new clocks, and send reminders."""
    while instant := next(filter(None, (_instant(table, q) for q in table.questions)), None):
        table.answer(*instant)
    waits = {q.id: _wait_for(table, q) for q in table.questions}
    for question in table.questions:
        remind = waits[question.id].remind
        if remind is not None and remind <= table.now and table.record.paused_at is None:
            waits[question.id] = replace(waits[question.id], remind=None)
            table.reminded.append(question.seat)
    table.record.waits = waits


def _idle_at(record: TableRecord) -> float:
    allowances = ALLOWANCES[record.pace]
    if record.phase is Phase.LOBBY:
        return record.active_at + allowances.idle_lobby
    return record.active_at + allowances.idle_game


def _most_overdue(table: Table) -> Question | None:
    waits = table.record.waits
    overdue = [
        (due, waits[question.id].opened, order)
        for order, question in enumerate(table.questions)
        if question.id in waits and (due := waits[question.id].due) is not None and due <= table.now
    ]
    return table.questions[min(overdue)[2]] if overdue else None


def _computer_moves(table: Table, question: Question, picks: Picks | None) -> None:
    assert table.match is not None
    if picks is None:
        level = table.record.seats[question.seat].level
        agent = agent_for(table.game, "normal" if level == "hard" else level)
        try:
            picks = agent(table.match, question, table.dice)
        except Exception as error:
            raise RuleFailed(question, ()) from error
    if question.timing is Timing.CALL and not picks:
        table.record.waits[question.id] = Wait(table.record.waits[question.id].opened, due=None)
    else:
        table.answer(question, picks)


def _time_out(table: Table, question: Question) -> None:
    seat, required = table.record.seats[question.seat], question.timing in _REQUIRED
    if required:
        seat.time_outs += 1
        table.say(f"{who(question.seat)} ran out of time.")
    table.answer(question, _completed(question, table.record.waits[question.id].picked))
    if required and seat.time_outs >= _TIME_OUTS_ALLOWED and table.record.open:
        attendance.step_away(table, question.seat)


def _completed(question: Question, picked: Picks) -> Picks:
    """The default answer, keeping whatever the player had picked so far."""
    if not picked:
        return question.default
    rest = (Counter(question.options) - Counter(picked)).elements()
    return (*picked, *rest)[: max(question.least, len(picked))]


def _instant(table: Table, question: Question) -> tuple[Question, Picks] | None:
    record = table.record
    seat = record.seats[question.seat]
    if not seat.present or question.timing not in _SECRET_KEEPING:
        return None
    if len(record.people) == 1:
        no_choice = len(question.options) == question.least
        return (question, question.default) if no_choice else None
    if question.timing is Timing.WINDOW and record.pace is Pace.SLOW:
        ordered = tuple(order for order in seat.orders if order in question.options)
        return question, ordered[:1] or question.default
    return None


def _wait_for(table: Table, question: Question) -> Wait:
    record, now, timing = table.record, table.now, question.timing
    if wait := record.waits.get(question.id):
        # Another seat's answer can change the options under a half-made pick.
        stands = Counter(wait.picked) <= Counter(question.options)
        return wait if stands else replace(wait, picked=())
    if not record.seats[question.seat].present:
        return Wait(now, now + question.delay + _computer_pause(table, question))
    if timing is Timing.CALL or (len(record.people) == 1 and timing is not Timing.RACE):
        return Wait(now, due=None)

    allowances = ALLOWANCES[record.pace]
    # At a slow table the mention comes at once, except for whoever is plainly here.
    just_moved = question.seat == table.last_mover and table.now == record.active_at
    silence = pace.MINUTE if just_moved and record.pace is Pace.SLOW else allowances.remind
    remind = now + silence if timing in (*_REQUIRED, Timing.REACTION) else None
    return Wait(now, now + allowances.decide[timing], remind)


def _computer_pause(table: Table, question: Question) -> float:
    if question.timing in (Timing.RACE, Timing.CALL):
        quickest, slowest = pace.COMPUTER_REFLEX
        return quickest + (slowest - quickest) * table.dice.below(1000) / 1000
    fresh = question.timing in _REQUIRED and question.seat != table.last_mover
    seats = table.record.seats
    calls = [q for q in table.questions if q.timing is Timing.CALL]
    people_may_call = any(seats[call.seat].present for call in calls)
    room = max(call.delay for call in calls) + pace.ROOM_FOR_CALLS if people_may_call else 0
    return max(room, pace.COMPUTER_TURN if fresh else pace.COMPUTER_FOLLOW_UP)
