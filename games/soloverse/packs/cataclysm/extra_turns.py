"""Turns taken twice: by holding many Stones, or by Repetition."""

from collections.abc import Iterator
from dataclasses import replace

from games.engine import Ask, Choice, Dice, Picks, Question, Seat, Timing, choose
from games.soloverse import instincts, stones, turn
from games.soloverse.boxes import POWERS, Call
from games.soloverse.cards import CARDS
from games.soloverse.packs.cataclysm.box import (
    CATACLYSM,
    REPETITION,
    STONE,
    may_use_on,
    turn_sideways,
)
from games.soloverse.packs.cataclysm.stone_powers import commute
from games.soloverse.script import PASS, PHRASES, PROMPTS, Prompt
from games.soloverse.state import Stack
from games.soloverse.table import CHAOS, Table, TurnOver
from games.soloverse.view import View

SECOND = "second turn"
REPEAT = "repeat"
FOR_A_TURN = 3
_ANOTHER = {CHAOS: 4, STONE: 5}
"""The Stones needed to use another of each in a second turn."""


def _if_there_is_a_move(view: View, question: Question, dice: Dice) -> Picks:
    return question.options[:1] if any(map(view.fits, view.hand)) else (PASS,)


_REPEAT = Choice("Repeat that turn", emoji="🔁", aliases=(REPEAT,))
PROMPTS["again"] = Prompt(
    "to go again or pass",
    "You may go again.",
    _if_there_is_a_move,
    {
        SECOND: Choice(
            "Take a second turn", "For holding three Stones or more.", aliases=(SECOND,)
        ),
        REPEAT: Choice("Use Repetition", "Take your turn again.", "🔁", (REPEAT,)),
    },
)
PROMPTS["redraw"] = Prompt(
    "to repeat or pass",
    "Use Repetition to make {by:who} face {card} again?",
    instincts.first,
    {REPEAT: _REPEAT},
)
PROMPTS["replay"] = Prompt(
    "to repeat or pass",
    "Repetition can make {by:who} take that turn again.",
    lambda view, question, dice: () if question.timing is Timing.CALL else (PASS,),
    {REPEAT: _REPEAT},
)
PHRASES["second turn"] = "{seat:who} holds {count} Stones, and takes a second turn."
PHRASES["repeated"] = "{seat:who} uses {card}: {target:who} must take that turn again."


def _renew(table: Table, seat: Seat, *allowances: str) -> None:
    """Let the seat use these, and its powers, once more."""
    table.spent = tuple(
        (by, what)
        for by, what in table.spent
        if by != seat or not (what in allowances or what in POWERS)
    )


def _repeat(table: Table, user: Seat, target: Seat) -> None:
    turn_sideways(table, user, REPETITION, (user, target))
    if user != target:
        table.state.stones = replace(stones.of(table.state), repeated=True, last_turn=None)
    table.log.announce("repeated", seat=user, card=REPETITION, target=target)
    _renew(table, target, CHAOS, *[STONE] * (user != target))


def _repeater(table: Table, target: Seat) -> Seat | None:
    """Who could make `target` take their turn again now."""
    state = table.state
    user = stones.holder(state, REPETITION)
    if user is None or user == target or stones.of(state).repeated:
        return None
    able = state.hands[target] and target not in state.removed and not state.stack
    return user if able and may_use_on(table, user, REPETITION, (user, target)) else None


@CATACLYSM.hooks.turn_begins
async def _refresh(table: Table, seat: Seat) -> None:
    state = table.state
    if stones.of(state).repeated and REPETITION in stones.held(state, seat):
        state.stones = replace(stones.of(state), repeated=False)


@CATACLYSM.hooks.turn_ends
async def _commute(table: Table) -> None:
    table.state.stones = replace(stones.of(table.state), last_turn=None)
    await commute(table)


@CATACLYSM.hooks.turn_ends
async def _go_again(table: Table) -> None:
    state, seat = table.state, table.player
    if seat is None or seat in state.removed or not state.hands[seat]:
        return
    count = len(stones.held(state, seat))
    options = [SECOND] * (count >= FOR_A_TURN and (seat, SECOND) not in table.spent)
    options += [REPEAT] * may_use_on(table, seat, REPETITION, (seat,))
    if not options:
        return
    choice = await choose(Ask(seat, "again", [*options, PASS], default=PASS))
    if choice == PASS:
        table.spend(seat, SECOND)
        table.spend(seat, REPETITION)
        return
    if choice == REPEAT:
        _repeat(table, seat, seat)
    else:
        table.spend(seat, SECOND)
        table.log.announce("second turn", seat=seat, count=count)
        _renew(table, seat, *(what for what, least in _ANOTHER.items() if count >= least))
    await turn.play_or_draw(table, seat)


@CATACLYSM.hooks.turn_ends
async def _go_once_more(table: Table) -> None:
    """A seat can have both a second turn and a repeated one, in either order."""
    if table.unrestricted is None:
        await _go_again(table)


@CATACLYSM.hooks.turn_ends
async def _offer_repeat(table: Table) -> None:
    state, faced = table.state, table.faced
    target = state.current
    if not (faced or table.player is not None) or (user := _repeater(table, target)) is None:
        return
    if faced:
        about = {"by": target, "card": faced.card}
        ask = Ask(user, "redraw", (REPEAT, PASS), Timing.REACTION, PASS, about=about)
        if await choose(ask) == REPEAT:
            _repeat(table, user, target)
            state.stack = Stack(CARDS[faced.card].draw, faced.card, faced.by)
            table.following = target
    elif state.live:
        # Rarely wanted, so it is a button during the next turn, and not a pause after every one.
        state.stones = replace(stones.of(state), last_turn=(target, table.pivot))
    else:
        ask = Ask(user, "replay", (REPEAT, PASS), Timing.WINDOW, PASS, about={"by": target})
        if await choose(ask) == REPEAT:
            _repeat(table, user, target)
            await turn.play_or_draw(table, target)


# Again, for an Unrestriction used in one of those extra turns.
CATACLYSM.hooks.turn_ends(commute)


@CATACLYSM.hooks.calls
def _repeat_call(table: Table) -> Iterator[Call]:
    last_turn = stones.of(table.state).last_turn
    if last_turn is None or table.spent or table.player != table.pivot:
        return
    target, pivot = last_turn
    if (user := _repeater(table, target)) is None:
        return

    async def heard(table: Table, user: Seat) -> None:
        _repeat(table, user, target)
        table.pivot = pivot
        await turn.play_or_draw(table, target)
        raise TurnOver

    yield Ask(user, "replay", (REPEAT,), Timing.CALL, about={"by": target}), heard
