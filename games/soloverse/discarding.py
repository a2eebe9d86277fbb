"""Choosing cards to give up, and playing on from a discard."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from games.engine import Answer, Ask, Picks, Seat, choose, choose_many, each_answer
from games.soloverse import instincts
from games.soloverse.cards import CARDS, Card, in_order
from games.soloverse.script import NOTHING, PHRASES, PROMPTS, Prompt
from games.soloverse.table import Table

PROMPTS["discard"] = Prompt(
    "to discard", "Pick {count:card} to discard.", instincts.least_useful, from_hand=True
)
PROMPTS["spare"] = Prompt(
    "to discard",
    "Pick {count:card} to keep, starting with any that can't be discarded. The rest go.",
    instincts.best(instincts.usefulness),
    from_hand=True,
)
PROMPTS["lead"] = Prompt(
    "to pick the top card", "Which of your discards goes on top?", instincts.most_useful
)
PHRASES["shed"] = "Discarded: {counts}."
PHRASES["led"] = "Play goes on from {card}."

_FEW = 5
"""With more than this to discard, a player is asked what to keep, if that is less to pick."""


def card_ask(table: Table, seat: Seat, kind: str, wanted: Callable[[Card], bool]) -> Ask:
    """Asks for one card of the hand, even if none will do: only the seat may know that."""

    def options() -> list[str]:
        held = {name for name in table.state.hands[seat] if wanted(CARDS[name])}
        return in_order(held) or [NOTHING]

    return Ask(seat, kind, options)


def _discard_ask(table: Table, seat: Seat, count: int) -> Ask:
    def options() -> list[str]:
        cards = in_order(table.loose(seat))
        return cards + [NOTHING] * (count - len(cards))

    count = min(count, len(table.state.hands[seat]))
    kept = len(table.state.hands[seat]) - count
    if count > _FEW and 0 < kept < count:
        hand = partial(_hand, table, seat)
        return Ask(seat, "spare", hand, least=kept, most=kept, about={"count": kept})
    return Ask(seat, "discard", options, least=count, most=count, about={"count": count})


def _hand(table: Table, seat: Seat) -> list[str]:
    return in_order(table.state.hands[seat])


def _give_up(table: Table, ask: Ask, picks: Picks) -> tuple[str, ...]:
    if ask.kind == "spare":
        loose = table.loose(ask.seat)
        room = max(0, len(picks) - len(table.state.hands[ask.seat]) + len(loose))
        kept = [name for name in picks if name in loose][:room]
        picks = tuple((Counter(loose) - Counter(kept)).elements())
    return table.discard(ask.seat, [name for name in picks if name != NOTHING])


async def choose_discards(table: Table, seat: Seat, count: int) -> tuple[str, ...]:
    ask = _discard_ask(table, seat, count)
    return _give_up(table, ask, await choose_many(ask)) if ask.least > 0 else ()


async def all_answer(table: Table, asks: Sequence[Ask]) -> None:
    """Have several seats discard at once. Any who run out do so in the order of their asks."""

    def discard(answer: Answer) -> None:
        _give_up(table, answer.ask, answer.picks)

    await each_answer(asks, discard)
    place = {ask.seat: index for index, ask in enumerate(asks)}
    table.state.out = tuple(sorted(table.state.out, key=lambda out: place.get(out.seat, -1)))


async def all_discard(table: Table, counts: Mapping[Seat, int]) -> None:
    asks = [_discard_ask(table, seat, count) for seat, count in counts.items()]
    await all_answer(table, [ask for ask in asks if ask.least > 0])


async def lead(table: Table, seat: Seat, discarded: Sequence[str]) -> None:
    """Have the seat put one of the cards that it has just discarded on top, with no effect."""
    if not discarded:
        return
    names = list(dict.fromkeys(discarded))
    name = names[0] if len(names) == 1 else await choose(Ask(seat, "lead", names))
    discards = table.state.discards
    del discards[-2 - discards[-2::-1].index(name)]
    table.put_on_top(seat, name, CARDS[name])
    table.log.announce("led", card=name)


async def everyone_sheds(table: Table, user: Seat, wanted: Callable[[Card], bool]) -> None:
    """All discard every such card, the user last, and play goes on from the user's."""
    shed = {
        seat: in_order(name for name in table.loose(seat) if wanted(CARDS[name]))
        for seat in table.everyone(user)
    }
    for seat, names in shed.items():
        for name in names:
            table.slide_under(seat, name)
    # One sentence for all, so that the trap's own stays in sight.
    table.log.announce("shed", counts=tuple((s, len(names)) for s, names in shed.items() if names))
    await lead(table, user, shed[user])
