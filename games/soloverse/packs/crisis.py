"""Crisis: traps that stay with whoever uncovers them, and count towards another ending."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NoReturn

from games.engine import Occasion, Seat
from games.soloverse import removal, winning
from games.soloverse.boxes import Box
from games.soloverse.script import PHRASES
from games.soloverse.state import Crisis
from games.soloverse.table import Table

if TYPE_CHECKING:
    from games.soloverse.options import SoloverseOptions

NAME = "Crisis"
HARMONY = ("Speed", "Survival")

CRISIS = Box("crisis", "Crisis", "Traps that count down to another ending; see Crisis rule")

MEANINGS = {
    "Light": "When all are out, whoever has fewest wins",
    "Speed": "The first to uncover one wins",
    "Survival": "Whoever uncovers one is out",
    "Dark": "The first to uncover two wins",
    "Chaos": "When all are out, the fewest cards win",
}
CHOICES = {
    "Light": MEANINGS["Light"],
    "Harmony": "Uncovering one wins; in the rematch it knocks you out; and so on by turns",
    "Dark": MEANINGS["Dark"],
    "Chaos": MEANINGS["Chaos"],
}

PHRASES["crisis"] = "Crisis, Rule of {rule}: {meaning}."


def _count(options: "SoloverseOptions", occasion: Occasion) -> int:
    return 1 if options.crisis_rule == "Harmony" and occasion.seats == 2 else occasion.seats + 1


@CRISIS.hooks.gather
def _one_each_and_one_more(
    names: list[str], options: "SoloverseOptions", occasion: Occasion
) -> None:
    names += [NAME] * _count(options, occasion)


@CRISIS.hooks.lay_out
def _pick_rule(table: Table, options: "SoloverseOptions", occasion: Occasion) -> None:
    harmony = options.crisis_rule == "Harmony"
    rule = HARMONY[occasion.rematches % 2] if harmony else options.crisis_rule
    table.state.crisis = Crisis(rule, _count(options, occasion), (0,) * occasion.seats)


def _announce(table: Table, rule: str) -> None:
    table.log.announce("crisis", rule=rule, meaning=MEANINGS[rule][0].lower() + MEANINGS[rule][1:])


def _end(table: Table, crisis: Crisis, *winners: Seat) -> NoReturn:
    _announce(table, crisis.rule)
    winning.finish(table.state, winners)


def _all_out(table: Table) -> bool:
    return NAME not in table.state.deck and NAME not in table.state.sprung


def _light(table: Table, crisis: Crisis, seat: Seat) -> None:
    if _all_out(table):
        seats = table.everyone(seat)
        least = min(crisis.held[each] for each in seats)
        _end(table, crisis, *(each for each in seats if crisis.held[each] == least))


def _speed(table: Table, crisis: Crisis, seat: Seat) -> None:
    _end(table, crisis, seat)


def _survival(table: Table, crisis: Crisis, seat: Seat) -> None:
    _announce(table, crisis.rule)
    table.state.lost += (seat,)
    removal.reseat(table, seat, remove=seat)


def _dark(table: Table, crisis: Crisis, seat: Seat) -> None:
    if crisis.held[seat] == 2:
        _end(table, crisis, seat)


def _chaos(table: Table, crisis: Crisis, seat: Seat) -> None:
    if _all_out(table):
        _end(table, crisis)


_RULES: dict[str, Callable[[Table, Crisis, Seat], None]] = {
    "Light": _light,
    "Speed": _speed,
    "Survival": _survival,
    "Dark": _dark,
    "Chaos": _chaos,
}


@CRISIS.chaos(
    NAME,
    copies=0,
    art="🚨",
    text="It stays before you, and counts towards the Crisis rule.",
    notes="The deck has one for each player, and one more. "
    + " ".join(f"{rule}: {text[0].lower()}{text[1:]}." for rule, text in MEANINGS.items()),
    trap=True,
)
async def crisis_card(table: Table, drawer: Seat) -> None:
    state = table.state
    assert state.crisis is not None
    state.sprung.remove(NAME)
    held = tuple(count + (seat == drawer) for seat, count in enumerate(state.crisis.held))
    state.crisis = replace(state.crisis, held=held)
    _RULES[state.crisis.rule](table, state.crisis, drawer)
