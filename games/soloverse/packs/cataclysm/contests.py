"""Snatching Stones: Ancient War, and the grab for the sixth. Slow tables roll a die instead."""

from collections.abc import Iterator
from dataclasses import replace

from games.engine import Ask, Choice, Dice, Picks, Question, Seat, Timing, Tone, choose
from games.soloverse import instincts, races, stones
from games.soloverse.boxes import Call
from games.soloverse.packs.cataclysm.box import CATACLYSM, deal_stones
from games.soloverse.races import WAIT
from games.soloverse.script import PHRASES, PROMPTS, Prompt
from games.soloverse.state import State
from games.soloverse.table import Table
from games.soloverse.view import View

GRAB = "grab"
GUARD = "guard"
ALL_BUT_ONE = 5


def _press(view: View, question: Question, dice: Dice) -> Picks:
    return (dice.pick([option for option in question.options if option != WAIT]),)


_BUTTONS = {
    GRAB: Choice("Grab the Stone!", emoji="🫳", aliases=(GRAB,), tone=Tone.RISKY),
    GUARD: Choice("Guard your Stone!", emoji="✋", aliases=(GUARD, "slap"), tone=Tone.RISKY),
}
PROMPTS.update(
    {
        "raid": Prompt("to snatch a Stone!", "Ancient War: snatch a Stone!", _press, _BUTTONS),
        GUARD: Prompt("to guard their Stones!", "{by:who} is after a Stone!", _press, _BUTTONS),
        GRAB: Prompt(
            "to grab the last Stone!",
            "Grab the last Stone before your next turn, or lose your five.",
            lambda view, question, dice: (GRAB,),
            _BUTTONS,
        ),
        "watch": Prompt(
            "to watch their Stone",
            "Guard your Stone once {by:who} grabs for it. Too soon, and it is theirs.",
            instincts.sometimes(0),
            _BUTTONS,
        ),
    }
)
PHRASES.update(
    {
        "snatched": "{seat:who} snatches {card} from {target:who}!",
        "repelled": "{target:who} keeps {card} from {seat:who}.",
        "too slow": "{seat:who} snatches nothing.",
        "lunged": "{seat:who} grabs for the last Stone!",
        "flinched": "{seat:who} guards too soon, and forfeits their Stone.",
        "scattered": "{seat:who} didn't get the last Stone, so their five are dealt again.",
    }
)


def _settle(table: Table, thief: Seat, stone: str, owner: Seat, won: bool) -> None:
    table.log.announce("snatched" if won else "repelled", seat=thief, card=stone, target=owner)
    if won:
        kept = [each for each in stones.held(table.state, owner) if each != stone]
        stones.place(table, {owner: kept, thief: (*stones.held(table.state, thief), stone)})


def _guard_ask(seat: Seat, thief: Seat) -> Ask:
    return Ask(seat, GUARD, (WAIT, GUARD), Timing.RACE, about={"by": thief})


@CATACLYSM.chaos(
    "Ancient War",
    copies=2,
    art="🏹",
    text="Race to snatch a Stone before its holder guards it.",
    notes="At a slow table, pick a Stone and take it on a roll of 4 or more.",
    trap=True,
)
async def ancient_war(table: Table, thief: Seat) -> None:
    state = table.state
    owners = {stone: seat for seat in table.others(thief) for stone in stones.held(state, seat)}
    if not owners or not stones.may_hold(state, thief):
        return
    if not state.live:
        stone = await choose(Ask(thief, "raid", list(owners)))
        _settle(table, thief, stone, owners[stone], state.dice.roll() > 3)
        return
    guards = [_guard_ask(seat, thief) for seat in dict.fromkeys(owners.values())]
    presses = await races.run([Ask(thief, "raid", (WAIT, *owners), Timing.RACE), *guards])
    order = [press.seat for press in presses]
    if thief not in order:
        table.log.announce("too slow", seat=thief)
        return
    stone = presses[order.index(thief)].pick
    _settle(table, thief, stone, owners[stone], owners[stone] not in order[: order.index(thief)])


def _standoff(state: State) -> tuple[Seat, Seat] | None:
    """Who holds five Stones and who the sixth, if that is how they lie."""
    counts = [len(held) for held in stones.of(state).held]
    return (counts.index(ALL_BUT_ONE), counts.index(1)) if ALL_BUT_ONE in counts else None


def _scatter(table: Table, seat: Seat) -> None:
    state = table.state
    table.log.announce("scattered", seat=seat)
    dealt = deal_stones(table, seat, stones.held(state, seat))
    for other in table.others(seat):
        dealt[other] += stones.held(state, other)
    stones.place(table, dealt)


def _end_standoff(table: Table, thief: Seat, owner: Seat, won: bool) -> None:
    _settle(table, thief, stones.held(table.state, owner)[0], owner, won)
    _scatter(table, thief)


@CATACLYSM.hooks.turn_begins
async def _grab_falls_due(table: Table, seat: Seat) -> None:
    state = table.state
    if not (standoff := _standoff(state)):
        return
    thief, owner = standoff
    if seat == thief:
        if stones.of(state).grab_owed:
            _scatter(table, thief)
    elif state.live:
        state.stones = replace(stones.of(state), grab_owed=True)
    else:
        _end_standoff(table, thief, owner, state.dice.roll() > 3)


@CATACLYSM.hooks.calls
def _grab_calls(table: Table) -> Iterator[Call]:
    state = table.state
    if not stones.of(state).grab_owed or not (standoff := _standoff(state)):
        return
    thief, owner = standoff

    async def grab(table: Table, caller: Seat) -> None:
        table.log.announce("lunged", seat=thief)
        lunge = Ask(thief, GRAB, (WAIT, GRAB), Timing.RACE)
        presses = await races.run([lunge, _guard_ask(owner, thief)])
        _end_standoff(table, thief, owner, not presses or presses[0].seat == thief)

    async def flinch(table: Table, caller: Seat) -> None:
        table.log.announce("flinched", seat=owner)
        _end_standoff(table, thief, owner, won=True)

    if state.current != thief:
        yield Ask(thief, GRAB, (GRAB,), Timing.CALL), grab
        yield Ask(owner, "watch", (GUARD,), Timing.CALL, about={"by": thief}), flinch
