"""The attack: five lanes of dice, from the left."""

from games.hotbox import odds, specials
from games.hotbox.cards import Character, Verb
from games.hotbox.state import LANES, Clash, Outcome, Report, Roll, with_lane
from games.hotbox.table import Table


async def attack(table: Table) -> None:
    state = table.state
    state.report = report = Report(table.attacker)
    for lane in LANES:
        card, target = (
            state.rows[table.attacker].cards[lane],
            state.rows[table.defender].cards[lane],
        )
        if not (card and target):
            continue
        clash = _swing(table, lane, card, target)
        if clash.outcome is Outcome.HIT:
            if table.fresh_special:
                state.report = Report(report.seat, with_lane(report.clashes, lane, clash))
                await specials.offer(table)
            # A special may have seen to the target already.
            if state.rows[table.defender].cards[lane]:
                clash = _defend(table, clash)
        elif clash.defence is None:
            # So a search that compares line-ups sees the same dice in the next lane either way.
            state.dice.skip(2)
        state.report = report = Report(report.seat, with_lane(report.clashes, lane, clash))
        if table.fresh_special:
            await specials.offer(table)
    table.log.announce("attack", report=report)
    table.end_if_beaten()


def _swing(table: Table, lane: int, card: Character, target: Character) -> Clash:
    seat, row = table.attacker, table.state.rows[table.attacker]
    pin = row.pins[lane]
    if pin and pin.verb in (Verb.STUN, Verb.TRIP, Verb.HAMPER):
        table.unpin(seat, lane)
        if pin.verb is Verb.STUN:
            return Clash(card, target, Outcome.STUNNED)
        if pin.verb is Verb.TRIP:
            return _hotbox(table, card, target, None)
    score = odds.attack_score(card, lane, row)
    for _ in range(1 + odds.rerolls(row)):
        roll = table.roll(seat, score)
        if roll.succeeds:
            return Clash(card, target, Outcome.HIT, roll)
        if roll.hotbox:
            return _hotbox(table, card, target, roll)
    return Clash(card, target, Outcome.MISSED, roll)


def _hotbox(table: Table, card: Character, target: Character, roll: Roll | None) -> Clash:
    defence = table.defend(table.attacker, card)
    if defence.succeeds:
        return Clash(card, target, Outcome.SURVIVED, roll, defence)
    table.defeat(table.attacker, card)
    return Clash(card, target, Outcome.BACKFIRED, roll, defence)


def _defend(table: Table, hit: Clash) -> Clash:
    card, target = hit.attacker, hit.defender
    defence = table.defend(table.defender, target)
    if defence.succeeds:
        return Clash(card, target, Outcome.BLOCKED, hit.attack, defence)
    captured = card.partner == target.name
    table.defeat(table.defender, target, captured)
    outcome = Outcome.CAPTURED if captured else Outcome.DEFEATED
    return Clash(card, target, outcome, hit.attack, defence)
