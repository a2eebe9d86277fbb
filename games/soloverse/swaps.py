"""Cards passing between players."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from games.engine import Ask, Choice, Seat, choose, who
from games.soloverse import instincts, powers, stones
from games.soloverse.boxes import Handover
from games.soloverse.script import PHRASES, PROMPTS, Prompt
from games.soloverse.state import Parcel
from games.soloverse.table import Table
from games.soloverse.view import View

HANDS = "hands"
STONES = "stones"


async def hand_over(table: Table, moves: Sequence[Handover], *, unseen: bool = True) -> None:
    """Move cards between hands, all at once."""
    for giver, name, _ in moves:
        table.take(giver, name, unseen=unseen)
    await deliver(table, moves)


def dealt_round(pile: Sequence[tuple[Seat, str]], seats: Sequence[Seat]) -> list[Handover]:
    """Deal a pile of cards, each with its last owner, one at a time."""
    return [(owner, name, seats[at % len(seats)]) for at, (owner, name) in enumerate(pile)]


async def deliver(table: Table, moves: Sequence[Handover]) -> None:
    """Finish moving cards that have already left their hands."""
    for _, name, taker in moves:
        table.add_to_hand(taker, (name,))
    await report(table, moves)


async def report(table: Table, moves: Sequence[Handover]) -> None:
    """Tell each seat what it got, and let that take effect."""
    for seat in dict.fromkeys(taker for _, _, taker in moves):
        table.log.whisper(seat, "got", cards=tuple(name for _, name, to in moves if to == seat))
    table.look_for_win()
    for hook in table.hooks.handed_over:
        await hook(table, [move for move in moves if move[0] != move[2]])


async def pass_hands(table: Table, to: Mapping[Seat, Seat], keeping: str | None = None) -> None:
    """Each of these seats passes its whole hand on, apart from the card `keeping`."""
    state = table.state
    moves = [(seat, name, to[seat]) for seat in to for name in state.hands[seat] if name != keeping]
    known = {seat: state.shown[seat] for seat in to}
    for giver, name, _ in moves:
        table.take(giver, name)
    kept = state.shown[:]
    for _, name, taker in moves:
        table.add_to_hand(taker, (name,))
    for giver, taker in to.items():
        state.shown[taker] = kept[taker] + tuple(name for name in known[giver] if name != keeping)
    await report(table, moves)


def set_aside(table: Table, owner: Seat, name: str, *also_seen_by: Seat) -> None:
    table.take(owner, name, unseen=True)
    table.state.parcels += (Parcel(name, owner, (owner, *also_seen_by)),)


def collect(table: Table) -> tuple[Parcel, ...]:
    """Pick up all that was set aside."""
    parcels, table.state.parcels = table.state.parcels, ()
    return parcels


async def stones_instead(table: Table, user: Seat, card: str) -> bool:
    """Ask whether a card that swaps is to swap Stones rather than cards."""
    return await choose(Ask(user, "wares", (HANDS, STONES), about={"card": card})) == STONES


def trade_stones(
    table: Table, card: str, seat: Seat, gave: str | None, target: Seat, took: str | None
) -> None:
    """Pass a Stone, or none, each way."""

    def after(holder: Seat, loses: str | None, gains: str | None) -> list[str]:
        return [s for s in (*stones.held(table.state, holder), gains) if s and s != loses]

    names = {"gave": gave or "nothing", "took": took or "nothing"}
    table.log.announce("traded stones", card=card, seat=seat, target=target, **names)
    stones.place(table, {seat: after(seat, gave, took), target: after(target, took, gave)})


def pairs(table: Table, user: Seat, sort: str) -> list[str]:
    """The swaps between two players that a power of this sort may make, the user's own first."""
    return [
        f"{wares} {one} {other}"
        for one, other in combinations((user, *table.others(user)), 2)
        if powers.may_affect(table, user, sort, (one, other))
        for wares in (HANDS, STONES)
        if wares == HANDS or stones.may_swap(table.state, one, other)
    ]


async def swap_a_pair(table: Table, user: Seat, card: str, sort: str) -> None:
    """Have the user pick two players to swap hands or Stones. `card` stays where it is."""
    options = pairs(table, user, sort)
    option = options[0] if len(options) == 1 else await choose(Ask(user, "pair", options))
    wares, one, other = _parse(option)
    powers.note_use(table, user, sort, (one, other))
    table.log.announce(f"swapped {wares}", seat=user, card=card, seats=(one, other))
    if wares == STONES:
        stones.swap(table, one, other)
    else:
        await pass_hands(table, {one: other, other: one}, keeping=card)


def _parse(option: str) -> tuple[str, Seat, Seat]:
    wares, one, other = option.split()
    return wares, int(one), int(other)


def _label(view: View, option: str) -> Choice:
    wares, one, other = _parse(option)
    sizes = view.counts if wares == HANDS else [len(held) for held in view.stones or ()]
    return Choice(
        f"{wares.capitalize()}: {who(one)} and {who(other)}",
        f"{sizes[one]} for {sizes[other]}",
        group=wares.capitalize(),
    )


def _gain(view: View, option: str) -> float:
    wares, one, other = _parse(option)
    if one != view.seat:
        return 0
    if wares == STONES and view.stones:
        return len(view.stones[other]) - len(view.stones[one])
    return view.counts[one] - view.counts[other]


def swap_worth(view: View) -> float:
    """The worth of swapping hands with whoever has fewest."""
    return 40 if len(view.hand) - instincts.fewest(view) >= 3 else -30


PROMPTS["pair"] = Prompt("to pick a swap", "Who swaps what?", instincts.best(_gain), label=_label)
PROMPTS["wares"] = Prompt(
    "to pick cards or Stones",
    "Should {card} swap cards or Stones?",
    instincts.first,
    {HANDS: Choice("Cards", aliases=("hands",)), STONES: Choice("Stones")},
)
PROMPTS["partner"] = Prompt("to pick a player", "{card}: swap with whom?", instincts.leader)
PHRASES["swapped hands"] = "{seat:who} uses {card}: {seats:who} swap hands."
PHRASES["swapped stones"] = "{seat:who} uses {card}: {seats:who} swap Stones."
PHRASES["traded stones"] = "{card}: {seat:who} gives {gave} to {target:who}, and takes {took}."
