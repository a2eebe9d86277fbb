"""The Core Extension's cards that make players discard, draw or start again."""

from games.engine import Ask, Seat, choose
from games.soloverse import deck, instincts, races
from games.soloverse.boxes import Moment
from games.soloverse.cards import CARDS, in_order
from games.soloverse.counters import unshielded
from games.soloverse.instincts import fewest, left, typical
from games.soloverse.packs.extension.box import EXTENSION
from games.soloverse.script import DONE, PHRASES, PROMPTS, Prompt
from games.soloverse.state import State
from games.soloverse.table import Table

LEAST_BADGES = 3
NEW_HAND = 5

chaos = EXTENSION.chaos

PROMPTS["badge"] = Prompt(
    "to discard",
    "Discard one card of each colour that you like, three at least.",
    instincts.least_useful,
    from_hand=True,
)
PROMPTS["retrieve"] = Prompt(
    "to search the discards",
    "White Hole: take any card from the discards.",
    instincts.most_useful,
)
PHRASES.update(
    {
        "swallowed": "Every hand is discarded, and new ones are dealt.",
        "doubled under": "{seat:who} shuffles {count:card} into the deck for as many new ones.",
        "retrieved": "{seat:who} takes a card from the discards.",
        "snapped": "It was Snap! Fooled: {seats:who}.",
        "unsnapped": "It was Snap, and nobody was fooled.",
    }
)


def _enough_badges(state: State, seat: Seat) -> bool:
    return len({CARDS[name].colour for name in state.hands[seat]} - {None}) >= LEAST_BADGES


@chaos(
    "Badge Collector",
    copies=3,
    art="🎖️",
    text="Discard three or more cards, each of a different colour.",
    plain=True,
    useful=_enough_badges,
    worth=30,
)
async def badge_collector(table: Table, user: Seat) -> None:
    state, done = table.state, set[str | None]([None])

    def options() -> list[str]:
        cards = in_order({name for name in state.hands[user] if CARDS[name].colour not in done})
        return cards + [DONE] * (len(done) > LEAST_BADGES or not cards)

    if not _enough_badges(state, user):
        return
    while state.hands[user] and len(done) <= len(state.colours):
        if (name := await choose(Ask(user, "badge", options))) == DONE:
            return
        table.discard(user, [name])
        done.add(CARDS[name].colour)


@chaos(
    "Black Hole",
    copies=2,
    art="🕳️",
    text=f"Everyone discards their hand and is dealt {NEW_HAND} cards.",
    notes="It can't be countered.",
    plain=True,
    worth=lambda view: 5 * (left(view) - fewest(view)) - 4 if left(view) else -9,
)
async def black_hole(table: Table, user: Seat) -> None:
    others = table.others(user)
    count = await table.amount(user, others, NEW_HAND)
    table.log.announce("swallowed")
    for seat in table.everyone(user):
        for name in table.loose(seat):
            table.slide_under(seat, name)
    for seat in table.everyone(user):
        table.deal(seat, count if seat in others else NEW_HAND, quietly=True)
    for hook in table.hooks.hands_wiped:
        hook(table, user)


@chaos(
    "Double Under",
    copies=2,
    art="🔃",
    text="Shuffle your hand into the deck, and take as many new cards.",
    plain=True,
    worth=lambda view: -5 if instincts.holding(view, lambda card: not card.colour) > 1 else 3,
)
async def double_under(table: Table, user: Seat) -> None:
    cards = table.state.hands[user][:]
    for name in cards:
        table.take(user, name)
    deck.shuffle_in(table.state, cards)
    table.log.announce("doubled under", seat=user, count=len(cards))
    table.deal(user, len(cards), quietly=True)


@chaos(
    "Snap",
    copies=3,
    art="🐊",
    text="It looks like Slap, but whoever presses draws 2. If nobody does, you draw 2.",
    notes="If everyone presses, they draw 3 each. It needs three players at a live table.",
    race=True,
    worth=lambda view: 3 if left(view) else -5,
)
async def snap(table: Table, user: Seat) -> None:
    if table.state.players == 2:
        return
    pressed, others = await races.slap_the_table(table, user), table.others(user)
    fooled = tuple(seat for seat in others if seat in pressed)
    table.log.announce("snapped" if fooled else "unsnapped", seats=fooled)
    if fooled:
        await races.punish(table, user, fooled, 3 if fooled == others else 2)
    else:
        await table.draw(user, 2)


@chaos(
    "United We Fall",
    copies=2,
    art="🤝",
    text="Everyone draws 2, you last.",
    notes="A counter shields its player.",
    worth=lambda view: 15 if fewest(view) == 1 and left(view) > typical(view) else -5,
    dread=lambda view: len(view.hand) <= 4,
)
async def united_we_fall(table: Table, user: Seat) -> None:
    *others, _ = await unshielded(table, user, Moment.GROUP_DRAW)
    count = await table.amount(user, others, 2)
    for seat in others:
        await table.draw(seat, count)
    await table.draw(user, 2)


@chaos(
    "White Hole",
    copies=2,
    art="🌟",
    text="Everyone secretly takes any card from the discards, you last.",
    notes="A counter shields its player.",
    plain=True,
    worth=lambda view: 12 if fewest(view) == 1 and left(view) > 1 else -5,
)
async def white_hole(table: Table, user: Seat) -> None:
    discards = table.state.discards
    for seat in await unshielded(table, user):
        if found := in_order(set(discards[:-1])):
            name = found[0] if len(found) == 1 else await choose(Ask(seat, "retrieve", found))
            discards.remove(name)
            table.log.announce("retrieved", seat=seat)
            table.log.whisper(seat, "got", cards=(name,))
            table.give(seat, name)
