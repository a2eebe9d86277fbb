"""Oblivion: four Royal Knights, who are shown rather than spent."""

from collections.abc import Callable
from dataclasses import replace

from games.engine import Seat, choose
from games.soloverse import counters, discarding, instincts, plays, powers, stacks, swaps
from games.soloverse.boxes import Box, Moment
from games.soloverse.cards import CARDS, Card, never
from games.soloverse.packs import summons
from games.soloverse.script import NOTHING, PHRASES, PROMPTS, Prompt
from games.soloverse.table import Table
from games.soloverse.view import View

BLACK, JACK, QUEEN, KING = "Black Knight", "Jack's Knight", "Queen's Knight", "King's Knight"
CALL = "Call to Arms"
CREDIT = 3
DEATH = "Chaos Draw +10 Specific Targeted"

OBLIVION = Box("oblivion", "Oblivion", "Four Knights whose powers you keep, turn after turn")
OBLIVION.hooks.turn_begins(powers.age_uses)
power = OBLIVION.power

_KNIGHTS = {
    BLACK: (
        "♟️",
        "Before your move, make any two players swap hands.",
        "It can't affect the same two twice running.",
    ),
    JACK: (
        "🃏",
        "Play up to three coloured cards in a row.",
        "An action card comes last, unless Skips or Draw +2s are stacking. No Reverse first.",
    ),
    QUEEN: (
        "👸",
        "Facing a draw, stack a Chaos card as an aimed +10, or a coloured one as the last draw.",
        "After that you can't answer the same stack again.",
    ),
    KING: (
        "🤴",
        "Reflects a draw or a counter, or shields you from a card that makes several draw.",
        "No counter answers it, but a draw can be stacked on it."
        " After that you can't answer the same stack again.",
    ),
}
for _name, (_art, _text, _notes) in _KNIGHTS.items():
    OBLIVION.add(
        Card(
            _name,
            _text,
            f"{_notes} You show it and keep it, and it is your Chaos card for the turn.",
            _art,
            family="Royal Knight",
            plain=True,
            useful=never,
            not_last=True,
        )
    )

summons.add_call(
    OBLIVION,
    Card(
        CALL,
        "Every Knight in a hand is shown, and you may fetch a missing one.",
        "Search the deck or the discards, not both. It goes to a player with fewest Knights.",
        "📯",
    ),
    list(_KNIGHTS),
    [summons.DECK, summons.DISCARDS],
)

PROMPTS["sacrifice"] = Prompt(
    "to give up a card", "Pick the card to stack.", instincts.least_useful, from_hand=True
)
PHRASES["credit"] = "{seat:who} shows {card}, to play up to three cards."
PHRASES["stacked as"] = "{seat:who} shows {card}, and stacks {given} as {acts_as}."


@power(
    "Black Knight: swap hands",
    BLACK,
    "Make any two players swap hands, then move as usual.",
    offered=lambda table, seat: bool(swaps.pairs(table, seat, BLACK)),
    from_hand=True,
    worth=swaps.swap_worth,
)
async def usurper(table: Table, user: Seat) -> bool:
    await swaps.swap_a_pair(table, user, BLACK, BLACK)
    return False


def _on_credit(table: Table, facing: bool) -> Callable[[Card, Card | None], bool]:
    state = table.state

    def follows(card: Card, last: Card | None) -> bool:
        if not card.colour or not plays.may_follow(state, card):
            return False
        if last and last.effect:
            return card.symbol == last.symbol != "Reverse"
        if facing:
            return bool(card.draw)
        fits = card.name in state.top.fitting(state.in_field)
        return fits and (bool(last) or card.symbol != "Reverse")

    return follows


def _has_credit(table: Table, seat: Seat) -> bool:
    follows = _on_credit(table, facing=table.player is None)
    return any(follows(CARDS[name], None) for name in table.state.hands[seat])


def _credit_worth(view: View) -> float:
    return 35 if not view.stack and sum(map(view.fits, view.hand)) > 1 else -5


@power(
    "Jack's Knight: play up to 3",
    JACK,
    "Play up to three coloured cards in a row.",
    offered=_has_credit,
    moments=[Moment.TURN, Moment.STACK],
    from_hand=True,
    worth=_credit_worth,
)
async def kingdom_credit(table: Table, user: Seat) -> bool:
    table.log.announce("credit", seat=user, card=JACK)
    held = len(table.state.hands[user])
    await plays.play_run(table, user, JACK, CREDIT, _on_credit(table, facing=table.player is None))
    return len(table.state.hands[user]) < held


def _last_resort(table: Table, seat: Seat) -> None:
    stack = stacks.pending(table)
    table.state.stack = replace(stack, cornered=(*stack.cornered, seat))


def _queen_power(name: str, detail: str, wanted: Callable[[Card], bool], acts_as: str = "") -> None:
    def offered(table: Table, seat: Seat) -> bool:
        held = any(wanted(CARDS[card]) for card in table.state.hands[seat])
        return held and powers.rested(table, seat, QUEEN)

    @power(name, QUEEN, detail, offered=offered, moments=[Moment.STACK], from_hand=True, worth=2)
    async def stack_anything(table: Table, user: Seat) -> bool:
        given = await choose(discarding.card_ask(table, user, "sacrifice", wanted))
        if given == NOTHING:
            return False
        card = CARDS[acts_as or stacks.pending(table).card]
        powers.note_use(table, user, QUEEN, ())
        _last_resort(table, user)
        table.lay(user, given, card)
        table.log.announce("stacked as", seat=user, card=QUEEN, given=given, acts_as=card.name)
        await table.resolve(card, user)
        return True


_queen_power(
    "Queen's Knight: Taxes",
    "Stack a coloured card as a copy of the last draw card.",
    lambda card: bool(card.colour),
)
_queen_power(
    "Queen's Knight: Death",
    "Stack a Chaos card as a +10 aimed at anyone.",
    lambda card: not (card.colour or card.bound or card.name == QUEEN),
    DEATH,
)


@power(
    "King's Knight: reflect",
    KING,
    "Send the whole stack back. No counter can answer.",
    offered=stacks.may_reflect,
    moments=[Moment.STACK],
    from_hand=True,
    worth=1,
)
async def reflect_a_draw(table: Table, user: Seat) -> bool:
    _last_resort(table, user)
    await stacks.reflect(table, user, KING, counters.HIGHEST)
    return True


@power(
    "King's Knight: immunity",
    KING,
    "It won't touch you, and you keep the Knight.",
    moments=[Moment.COUNTERED, Moment.GROUP_DRAW, Moment.LOST_RACE],
    from_hand=True,
    worth=10,
)
async def diplomatic_immunity(table: Table, user: Seat) -> bool:
    """Showing the Knight is all that it costs."""
    return True
