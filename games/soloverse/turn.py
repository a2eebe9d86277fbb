"""One turn, from start to finish. Packs join in through `table.hooks`."""

from contextlib import suppress

from games.engine import Ask, Seat, Timing, choose
from games.soloverse import calls, plays, powers, solo, stacks, stuns, winning
from games.soloverse.boxes import POWERS, Moment
from games.soloverse.cards import CARDS, CHAOS_CARDS, in_order
from games.soloverse.table import CHAOS, Table, TurnOver

DRAW = "draw"
KEEP = "keep"


async def play_turn(table: Table) -> None:
    state = table.state
    try:
        if state.turn == 0:
            await _open(table, dealer=state.current)
        elif state.stack is None or await stacks.face(table, state.current):
            await _playable_turn(table, state.current)
    except TurnOver:
        pass
    await _tidy(table)
    for hook in table.hooks.turn_ends:
        with suppress(TurnOver):
            await hook(table)
        await _tidy(table)

    solo.take_stock(state)
    state.current = table.after(table.pivot) if table.following is None else table.following
    state.turn += 1


async def _open(table: Table, dealer: Seat) -> None:
    """The card turned up takes effect as if the dealer had played it."""
    card = CARDS[table.state.top.acts_as]
    table.log.announce("opened", card=card.name)
    table.look_for_win()
    await table.resolve(card, dealer)


async def _playable_turn(table: Table, seat: Seat) -> None:
    state = table.state
    player = await stuns.wake(table, seat) if state.stuns[seat] and not state.vaccine else seat
    if player is not None:
        state.current = player
        for hook in table.hooks.turn_begins:
            await hook(table, player)
        await play_or_draw(table, player)


async def _tidy(table: Table) -> None:
    state = table.state
    # A stack goes with a player who is removed before they can answer it.
    if table.following in state.removed:
        table.pivot, table.following = table.following, None
    if table.following is None:
        state.stack = None
    await winning.settle(table)
    if table.namer is not None:
        await table.name_colour()


async def play_or_draw(table: Table, seat: Seat) -> None:
    """Have the seat use any powers that it likes, and then make its move."""
    table.state.current = table.player = seat
    while True:
        ask = Ask(seat, "turn", lambda: _options(table, seat), default=DRAW)
        option = await calls.decide(table, ask)
        if option not in POWERS:
            break
        if await powers.use(table, seat, option):
            return
        if seat in table.state.removed or not table.state.hands[seat]:
            return
        await table.name_colour()
    if option == DRAW:
        option = await _draw(table, seat)
    if option != KEEP:
        await plays.play_card(table, seat, option)


async def _draw(table: Table, seat: Seat) -> str:
    """Draw a card, and return how it is to be played, if at all."""
    cards, hand = await table.draw(seat, 1), table.state.hands[seat]
    if not cards or cards[0] not in hand or seat in table.state.removed:
        return KEEP
    if hand[-1] != cards[0]:
        hand.append(hand.pop(hand.index(cards[0])))
    if table.namer is not None:
        await table.name_colour()
    # Asked whether or not the card fits: a pause only when it did would tell the table.
    return await choose(Ask(seat, "drawn", lambda: _drawn_options(table, seat), Timing.BRIEF, KEEP))


def _options(table: Table, seat: Seat) -> list[str]:
    state, chaos = table.state, table.may(seat, CHAOS)
    options = in_order(state.top.fitting(state.in_field).intersection(state.hands[seat]))
    if state.stack:
        options = [name for name in options if plays.may_follow(state, CARDS[name])]
    for name in in_order(CHAOS_CARDS.intersection(state.hands[seat])) if chaos else ():
        options += plays.chaos_ways(table, seat, name)
    for bars in table.hooks.bars:
        options = [option for option in options if not bars(state, CARDS[plays.parse(option).card])]
    options = plays.with_solo(state, seat, options)
    if table.hooks.powers:
        options += powers.offered(table, seat, Moment.TURN)
    options.append(DRAW)
    return options


def _drawn_options(table: Table, seat: Seat) -> list[str]:
    state = table.state
    card = CARDS[state.hands[seat][-1]]
    ways = []
    if card.name in state.top.fitting(state.in_field) and plays.may_follow(state, card):
        ways = [card.name]
    elif not card.colour and seat == table.unrestricted and table.may(seat, CHAOS):
        ways = plays.chaos_ways(table, seat, card.name)
    return [*plays.with_solo(state, seat, ways), KEEP]
