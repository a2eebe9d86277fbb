"""The Core Game's 57 Chaos cards."""

from games.engine import Answer, Ask, Seat, Timing, choose, each_answer
from games.soloverse import stuns
from games.soloverse.cards import CARDS, Card, CardSet, in_order
from games.soloverse.counters import final_target, unshielded
from games.soloverse.packs.chaos_draws import add_chaos_draws
from games.soloverse.state import State
from games.soloverse.table import Table

CORE = CardSet("Core Game")
chaos = CORE.chaos

CORE.add(Card("Pure Chaos", "Pick the colour.", art="🌀", copies=3))


@chaos(
    "Pure Chaos Reverse",
    copies=3,
    art="🔄",
    text="Play changes direction, and you pick the colour.",
    symbol="Reverse",
)
async def pure_chaos_reverse(table: Table, user: Seat) -> None:
    table.reverse()


@chaos(
    "Pure Chaos Skip",
    copies=3,
    art="🚫",
    text="The next player misses a turn, and you pick the colour.",
    notes="It can be reflected.",
    symbol="Skip",
)
async def pure_chaos_skip(table: Table, user: Seat) -> None:
    table.skip(await final_target(table, user, table.victim(user)))


@chaos(
    "Pure Chaos Shuffle Hands",
    copies=2,
    art="🌪️",
    text="All hands are shuffled together and dealt out evenly.",
    notes="The deal starts with the next player. A counter keeps its player's hand out of it.",
)
async def shuffle_hands(table: Table, user: Seat) -> None:
    seats, hands = await unshielded(table, user), table.state.hands
    pile = table.state.dice.shuffled(name for seat in seats for name in hands[seat])
    for position, seat in enumerate(seats):
        hands[seat] = []
        for name in pile[position :: len(seats)]:
            table.give(seat, name)
    table.log.announce("shuffled", seats=tuple(seats))


add_chaos_draws(CORE, 4)

CORE.add(
    Card(
        "Clone",
        "Copies the top card, effect and all.",
        "On a draw stack it repeats the last card.",
        art="🧬",
        copies=3,
    )
)


@chaos(
    "Discard Colour",
    copies=3,
    art="🎨",
    text="Name a colour: everyone discards all of it, you last.",
    notes="A counter shields its player.",
    plain=True,
    user_last=True,
)
async def discard_colour(table: Table, user: Seat) -> None:
    colour = await table.choose_colour(user, "purge")
    table.log.announce("purging", seat=user, colour=colour)
    for seat in await unshielded(table, user):
        table.discard_all(seat, lambda card: card.colour == colour)


@chaos(
    "Discard Chaos Cards",
    copies=3,
    art="🧹",
    text="Everyone discards all their Chaos cards, you last.",
    notes="A counter shields its player.",
    plain=True,
    user_last=True,
)
async def discard_chaos_cards(table: Table, user: Seat) -> None:
    for seat in await unshielded(table, user):
        table.discard_all(seat, lambda card: card.colour is None)


@chaos(
    "Elegant Generosity",
    copies=3,
    art="🎁",
    text="Discard half of your other cards, rounded down. You choose which.",
    plain=True,
)
async def elegant_generosity(table: Table, user: Seat) -> None:
    await table.choose_discards(user, len(table.state.hands[user]) // 2)


def _salvage(discards: list[str]) -> list[str]:
    return in_order({name for name in discards if CARDS[name].colour is None})


def _anything_to_salvage(state: State) -> bool:
    return bool(_salvage(state.discards))


@chaos(
    "Scavenger",
    copies=3,
    art="🦝",
    text="Take any Chaos card from the discards.",
    plain=True,
    useful=_anything_to_salvage,
)
async def scavenger(table: Table, user: Seat) -> None:
    discards = table.state.discards
    found = _salvage(discards[:-1])
    name = found[0] if len(found) == 1 else await choose(Ask(user, "salvage", found))
    discards.remove(name)
    table.give(user, name)
    table.log.announce("salvaged", seat=user, card=name)


@chaos(
    "Slap",
    copies=3,
    art="✋",
    text="Everyone races to press Slap. The last draws 2.",
    notes="All who never press count as last. It needs three players at a live table.",
    race=True,
)
async def slap(table: Table, user: Seat) -> None:
    seats, answers = table.others(user), list[Answer]()
    await each_answer(
        (Ask(s, "slap", ("wait", "slap"), Timing.RACE) for s in seats), answers.append
    )
    missed = {answer.seat for answer in answers if answer.pick == "wait"}
    last = missed or {max(reversed(answers), key=lambda answer: answer.at).seat}
    losers = tuple(seat for seat in seats if seat in last)
    table.log.announce("slowest", seats=losers)
    for seat in losers:
        await table.draw(seat, 2)


def _lose_turn(table: Table, target: Seat, user: Seat) -> None:
    return None


def _turn_back(table: Table, target: Seat, user: Seat) -> None:
    table.reverse()


def _hand_over_turn(table: Table, target: Seat, user: Seat) -> Seat:
    table.log.announce("stole turn", seat=user, target=target)
    return user


@chaos(
    "Stun",
    copies=3,
    art="💫",
    text="A player of your choice misses their next turn.",
    notes="It lies before them until then, and they pick the colour. It can be reflected.",
    on_wake=_lose_turn,
)
@chaos(
    "Reverse Stun",
    copies=3,
    art="🪃",
    text="A player of your choice misses their next turn, and play turns back from them.",
    notes="It lies before them until then, and they pick the colour. It can be reflected.",
    symbol="Reverse",
    on_wake=_turn_back,
)
async def stun(table: Table, user: Seat) -> None:
    card = table.state.top.acts_as
    target = await final_target(table, user, await table.choose_player(user))
    stuns.place(table, user, target, card)


@chaos(
    "Steal Turn",
    copies=3,
    art="🥷",
    text="You take the next turn of a player of your choice.",
    notes="It lies before them until then, and they pick the colour. It can't be countered.",
    on_wake=_hand_over_turn,
)
async def steal_turn(table: Table, user: Seat) -> None:
    stuns.place(table, user, await table.choose_player(user), "Steal Turn")


CORE.add(
    Card(
        "Anti-Fun",
        "When someone goes out, play it to deal them 5 new cards.",
        "It fails if they went out on a counter. On your own turn it is a Pure Chaos.",
        art="😈",
        copies=3,
    )
)
CORE.add(
    Card(
        "Nou",
        "Reflects a Chaos card aimed at you, or shields you from one aimed at everyone.",
        "Reflecting reverses play. Anti-Fun can't stop a win on it."
        " On your own turn it is a Pure Chaos.",
        art="🪞",
        copies=3,
        counter=2,
    )
)


@chaos("Mercy", copies=2, art="🕊️", text="Stop drawing at once.", trap=True)
async def mercy(table: Table, drawer: Seat) -> None:
    table.drawings[-1].stopped = True


@chaos("Poison", copies=2, art="☠️", text="Draw 3 more.", trap=True)
async def poison(table: Table, drawer: Seat) -> None:
    await table.draw_on(3)
