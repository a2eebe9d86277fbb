"""What five of the Stones do. Repetition is with the other extra turns."""

from collections.abc import Sequence
from dataclasses import replace

from games.engine import Answer, Ask, Choice, Seat, choose, each_answer
from games.soloverse import discarding, instincts, plays, removal, stones, swaps, turn
from games.soloverse.cards import CARDS, in_order
from games.soloverse.packs.cataclysm.box import (
    CATACLYSM,
    DUPLICATION,
    ILLUMINATION,
    STONE,
    SUBSTITUTION,
    TELEPORTATION,
    UNRESTRICTION,
    may_use,
    may_use_on,
    turn_sideways,
)
from games.soloverse.script import DONE, PASS, PHRASES, PROMPTS, Prompt
from games.soloverse.table import CHAOS, Table
from games.soloverse.view import View

DOUBLE = "double"

power = CATACLYSM.power


def _richest(view: View, option: str) -> float:
    return len((view.stones or ())[instincts.seat_of(option)])


def _doomed(view: View, option: str) -> float:
    seat = instincts.seat_of(option)
    return -1000 if seat == view.seat else -view.counts[seat]


PROMPTS.update(
    {
        "teleport": Prompt("to pick a place", "Swap places with whom?", instincts.best(_richest)),
        "duplicate": Prompt(
            "to double or pass",
            "Use Duplication to make it {doubled} cards instead of {count}?",
            instincts.first,
            {DOUBLE: Choice("Double it", emoji="👯", aliases=(DOUBLE, "yes"))},
        ),
        "secret": Prompt(
            "to pick a secret card",
            "Illumination: pick the one card that stays secret.",
            instincts.most_useful,
            from_hand=True,
        ),
        "spree": Prompt(
            "to play on", "You may play another Chaos card.", instincts.first, from_hand=True
        ),
        "banish": Prompt(
            "to remove a player",
            "Commutation: remove a player.",
            instincts.best(_doomed),
            obvious=True,
        ),
        "restore": Prompt(
            "to restore a player",
            "Commutation: bring a player back.",
            instincts.best(lambda view, option: view.counts[instincts.seat_of(option)]),
        ),
    }
)
PHRASES.update(
    {
        "teleported": "{seat:who} uses {card}, and swaps places and Stones with {target:who}.",
        "duplicated": "{seat:who} uses {card}: {count} cards!",
        "illuminated": "{seat:who} uses {card}: hands are face up until their next turn.",
        "dimmed": "Hands are secret again.",
        "unrestricted": "{seat:who} uses {card}: their Chaos cards have no limits this turn.",
        "commutation": "{seat:who} sets off the Commutation of the Ancients.",
    }
)


def _destinations(table: Table, user: Seat) -> list[Seat]:
    return [
        seat
        for seat in table.others(user)
        if stones.may_hold(table.state, seat)
        and may_use_on(table, user, TELEPORTATION, (user, seat))
    ]


def _teleport_worth(view: View) -> float:
    held = [len(each) for each in view.stones or ()]
    return 45 if max(held) > held[view.seat or 0] + 1 else -30


@power(
    "Teleportation: swap places",
    TELEPORTATION,
    "Swap places and Stones with a player, then move as usual.",
    offered=lambda table, seat: bool(_destinations(table, seat)),
    worth=_teleport_worth,
)
async def teleport(table: Table, user: Seat) -> bool:
    state = table.state
    other = await table.choose_player(user, TELEPORTATION, _destinations(table, user), "teleport")
    turn_sideways(table, user, TELEPORTATION, (user, other))
    if state.players > 2:
        places = {user: other, other: user}
        state.order = tuple(places.get(seat, seat) for seat in state.order)
        table.pivot = user
    table.log.announce("teleported", seat=user, card=TELEPORTATION, target=other)
    stones.swap(table, user, other)
    return False


@power(
    "Substitution: swap",
    SUBSTITUTION,
    "Make any two players swap hands or Stones, then move as usual.",
    offered=lambda table, seat: (
        may_use(table, seat, SUBSTITUTION) and bool(swaps.pairs(table, seat, STONE))
    ),
    worth=swaps.swap_worth,
)
async def substitute(table: Table, user: Seat) -> bool:
    table.spend(user, STONE)
    await swaps.swap_a_pair(table, user, SUBSTITUTION, STONE)
    return False


@CATACLYSM.hooks.amount
async def _duplicate(table: Table, user: Seat, victims: Sequence[Seat], count: int) -> int:
    seats = (user, *victims)
    if not (victims and table.state.turn and may_use_on(table, user, DUPLICATION, seats)):
        return count
    about = {"count": count, "doubled": 2 * count}
    if await choose(Ask(user, "duplicate", (DOUBLE, PASS), default=PASS, about=about)) == PASS:
        return count
    turn_sideways(table, user, DUPLICATION, seats)
    table.log.announce("duplicated", seat=user, card=DUPLICATION, count=2 * count)
    return 2 * count


@power(
    "Illumination: show all hands",
    ILLUMINATION,
    "Take a card. Everyone shows all but one of theirs until your next turn.",
    offered=lambda table, seat: may_use_on(table, seat, ILLUMINATION, table.everyone(seat)),
    worth=-30,
)
async def illuminate(table: Table, user: Seat) -> bool:
    state, seats = table.state, table.everyone(user)
    turn_sideways(table, user, ILLUMINATION, seats)
    table.log.announce("illuminated", seat=user, card=ILLUMINATION)
    table.deal(user, 1)
    state.lit_by = user

    def show_the_rest(answer: Answer) -> None:
        rest = in_order(state.hands[answer.seat])
        rest.remove(answer.pick)
        state.shown[answer.seat] = tuple(rest)

    hiding = [seat for seat in seats if len(state.hands[seat]) > 1]
    asks = [discarding.card_ask(table, seat, "secret", lambda card: True) for seat in hiding]
    await each_answer(asks, show_the_rest)
    return False


@CATACLYSM.hooks.turn_begins
async def _lights_out(table: Table, seat: Seat) -> None:
    if table.state.lit_by == seat:
        removal.end_illumination(table.state)
        table.log.announce("dimmed")


def _unrestrict_worth(view: View) -> float:
    wild = instincts.holding(view, lambda card: not card.colour)
    return 60 if wild == len(view.hand) > 1 or instincts.fewest(view) == 1 else -30


@power(
    "Unrestriction: no limits",
    UNRESTRICTION,
    "Play any number of Chaos cards, then remove a player. You never hold a Stone again.",
    offered=lambda table, seat: may_use(table, seat, UNRESTRICTION),
    worth=_unrestrict_worth,
)
async def unrestrict(table: Table, user: Seat) -> bool:
    state = table.state
    table.spend(user, UNRESTRICTION)
    table.unrestricted = user
    table.log.announce("unrestricted", seat=user, card=UNRESTRICTION)

    def options() -> list[str]:
        wild = in_order({name for name in state.hands[user] if not CARDS[name].colour})
        ways = [way for name in wild for way in plays.chaos_ways(table, user, name)]
        return [*plays.with_solo(state, user, ways), DONE]

    # Bounded, or two Scavengers could fetch each other for ever.
    most = len(state.hands[user])
    await turn.play_or_draw(table, user)
    for _ in range(most):
        if not state.hands[user] or user in state.removed or not table.may(user, CHAOS):
            break
        if (option := await choose(Ask(user, "spree", options, default=DONE))) == DONE:
            break
        await plays.play_card(table, user, option)
    return True


async def commute(table: Table) -> None:
    """The Commutation of the Ancients, if Unrestriction was used this turn."""
    state, user = table.state, table.unrestricted
    if user is None:
        return
    table.unrestricted = None
    state.stones = replace(stones.of(state), barred=(*stones.of(state).barred, user))
    if user in state.removed:
        return
    table.log.announce("commutation", seat=user)
    waiting = removal.restorable(state)
    doomed = await table.choose_player(user, UNRESTRICTION, table.everyone(user), "banish")
    back = [await table.choose_player(user, UNRESTRICTION, waiting, "restore")] if waiting else []
    removal.reseat(table, user, remove=doomed, restore=back)
