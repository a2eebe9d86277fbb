"""The Core Extension's cards that move cards from one hand to another."""

from collections.abc import Callable, Sequence

from games.engine import Answer, Ask, Seat, choose, each_answer
from games.soloverse import discarding, instincts, stones, swaps
from games.soloverse.boxes import BOXES, Handover
from games.soloverse.cards import Card, in_order
from games.soloverse.counters import final_target, unshielded
from games.soloverse.packs.extension.box import EXTENSION
from games.soloverse.script import NOTHING, PHRASES, PROMPTS, Prompt
from games.soloverse.table import Table

chaos = EXTENSION.chaos

PROMPTS["steal"] = Prompt(
    "to steal a card",
    "Double Edged: take one of {owner:who}'s.",
    instincts.most_useful,
    card_detail="{text}",
)
PROMPTS["demand"] = Prompt(
    "to name a Chaos card",
    "Name the Chaos card that everyone must give you.",
    instincts.most_useful,
    card_detail="{text}",
)
PROMPTS["stake colour"] = Prompt(
    "to put in a coloured card",
    "Put a coloured card into the pile.",
    instincts.least_useful,
    from_hand=True,
)
PROMPTS["stake chaos"] = Prompt(
    "to put in a Chaos card",
    "Put a Chaos card into the pile.",
    instincts.least_useful,
    from_hand=True,
)
PHRASES.update(
    {
        "cyclone": "Each player takes a random card from the one before.",
        "double edged": "{seat:who} and {target:who} each steal a card from the other.",
        "shifted": "Everyone passes their {wares} to the next player.",
        "demanded": "{seat:who} demands every {card}, and gets {count}.",
        "pooled": "The pile of {count:card} is shuffled and dealt back.",
        "exchanged": "State of Flux sends {count:card} across the table.",
    }
)


@chaos(
    "Cyclone",
    copies=2,
    art="🌬️",
    text="Each player takes a random card from the one before, starting with yours.",
    notes="It can't be countered.",
    not_last=True,
    worth=5,
)
async def cyclone(table: Table, user: Seat) -> None:
    table.log.announce("cyclone")
    moves: list[Handover] = []
    for giver in (user, *table.others(user)):
        if hand := table.state.hands[giver]:
            name, taker = table.state.dice.pick(hand), table.after(giver)
            table.take(giver, name, unseen=True)
            table.add_to_hand(taker, (name,))
            table.look_for_win()
            moves.append((giver, name, taker))
    await swaps.report(table, moves)


@chaos(
    "Double Edged",
    copies=2,
    art="⚔️",
    text="Look at a player's hand and steal a card. Then they do the same to you.",
    notes="They can't take back the card you stole. It can be reflected.",
    worth=lambda view: 5 if instincts.left(view) else -9,
)
async def double_edged(table: Table, user: Seat) -> None:
    card = table.state.top.acts_as
    chosen = await table.choose_player(user, card, kind="partner")
    target = await final_target(table, user, chosen)
    thief = user if target == chosen else chosen
    if stones.may_swap(table.state, thief, target) and await swaps.stones_instead(
        table, thief, card
    ):
        took = await _steal_stone(table, thief, target)
        gave = await _steal_stone(table, target, thief)
        swaps.trade_stones(table, card, thief, gave, target, took)
        return
    await _steal(table, thief, target)
    await _steal(table, target, thief)
    table.log.announce("double edged", seat=thief, target=target)
    other = {thief: target, target: thief}
    await swaps.deliver(table, [(p.owner, p.card, other[p.owner]) for p in swaps.collect(table)])


async def _steal(table: Table, thief: Seat, owner: Seat) -> None:
    state = table.state
    if state.hands[owner]:
        state.peek = (thief, owner)
        ask = Ask(thief, "steal", lambda: in_order(set(state.hands[owner])), about={"owner": owner})
        swaps.set_aside(table, owner, await choose(ask), thief)
        state.peek = None


async def _steal_stone(table: Table, thief: Seat, owner: Seat) -> str | None:
    held = stones.held(table.state, owner)
    if len(held) > 1:
        return await choose(Ask(thief, "steal", held, about={"owner": owner}))
    return held[0] if held else None


@chaos(
    "Paradigm Shift",
    copies=2,
    art="🎠",
    text="Everyone passes their hand to the next player.",
    notes="It can't be countered.",
    not_last=True,
    worth=lambda view: 6 * (instincts.left(view) - view.counts[view.rivals[-1]]) - 1,
)
async def paradigm_shift(table: Table, user: Seat) -> None:
    state, seats = table.state, table.everyone(user)
    holders = [seat for seat in seats if stones.may_hold(state, seat)]
    if len(holders) > 1 and await swaps.stones_instead(table, user, state.top.acts_as):
        table.log.announce("shifted", wares="Stones")
        stones.place(
            table, {s: stones.held(state, holders[at - 1]) for at, s in enumerate(holders)}
        )
    else:
        table.log.announce("shifted", wares="hand")
        await swaps.pass_hands(table, {seat: table.after(seat) for seat in seats})


@chaos(
    "Project Insight",
    copies=2,
    art="🔍",
    text="Name a Chaos card: everyone gives you every copy that they hold.",
    notes="A counter shields its player.",
    plain=True,
    worth=lambda view: 1 if instincts.left(view) > 3 else -9,
)
async def project_insight(table: Table, user: Seat) -> None:
    cards = (card for pack in table.state.packs for card in BOXES[pack].cards)
    names = [card.name for card in cards if card.copies and not (card.trap or card.bound)]
    name, hands = await choose(Ask(user, "demand", names)), table.state.hands
    givers = (await unshielded(table, user))[:-1]
    moves = [(seat, name, user) for seat in givers for _ in range(hands[seat].count(name))]
    table.log.announce("demanded", seat=user, card=name, count=len(moves))
    await swaps.hand_over(table, moves, unseen=False)


async def _stake(table: Table, user: Seat, kind: str, wanted: Callable[[Card], bool]) -> None:
    def put_in(answer: Answer) -> None:
        if answer.pick != NOTHING:
            swaps.set_aside(table, answer.seat, answer.pick)

    seats = [seat for seat in table.everyone(user) if table.state.hands[seat]]
    await each_answer((discarding.card_ask(table, seat, kind, wanted) for seat in seats), put_in)


async def _deal_back(table: Table, seats: Sequence[Seat]) -> None:
    pile = table.state.dice.shuffled((p.owner, p.card) for p in swaps.collect(table))
    table.log.announce("pooled", count=len(pile))
    await swaps.deliver(table, swaps.dealt_round(pile, seats))


@chaos(
    "Roulette",
    copies=2,
    art="🎰",
    text="Everyone puts in a coloured card and a Chaos card. The pile is dealt back at random.",
    notes="You put in what you can, and the deal starts with the next player."
    " It can't be countered.",
    not_last=True,
    worth=3,
)
async def roulette(table: Table, user: Seat) -> None:
    await _stake(table, user, "stake colour", lambda card: bool(card.colour))
    await _stake(table, user, "stake chaos", lambda card: not card.colour)
    await _deal_back(table, table.everyone(user))


@chaos(
    "State of Flux",
    copies=2,
    art="🌊",
    text="Everyone with a Chaos card puts one in, and is dealt one back at random.",
    notes="Two players exchange theirs, even if only one has any. It can't be countered.",
    not_last=True,
    worth=4,
)
async def state_of_flux(table: Table, user: Seat) -> None:
    await _stake(table, user, "stake chaos", lambda card: not card.colour)
    if table.state.players > 2:
        owners = {parcel.owner for parcel in table.state.parcels}
        await _deal_back(table, [seat for seat in table.everyone(user) if seat in owners])
    else:
        parcels = swaps.collect(table)
        table.log.announce("exchanged", count=len(parcels))
        await swaps.deliver(table, [(p.owner, p.card, table.after(p.owner)) for p in parcels])
