"""The Core Game's 57 Chaos cards."""

from games.engine import Ask, Seat, choose
from games.soloverse import discarding, instincts, races, stuns, swaps
from games.soloverse.boxes import Box
from games.soloverse.cards import CHAOS_CARDS, Card, in_order
from games.soloverse.counters import final_target, unshielded
from games.soloverse.instincts import hindrance, left, typical
from games.soloverse.packs.chaos_draws import add_chaos_draws
from games.soloverse.script import PHRASES, PROMPTS, Prompt
from games.soloverse.state import State
from games.soloverse.table import Table
from games.soloverse.view import View

RECYCLE = "Recycle"

CORE = Box("core", "Core Game")
chaos = CORE.chaos

PROMPTS["purge"] = Prompt(
    "to name a colour", "Name the colour that everyone discards.", instincts.first, obvious=True
)
PROMPTS["salvage"] = Prompt(
    "to search the discards",
    "Take a Chaos card from the discards.",
    instincts.most_useful,
    card_detail="{text}",
)
PHRASES.update(
    {
        "shuffled": "New hands for {seats:who}.",
        "purging": "{seat:who} names {colour} to be discarded.",
        "salvaged": "{seat:who} takes {card} from the discards.",
        "revived": "{seat:who} makes Recycle ready again.",
        "slowest": "Last to slap: {seats:who}.",
        "stole turn": "{seat:who} plays in place of {target:who}.",
    }
)

CORE.add(Card("Pure Chaos", "Pick the colour.", art="🌀", copies=3))


@chaos(
    "Pure Chaos Reverse",
    copies=3,
    art="🔄",
    text="Play changes direction, and you pick the colour.",
    symbol="Reverse",
    worth=hindrance,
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
    worth=hindrance,
)
async def pure_chaos_skip(table: Table, user: Seat) -> None:
    table.skip(await final_target(table, user, table.victim(user)))


@chaos(
    "Pure Chaos Shuffle Hands",
    copies=2,
    art="🌪️",
    text="All hands are shuffled together and dealt out evenly.",
    notes="The deal starts with the next player. A counter keeps its player's hand out of it.",
    worth=lambda view: 5 * (left(view) - typical(view)) - 1,
    dread=instincts.ahead,
)
async def shuffle_hands(table: Table, user: Seat) -> None:
    seats, hands = await unshielded(table, user), table.state.hands
    pile = table.state.dice.shuffled((seat, name) for seat in seats for name in hands[seat])
    table.log.announce("shuffled", seats=tuple(seats))
    await swaps.hand_over(table, swaps.dealt_round(pile, seats))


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


def _purge_worth(view: View) -> float:
    shed = max(instincts.colours_held(view).values(), default=0)
    return 40 if shed == left(view) else 8 * (shed - typical(view) / len(view.colours))


def _sweep_worth(view: View) -> float:
    wild = instincts.holding(view, lambda card: not card.colour) - 1
    return 40 if wild == left(view) else 4 * (typical(view) / 4 - wild) - 1


@chaos(
    "Discard Colour",
    copies=3,
    art="🎨",
    text="Name a colour: everyone discards all of it, you last.",
    notes="A counter shields its player.",
    plain=True,
    user_last=True,
    worth=_purge_worth,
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
    worth=_sweep_worth,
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
    worth=lambda view: 30 if left(view) >= 4 else 5 + left(view),
)
async def elegant_generosity(table: Table, user: Seat) -> None:
    await discarding.choose_discards(table, user, len(table.state.hands[user]) // 2)


def _salvage(state: State, discards: list[str]) -> list[str]:
    found = in_order(CHAOS_CARDS.intersection(discards))
    return [*found, RECYCLE] if state.recycle is False else found


@chaos(
    "Scavenger",
    copies=3,
    art="🦝",
    text="Take any Chaos card from the discards.",
    notes="Or make a spent Recycle ready again.",
    plain=True,
    useful=lambda state, seat: state.recycle is False or not CHAOS_CARDS.isdisjoint(state.discards),
    worth=lambda view: 9 if left(view) > 1 else -9,
)
async def scavenger(table: Table, user: Seat) -> None:
    state = table.state
    if not (found := _salvage(state, state.discards[:-1])):
        return
    name = found[0] if len(found) == 1 else await choose(Ask(user, "salvage", found))
    if name == RECYCLE:
        state.recycle = True
        table.log.announce("revived", seat=user)
    else:
        state.discards.remove(name)
        table.log.announce("salvaged", seat=user, card=name)
        table.give(user, name)


@chaos(
    "Slap",
    copies=3,
    art="✋",
    text="Everyone races to press Slap. The last draws 2.",
    notes="All who never press count as last. It needs three players at a live table.",
    race=True,
    worth=hindrance,
)
async def slap(table: Table, user: Seat) -> None:
    if table.state.players > 2:
        pressed = await races.slap_the_table(table, user)
        losers = [seat for seat in table.others(user) if seat not in pressed] or pressed[-1:]
        table.log.announce("slowest", seats=tuple(losers))
        await races.punish(table, user, losers, 2)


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
    worth=hindrance,
)
@chaos(
    "Reverse Stun",
    copies=3,
    art="🪃",
    text="A player of your choice misses their next turn, and play turns back from them.",
    notes="It lies before them until then, and they pick the colour. It can be reflected.",
    symbol="Reverse",
    on_wake=_turn_back,
    worth=hindrance,
)
async def stun(table: Table, user: Seat) -> None:
    card = table.state.top.acts_as
    target = await final_target(table, user, await table.choose_player(user, card))
    stuns.place(table, user, target, card)


@chaos(
    "Steal Turn",
    copies=3,
    art="🥷",
    text="You take the next turn of a player of your choice.",
    notes="It lies before them until then, and they pick the colour. It can't be countered.",
    on_wake=_hand_over_turn,
    worth=hindrance,
)
async def steal_turn(table: Table, user: Seat) -> None:
    card = table.state.top.acts_as
    stuns.place(table, user, await table.choose_player(user, card), card)


CORE.add(
    Card(
        "Anti-Fun",
        "When someone goes out, play it to deal them 5 new cards.",
        "It fails if they went out on Nou. On your own turn it is a Pure Chaos.",
        art="😈",
        copies=3,
        family="Counter",
        worth=-8,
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
        family="Counter",
        counter=2,
        sure=True,
        worth=-8,
    )
)


@chaos("Mercy", copies=2, art="🕊️", text="Stop drawing at once.", trap=True)
async def mercy(table: Table, drawer: Seat) -> None:
    table.drawings[-1].stopped = True


@chaos("Poison", copies=2, art="☠️", text="Draw 3 more.", trap=True)
async def poison(table: Table, drawer: Seat) -> None:
    await table.draw_on(3)
