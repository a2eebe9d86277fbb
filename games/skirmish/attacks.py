"""An attack: the X cards, each target's counter, the damage, and then the card's effects."""

from games.engine import Ask, Timing, choose
from games.skirmish import actions, effects, reach
from games.skirmish.board import Blow, Figure
from games.skirmish.fight import Fight
from games.skirmish.pack import Card


async def attack(fight: Fight, attacker: Figure, card: Card, target: Figure) -> None:
    board, origin = fight.board, attacker.at
    if not card.is_punch:
        fight.state.cards[attacker.seat].discard(card.name)
    victims = reach.victims(board, card, origin, target)
    drawn = fight.draw_x(card.formula.draws)
    total = card.formula.total(drawn)
    # Fixed before anyone counters, since a counter may move or weaken the attacker.
    damages = [
        reach.damage_to(v, total + reach.modifier(attacker, card, origin, v)) for v in victims
    ]
    board.blow = blow = Blow(attacker.seat, card.name, drawn)
    board.shots += tuple((origin, victim.at) for victim in victims)
    targets = tuple(fight.mention(victim) for victim in victims)
    fight.tell("attacked", attacker, card=card.name, targets=targets, drawn=drawn)

    dealt = lost = 0
    for victim, damage in zip(victims, damages, strict=True):
        if counter := await _ask_for_counter(fight, victim, card, damage):
            board.blow = blow = blow._replace(counters=(*blow.counters, counter.name))
            damage = reach.after_counter(counter, damage)
            await effects.resolve(fight, counter, victim, [attacker])
        dealt += damage
        lost += fight.wound(victim, damage, "hit")
    board.blow = blow._replace(dealt=dealt)
    await effects.resolve(fight, card, attacker, victims, lost)


async def _ask_for_counter(fight: Fight, victim: Figure, card: Card, damage: int) -> Card | None:
    """Anyone with a card in hand is asked, so that the pause says nothing about which."""
    board, cards = fight.board, fight.state.cards[victim.seat]
    if victim.minion or not victim.life or not cards.hand:
        return None
    ask = Ask(
        victim.seat,
        "counter",
        lambda: actions.counter_options(board, victim, cards.hand),
        Timing.REACTION,
        default=actions.PASS,
        about={"by": board.current, "card": card.name, "damage": damage},
    )
    name = actions.parse(await choose(ask)).card
    if not name:
        return None
    cards.discard(name)
    fight.tell("countered", victim, card=name)
    return board.heroes[victim.seat].card[name]
