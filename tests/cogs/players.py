"""Plays a whole game through one of the bot's interfaces.

A computer player decides each move. The test is that a person could find it and make it.
"""

from collections import Counter

from bot.sessions.moves import DONE
from bot.sessions.offers import offers_for
from games.engine import Dice, Timing
from storage.records import Phase

MOST_MOVES = 3000


async def by_command(server, person, offer):
    key = str(offer.key)
    listed = await person.suggestions()
    if key not in listed.values():
        listed = await person.suggestions(offer.choice.label)
    assert key in listed.values()
    return await person.move(key)


async def by_buttons(server, person, offer):
    key = str(offer.key)
    if offer.question.timing is Timing.RACE and (offer.option,) != offer.question.default:
        return await person.press(server.table, offer.choice.label)
    panel = person.panel
    if panel is None or f"{offer.question.id}:{offer.held}:" not in panel.everything:
        panel = await person.press(server.table, "Hand")
    for _ in range(20):
        for label, control in panel.buttons.items():
            if control.startswith("pick:") and control.split(":", 2)[2] == key:
                return await person.press(panel, label)
        for menu in panel.menus:
            if key in [option.value for option in menu.options]:
                return await person.select(panel, menu, [key])
        (more,) = (label for label in panel.buttons if label.startswith("More choices"))
        panel = await person.press(panel, more)
    raise AssertionError(f"{key} is on no page")


def decide(snapshot, question):
    """The next offer to take towards what `normal` would answer."""
    picks = snapshot.game.normal(snapshot.views[question.seat], question, Dice(question.id))
    left = Counter(picks) - Counter(snapshot.record.waits[question.id].picked)
    wanted = next(iter(left), DONE)
    offers = offers_for(snapshot, question.seat)
    return next(o for o in offers if o.question is question and o.option == wanted)


def _up(snapshot):
    seats = snapshot.record.seats
    return [q for q in snapshot.questions if q.timing is not Timing.CALL and seats[q.seat].present]


async def next_move(server):
    """The person whom the table is waiting for, and what they should do."""
    snapshot = await server.snapshot()
    question = _up(snapshot)[0]
    seated = snapshot.record.seats[question.seat].person.id
    return next(p for p in server.people if p.id == seated), decide(snapshot, question)


async def play_to_the_end(server, move, restarts=0, watch=None):
    """Move for whoever is up, or wait for a computer. `restarts` is a percentage of moves."""
    dice = Dice(1)
    for _ in range(MOST_MOVES):
        snapshot = await server.snapshot()
        if watch:
            await watch(snapshot)
        if snapshot.record.phase is not Phase.PLAYING:
            return snapshot
        if not _up(snapshot):
            await server.wait(2)
            continue
        answer = await move(server, *await next_move(server))
        assert not answer or "⚠️" not in answer.text
        if dice.chance(restarts):
            await server.restart()
    raise AssertionError("the game doesn't end")
