"""One turn, from start to finish."""

from games.engine import Ask, Seat, Timing, choose
from games.soloverse import plays, solo, stacks, stuns, winning
from games.soloverse.cards import CARDS, in_order
from games.soloverse.state import State
from games.soloverse.table import Table

DRAW = "draw"
KEEP = "keep"


async def play_turn(table: Table) -> None:
    state = table.state
    seat = state.current
    if state.turn == 0:
        await _open(table, dealer=seat)
    elif state.stack is None or await stacks.face(table, seat, state.stack):
        player = await stuns.wake(table, seat) if state.stuns[seat] else seat
        if player is not None:
            state.current = player
            await _play_or_draw(table, player)

    await winning.settle(table)
    await table.name_colour()
    solo.take_stock(table)
    state.current = table.after(table.pivot) if table.following is None else table.following
    state.turn += 1


async def _open(table: Table, dealer: Seat) -> None:
    """The card turned up takes effect as if the dealer had played it."""
    card = CARDS[table.state.top.acts_as]
    table.log.announce("opened", card=card.name)
    await table.resolve(card, dealer)


async def _play_or_draw(table: Table, seat: Seat) -> None:
    state = table.state
    option = await solo.decide(
        table, Ask(seat, "turn", lambda: _options(state, seat), default=DRAW)
    )
    if option == DRAW:
        held = len(state.hands[seat])
        if not await table.draw(seat, 1):
            return
        # Asked whether or not the card fits: a pause only when it did would tell the table.
        ask = Ask(seat, "drawn", lambda: _drawn_options(state, seat, held), Timing.BRIEF, KEEP)
        option = await choose(ask)
    if option != KEEP:
        await plays.play_card(table, seat, option)


def _options(state: State, seat: Seat) -> list[str]:
    fits = state.top.fits
    playable = {name for name in state.hands[seat] if not (c := CARDS[name]).colour or fits(c)}
    options = []
    for name in in_order(playable):
        card = CARDS[name]
        if card.useful is None or card.useful(state):
            options.append(name)
        if card.plain:
            options.append(name + plays.PLAIN)
    return [*plays.with_solo(state, seat, options), DRAW]


def _drawn_options(state: State, seat: Seat, position: int) -> list[str]:
    name = state.hands[seat][position]
    return [*plays.with_solo(state, seat, [name] if state.top.fits(CARDS[name]) else []), KEEP]
