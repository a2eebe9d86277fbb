"""Doomsday: Assassins, Resurrections and the end of the Soloverse, spaced through the deck."""

from typing import TYPE_CHECKING

from games.engine import Ask, Choice, Dice, Occasion, Picks, Question, Seat, choose
from games.soloverse import counters, deck, instincts, removal, swaps, winning
from games.soloverse.boxes import Box
from games.soloverse.cards import CARDS, in_order
from games.soloverse.packs.surrender import add_returning_counter, give_back
from games.soloverse.script import PASS, PHRASES, PROMPTS, Prompt
from games.soloverse.table import Table
from games.soloverse.view import View

if TYPE_CHECKING:
    from games.soloverse.options import SoloverseOptions

BODYGUARD = "Bodyguard"
ASSASSIN, RESURRECTION, DESTRUCTION = "Assassin", "Resurrection", "Soloversal Destruction"
GIVE, TRADE, AGREE = "give", "trade", "agree"

_FROM_THE_BOTTOM = (DESTRUCTION, *(RESURRECTION, ASSASSIN) * 3)

DOOMSDAY = Box("doomsday", "Doomsday", "Assassins remove players; Resurrections bring them back")
chaos = DOOMSDAY.chaos


def _mercenary(view: View, question: Question, dice: Dice) -> Picks:
    """Giving it away sheds a card, which matters only near the end."""
    return question.options[:1] if len(view.hand) <= 2 else (PASS,)


PROMPTS["assassin"] = Prompt(
    "to face the Assassin",
    "An Assassin! Only Bodyguard can save you.",
    instincts.first,
    card_detail="Stay in the game.",
    from_hand=True,
)
PROMPTS["rescue"] = Prompt(
    "to help or pass",
    "An Assassin is after {by:who}. A Bodyguard of yours could save them.",
    _mercenary,
    {
        GIVE: Choice("Give Bodyguard", "Save them for nothing.", "💂", (GIVE,)),
        TRADE: Choice("Trade Bodyguard", "Save them for a card that you agree to.", "🤝", (TRADE,)),
    },
)
PROMPTS["ransom"] = Prompt(
    "to offer a card",
    "{by:who} will trade a Bodyguard. Offer a card for it.",
    instincts.most_useful,
    from_hand=True,
)
PROMPTS["bargain"] = Prompt(
    "to accept or refuse",
    "{by:who} offers {card} for your Bodyguard.",
    instincts.first,
    {AGREE: Choice("Accept", aliases=("yes",))},
)
PHRASES.update(
    {
        "guarded": "{seat:who} plays {card}, and {target:who} survives.",
        "bartering": "{seat:who} offers {target:who} a Bodyguard, at a price.",
        "no deal": "There is no deal.",
        "averted": "The next card is {card}: the Soloverse survives, and that card is gone.",
        "destroyed": "The next card is {card}: the Soloverse ends, so the fewest cards win.",
    }
)


@DOOMSDAY.hooks.gather
def _keep_traps_out(names: list[str], options: "SoloverseOptions", occasion: Occasion) -> None:
    names[:] = [name for name in names if name not in _FROM_THE_BOTTOM]


@DOOMSDAY.hooks.lay_out
def _space_traps(table: Table, options: "SoloverseOptions", occasion: Occasion) -> None:
    cards, piles = table.state.deck, len(_FROM_THE_BOTTOM) + 1
    size = len(cards)
    for pile in reversed(range(1, piles)):
        cards.insert(size * pile // piles, _FROM_THE_BOTTOM[pile - 1])


add_returning_counter(
    DOOMSDAY,
    BODYGUARD,
    "💂",
    "Saves you from an Assassin, or saves another player if you choose.",
    "You can give it for nothing, or trade it for a card.",
)


@chaos(
    ASSASSIN,
    copies=3,
    art="🗡️",
    text="You are removed from the game, unless a Bodyguard saves you.",
    notes="You keep your hand in case you are restored. The last player left wins.",
    trap=True,
)
async def assassin(table: Table, target: Seat) -> None:
    if (saviour := await _saviour(table, target)) is None:
        removal.reseat(table, target, remove=target)
        return
    give_back(table, saviour, BODYGUARD)
    table.log.announce("guarded", seat=saviour, card=BODYGUARD, target=target)
    if parcels := swaps.collect(table):
        await swaps.deliver(table, [(target, parcels[0].card, saviour)])


async def _saviour(table: Table, target: Seat) -> Seat | None:
    own = counters.if_held(table, BODYGUARD)
    async for _ in counters.Window(counters.able(table, [target]), "assassin", own, {}):
        return target
    helpers = counters.able(table, table.others(target))
    offers = counters.if_held(table, BODYGUARD, GIVE, TRADE)
    async for answer in counters.Window(helpers, "rescue", offers, {"by": target}):
        if answer.pick == GIVE or await _bargain(table, answer.seat, target):
            return answer.seat
    return None


async def _bargain(table: Table, helper: Seat, target: Seat) -> bool:
    """If they strike a deal, the price is left set aside."""
    hand = table.state.hands[target]
    table.show(helper, BODYGUARD)
    table.log.announce("bartering", seat=helper, target=target)
    ask = Ask(target, "ransom", lambda: [*in_order(set(hand)), PASS], about={"by": helper})
    if (price := await choose(ask)) != PASS:
        swaps.set_aside(table, target, price, helper)
        about = {"by": target, "card": price}
        if await choose(Ask(helper, "bargain", (AGREE, PASS), about=about)) == AGREE:
            return True
        table.give(target, swaps.collect(table)[0].card)
    table.log.announce("no deal")
    return False


@chaos(RESURRECTION, copies=3, art="👼", text="Every removed player comes back.", trap=True)
async def resurrection(table: Table, drawer: Seat) -> None:
    if seats := removal.restorable(table.state):
        removal.reseat(table, drawer, restore=seats)


@chaos(
    DESTRUCTION,
    copies=1,
    art="💣",
    text="The game ends, unless the deck's next card is a Chaos card or a trap.",
    notes="If it is, that card leaves the game. If not, the fewest cards win.",
    trap=True,
)
async def soloversal_destruction(table: Table, drawer: Seat) -> None:
    state, name = table.state, table.drawings[-1].beneath
    if name:
        state.sprung.remove(name)
    elif state.deck and not CARDS[state.deck[-1]].colour:
        name = state.deck.pop()
        deck.bury_traps(state)
    else:
        table.log.announce("destroyed", card=state.deck[-1] if state.deck else "missing")
        winning.finish(state)
    state.gone += (name,)
    table.log.announce("averted", card=name)
