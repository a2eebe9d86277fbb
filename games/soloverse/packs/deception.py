"""The Field of Deception: numbers go face down, with a claim that anyone may call."""

from collections.abc import Iterator

from games.engine import Ask, Choice, Dice, Picks, Question, Seat, Timing, Tone, choose, choose_many
from games.soloverse import counters, deck, instincts, swaps
from games.soloverse.boxes import Box, Call
from games.soloverse.cards import CARDS, Card, in_order
from games.soloverse.colours import COLOURS
from games.soloverse.script import NOTHING, PHRASES, PROMPTS, Prompt
from games.soloverse.state import State, Top
from games.soloverse.table import Table
from games.soloverse.view import View

DECEPTION = "Field of Deception"
DOUBT = "deception"
MOST = 4
"""Cards in one play, as in Cheat."""


def _is_true(cards: list[str] | tuple[str, ...], count: int, name: str) -> bool:
    same = all(CARDS[each].number == CARDS[name].number for each in cards)
    return same and len(cards) == count and name in cards


def _parse(claim: str) -> tuple[int, str]:
    count, name = claim.split(" × ")
    return int(count), name


def _label(view: View, claim: str) -> Choice:
    count, name = _parse(claim)
    card = CARDS[name]
    label = name if count == 1 else f"{count} × {card.number}, {card.colour} on top"
    return Choice(label, emoji=COLOURS[card.colour or ""].emoji, group=f"Claim {count}")


def _honest_set(view: View) -> list[str]:
    numbers = [name for name in view.hand if CARDS[name].number is not None]
    sets = [
        [top, *(n for n in dict.fromkeys(numbers) if n != top and CARDS[n].symbol == symbol)]
        for top in numbers
        if view.fits(top)
        for symbol in [CARDS[top].symbol]
    ]
    return max(sets, key=len, default=[])[:MOST]


def _lay(view: View, question: Question, dice: Dice) -> Picks:
    return tuple(_honest_set(view)) or instincts.least_useful(view, question, dice)


def _suspect(view: View, question: Question, dice: Dice) -> Picks:
    top = view.top
    certain = top.laid != top.claimed or view.hand.count(top.acts_as) == 2
    if certain or question.timing is not Timing.CALL or dice.chance(12 * top.claimed - 8):
        return (DOUBT,)
    return ()


PROMPTS["lay"] = Prompt(
    "to play face down",
    f"Pick up to {MOST} cards to put face down. You say what they are next.",
    _lay,
    obvious=True,
    from_hand=True,
)
PROMPTS["claim"] = Prompt(
    "to say what they played",
    "Say what you put down. The first choice is the nearest to the truth.",
    instincts.first,
    label=_label,
    obvious=True,
)
PROMPTS[DOUBT] = Prompt(
    "to call Deception! or pass",
    "If {by:who} lied, they take all the discards. If not, you do.",
    _suspect,
    {DOUBT: Choice("Deception!", emoji="🎭", tone=Tone.RISKY)},
)
PHRASES["claimed"] = "{seat:who} plays face down, claiming {claim}."
PHRASES["lied"] = "{seat:who} calls Deception! {target:who} lied: it was {cards}."
PHRASES["told true"] = "{seat:who} calls Deception! But {target:who} told the truth: {cards}."
PHRASES["picked up"] = "{seat:who} picks up {count:discard}."


def claim_in_words(top: Top) -> str:
    number = CARDS[top.acts_as].number
    return top.acts_as if top.claimed == 1 else f"{top.claimed} × {number}, {top.colour} on top"


async def _play_face_down(table: Table, user: Seat) -> bool:
    state = table.state

    def cards() -> list[str]:
        loose = in_order(table.loose(user))
        fitting_first = sorted(loose, key=lambda name: not state.top.matches(CARDS[name]))
        return fitting_first + [NOTHING] * (most - len(loose))

    def claims() -> list[str]:
        laid = [parcel.card for parcel in state.parcels]
        names = (f"{colour} {digit}" for colour in state.colours for digit in range(10))
        legal = [name for name in names if state.top.matches(CARDS[name])]
        ways = [(count, name) for count in range(1, MOST + 1) for name in legal]
        ways.sort(key=lambda way: (way[0] != len(laid), way[1] not in laid))
        return [f"{count} × {name}" for count, name in ways]

    most = min(MOST, len(table.loose(user)))
    for name in await choose_many(Ask(user, "lay", cards, most=most)):
        if name != NOTHING:
            swaps.set_aside(table, user, name)
    count, name = _parse(await choose(Ask(user, "claim", claims)))
    laid, card = [parcel.card for parcel in swaps.collect(table)], CARDS[name]
    state.face_down += tuple(laid)
    state.top = Top(name, card.colour, card.symbol, user, count, len(laid))
    table.log.announce("claimed", seat=user, card=DECEPTION, claim=claim_in_words(state.top))
    return True


def _may_doubt(state: State, seat: Seat) -> bool:
    top = state.top
    return bool(top.laid) and seat != top.by and top.by not in state.removed


async def _doubt(table: Table, caller: Seat) -> None:
    state, top = table.state, table.state.top
    assert top.by is not None
    cards = state.face_down[-top.laid :]
    honest = _is_true(cards, top.claimed, top.acts_as)
    table.log.announce("told true" if honest else "lied", seat=caller, target=top.by, cards=cards)

    pile, loser = [*state.discards, *state.face_down], caller if honest else top.by
    state.discards.clear()
    state.face_down = ()
    name = deck.turn_up(state) or pile.pop(0)
    table.put_on_top(loser, name, CARDS[name])
    table.log.announce("picked up", seat=loser, count=len(pile))
    table.log.announce("led", card=name)
    table.give(loser, *pile)


async def _doubt_on_your_turn(table: Table, seat: Seat) -> bool:
    await _doubt(table, seat)
    return False


def _calls(table: Table) -> Iterator[Call]:
    state = table.state
    if state.live and state.top.laid:
        for seat in table.everyone(state.current):
            if _may_doubt(state, seat):
                yield Ask(seat, DOUBT, (DOUBT,), Timing.CALL, about={"by": state.top.by}), _doubt


async def _last_call(table: Table, winner: Seat) -> None:
    if table.state.top.laid and table.state.top.by == winner:
        seats, about = table.others(winner), {"by": winner}
        async for answer in counters.Window(seats, DOUBT, lambda seat: [DOUBT], about):
            await _doubt(table, answer.seat)
            return


def _goes_face_down(state: State, card: Card) -> bool:
    return state.in_field == DECEPTION and card.number is not None


def add_to(box: Box) -> None:
    box.hooks.bars(_goes_face_down)
    box.hooks.calls(_calls)
    box.hooks.before_win(_last_call)
    box.power(
        "Play face down",
        DECEPTION,
        "Put down any cards, and claim that they are a number that fits.",
        offered=lambda table, seat: table.state.in_field == DECEPTION and bool(table.loose(seat)),
        worth=lambda view: 12 + len(cards) if (cards := _honest_set(view)) else _bluff_worth(view),
    )(_play_face_down)
    box.power(
        "Call Deception!",
        DECEPTION,
        "If they lied, they take all the discards. If not, you do.",
        offered=lambda table, seat: not table.state.live and _may_doubt(table.state, seat),
        worth=lambda view: 50 if view.top.laid != view.top.claimed else -30,
    )(_doubt_on_your_turn)


def _bluff_worth(view: View) -> float:
    """A last card is always called, and a big pile is too much to risk."""
    return -10 if len(view.hand) > 1 and view.pile < 12 else -30
