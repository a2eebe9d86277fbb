"""Using a special: when it can be, on whom, and what it does."""

from games.engine import Ask, choose
from games.hotbox import moves
from games.hotbox.cards import Character, Special, Use, Verb
from games.hotbox.state import Stage, State, with_lane
from games.hotbox.table import Table


def playable(state: State) -> list[str]:
    """A move for each special that the current player holds and that could do something now."""
    held = dict.fromkeys(state.specials[state.current])
    return [moves.use(special.name) for special in held if _has_effect(state, special)]


async def offer(table: Table) -> None:
    """After the attacker's snake eyes, let them use specials before the next roll."""
    state, seat = table.state, table.attacker
    while table.fresh_special and state.specials[seat] and all(state.teams):
        move = await choose(Ask(seat, moves.SNAKE_EYES, lambda: [moves.KEEP, *playable(state)]))
        if move == moves.KEEP:
            break
        await play(table, moves.parse(move)[2])
    table.fresh_special = False


async def play(table: Table, name: str) -> None:
    state, seat = table.state, table.attacker
    held = list(state.specials[seat])
    special = next(special for special in held if special.name == name)
    # It is face up from here on, so a search that pauses at the target can't re-deal it.
    held.remove(special)
    state.specials[seat] = tuple(held)
    if special.use is Use.LASTING:
        row = state.rows[seat]
        state.rows[seat] = row._replace(lasting=(*row.lasting, special))
        table.log.announce(special.verb, seat=seat, special=name, n=special.amount)
        return
    state.spent += (special,)
    target = await _aim(table, special)
    facts = {"seat": seat, "special": name, "card": target.name}
    if special.use is Use.PIN:
        row = state.rows[table.defender]
        pins = with_lane(row.pins, row.cards.index(target), special)
        state.rows[table.defender], state.spent = row._replace(pins=pins), state.spent[:-1]
        table.log.announce(special.verb, n=special.amount, **facts)
    elif special.verb is Verb.REVIVE:
        state.discards = tuple(card for card in state.discards if card != target)
        table.recruit(seat, target)
        table.log.announce(special.verb, **facts)
    elif special.verb is Verb.RAID:
        table.defeat(table.defender, target)
        table.log.announce(special.verb, **facts)
    else:
        roll = table.defend(table.defender, target, special.amount)
        if not roll.succeeds:
            table.defeat(table.defender, target, captured=special.verb is Verb.CHARM)
        table.log.announce("resisted" if roll.succeeds else special.verb, roll=roll, **facts)


def set_off_bombs(table: Table) -> None:
    seat, row = table.attacker, table.state.rows[table.attacker]
    for lane, (card, pin) in enumerate(zip(row.cards, row.pins, strict=True)):
        if card and pin and pin.verb is Verb.BOMB:
            table.unpin(seat, lane)
            roll = table.defend(seat, card, pin.amount)
            if not roll.succeeds:
                table.defeat(seat, card)
            kind = "bomb survived" if roll.succeeds else "bomb went off"
            table.log.announce(kind, special=pin.name, card=card.name, roll=roll)


def expire(table: Table) -> None:
    """As a round ends: a guard has lasted through the other player's round, the rest this one."""
    state = table.state
    for seat, row in enumerate(state.rows):
        if row.lasting:
            stay = [s for s in row.lasting if s.verb is Verb.GUARD and seat == table.attacker]
            state.spent += tuple(special for special in row.lasting if special not in stay)
            state.rows[seat] = row._replace(lasting=tuple(stay))


async def _aim(table: Table, special: Special) -> Character:
    targets = {card.name: card for card in _targets(table.state, special)}
    names = list(targets)
    if special.verb is Verb.RAID:
        return targets[table.state.dice.pick(names)]
    if len(names) == 1:
        return targets[names[0]]
    return targets[await choose(Ask(table.attacker, moves.TARGET, names, about={"with": special}))]


def _targets(state: State, special: Special) -> list[Character]:
    row = state.rows[1 - state.current]
    if special.verb is Verb.REVIVE:
        return sorted(state.discards, key=lambda card: -card.defence)
    if special.verb is Verb.RAID:
        return state.hand(1 - state.current)
    lanes = zip(row.cards, row.pins, strict=True)
    return [card for card, pin in lanes if card and not (pin and special.use is Use.PIN)]


def _has_effect(state: State, special: Special) -> bool:
    if special.verb in (Verb.RALLY, Verb.REROLL):
        return state.stage is Stage.ATTACK
    return special.use is Use.LASTING or bool(_targets(state, special))
