"""Singularity: three cards that can't be discarded, and that win together."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import Ask, Seat, choose
from games.soloverse import discarding, instincts, powers, stones, swaps, winning
from games.soloverse.boxes import Box, Handover
from games.soloverse.cards import Card, Effect, in_order, never
from games.soloverse.packs import summons
from games.soloverse.packs.extension.box import reward_ask
from games.soloverse.script import PHRASES, PROMPTS, Prompt
from games.soloverse.table import Table
from games.soloverse.view import View

CALL = "Call of the Soloverse"
UNIFICATION = "Unification"

SINGULARITY = Box("singularity", "Singularity", "Collect SOL, OVE and RSE to win on the spot")
SINGULARITY.hooks.turn_begins(powers.age_uses)
UNIQUE_EFFECTS = Box("unique effects", "Singularity's unique effects")

PROMPTS["offer"] = Prompt(
    "to pick what to swap",
    "Pick what to give for one of {target:who}'s, taken at random.",
    instincts.least_useful,
    from_hand=True,
)
PROMPTS["reclaim"] = Prompt(
    "to discard a Chaos card", "RSE: discard a Chaos card.", instincts.least_useful, from_hand=True
)
PHRASES["unified"] = "{seat:who} shows {card}, and swaps a card with {target:who}."
PHRASES["singularity"] = "{seat:who} holds SOL, OVE and RSE!"
PHRASES["changed hands"] = "{card} passes from {seat:who} to {target:who}: {effect}!"


async def _reparation(table: Table, gainer: Seat) -> None:
    if table.state.hands[gainer]:
        await discarding.all_answer(table, [reward_ask(table, gainer)])


async def _retribution(table: Table, gainer: Seat) -> None:
    await table.draw(gainer, 3)


async def _reclamation(table: Table, gainer: Seat) -> None:
    def wanted(card: Card) -> bool:
        return not (card.colour or card.bound)

    seats = [seat for seat in table.everyone(gainer) if table.state.hands[seat]]
    asks = [discarding.card_ask(table, seat, "reclaim", wanted) for seat in seats]
    await discarding.all_answer(table, asks)
    for seat in table.everyone(gainer):
        table.deal(seat, 1)


class _Part(NamedTuple):
    art: str
    title: str
    on_gain: Effect
    unique: str


_PARTS = {
    "SOL": _Part(
        "☀️", "Reparation", _reparation, "whoever loses it draws 1; its taker may discard 1"
    ),
    "OVE": _Part("🌙", "Retribution", _retribution, "whoever takes it from a player draws 3"),
    "RSE": _Part(
        "🪐",
        "Reclamation",
        _reclamation,
        "when it changes hands, everyone discards a Chaos card and is dealt a card",
    ),
}


def _partners(table: Table, user: Seat) -> list[Seat]:
    return [
        seat
        for seat in table.others(user)
        if table.state.hands[seat] and powers.may_affect(table, user, UNIFICATION, (user, seat))
    ]


def _swap_worth(view: View) -> float:
    """With one part, be rid of it; with two, fish for the third."""
    fits = any(map(view.fits, view.hand))
    return 30 if fits or len(view.hand) < 4 else -15


def _add_part(name: str, art: str, unique: str) -> None:
    SINGULARITY.add(
        Card(
            name,
            "Before your move, swap any card of yours for a random one of another player's.",
            "Holding SOL, OVE and RSE wins at once. It can't be played or discarded, nor aimed at"
            " the same two players twice running, and it is your Chaos card for the turn."
            f" With unique effects, {unique}.",
            art,
            family="Unification card",
            useful=never,
            bound=True,
        )
    )

    @SINGULARITY.power(
        f"{name}: swap a card",
        name,
        f"Swap {name} or any card for a random one of another player's, then move as usual.",
        offered=lambda table, seat: bool(_partners(table, seat)),
        from_hand=True,
        worth=_swap_worth,
    )
    async def unify(table: Table, user: Seat) -> bool:
        await _swap(table, user, name)
        return False


async def _swap(table: Table, user: Seat, part: str) -> None:
    state = table.state
    target = await table.choose_player(user, part, _partners(table, user), "partner")
    powers.note_use(table, user, UNIFICATION, (user, target))
    theirs = stones.held(state, target)
    own = stones.held(state, user) if theirs else ()
    ask = Ask(
        user, "offer", lambda: [*in_order(set(state.hands[user])), *own], about={"target": target}
    )
    given = await choose(ask)
    if given in own:
        swaps.trade_stones(table, part, user, given, target, state.dice.pick(theirs))
        return
    table.log.announce("unified", seat=user, card=part, target=target)
    taken = state.dice.pick(state.hands[target])
    await swaps.hand_over(table, [(user, given, target), (target, taken, user)])
    table.show(target if given == part else user, part)


for _name, _part in _PARTS.items():
    _add_part(_name, _part.art, _part.unique)

summons.add_call(
    SINGULARITY,
    Card(
        CALL,
        "SOL, OVE and RSE are shown by whoever holds them, and you may fetch a missing one.",
        "It comes from the deck, and goes to a player who holds fewest of them.",
        "📣",
    ),
    list(_PARTS),
    [summons.DECK],
)


@SINGULARITY.hooks.sudden_win
def _all_three(table: Table) -> None:
    for seat, hand in enumerate(table.state.hands):
        if "SOL" in hand and "OVE" in hand and "RSE" in hand and seat not in table.state.removed:
            table.log.announce("singularity", seat=seat)
            winning.finish(table.state, (seat,))


@UNIQUE_EFFECTS.hooks.handed_over
async def _unique_effects(table: Table, moves: Sequence[Handover]) -> None:
    moved = [move for move in moves if move[1] in _PARTS]
    for loser, name, gainer in moved:
        table.show(gainer, name)
        facts = {"card": name, "effect": _PARTS[name].title}
        table.log.announce("changed hands", seat=loser, target=gainer, **facts)
    for loser, name, gainer in moved:
        if name == "SOL":
            await table.draw(loser, 1)
        if gainer not in table.state.removed:
            await _PARTS[name].on_gain(table, gainer)
