"""Scores with their bonuses, and the chances that follow from them."""

from itertools import product

from games.hotbox.cards import Character, Verb
from games.hotbox.state import LANES, Roll, Row

_THROWS = list(product(range(1, 7), repeat=2))

SUCCESS = {
    score: sum(Roll(a, b, score).succeeds for a, b in _THROWS) / len(_THROWS)
    for score in range(2, 13)
}
"""The chance that a roll succeeds, by score."""
_HOTBOX = 1 / len(_THROWS)


def in_duo(card: Character, row: Row) -> bool:
    return bool(card.partner) and card.partner in [other.name for other in row.cards if other]


def attack_score(card: Character, lane: int, row: Row) -> int:
    score = card.attack + in_duo(card, row)
    if row.lasting or row.pins[lane]:
        score += _lasting(row, Verb.RALLY) - _pinned(row, lane, Verb.HAMPER)
    return _on_the_dice(score)


def defence_score(card: Character, lane: int, row: Row, foe: Row, penalty: int = 0) -> int:
    score = card.defence + in_duo(card, row) - penalty
    if row.lasting or foe.lasting or row.pins[lane]:
        score += _lasting(row, Verb.GUARD) - _lasting(foe, Verb.WEAKEN)
        score -= _pinned(row, lane, Verb.MARK)
    return _on_the_dice(score)


def scores(card: Character, lane: int, row: Row, foe: Row) -> tuple[int, int]:
    return attack_score(card, lane, row), defence_score(card, lane, row, foe)


def rerolls(row: Row) -> int:
    """How many more tries each miss gets."""
    return sum(special.verb is Verb.REROLL for special in row.lasting) if row.lasting else 0


def hit_chance(lane: int, row: Row) -> float:
    card, pin = row.cards[lane], row.pins[lane]
    if card is None or (pin and pin.verb in (Verb.STUN, Verb.TRIP)):
        return 0
    chance = once = SUCCESS[attack_score(card, lane, row)]
    for _ in range(rerolls(row)):
        chance = once + (1 - once - _HOTBOX) * chance
    return chance


def fall_chance(lane: int, row: Row, foe: Row, penalty: int = 0) -> float:
    """That the card in `row` fails a defence roll."""
    card = row.cards[lane]
    return 1 - SUCCESS[defence_score(card, lane, row, foe, penalty)] if card else 0


def block_chance(lane: int, row: Row, foe: Row) -> float:
    return 1 - fall_chance(lane, row, foe) if row.cards[lane] else 0


def kill_chance(lane: int, row: Row, foe: Row) -> float:
    """That the card in `row` defeats the one opposite, as the battlefield stands."""
    return hit_chance(lane, row) * fall_chance(lane, foe, row)


def expected_kills(row: Row, foe: Row) -> float:
    return sum(kill_chance(lane, row, foe) for lane in LANES)


def would_capture(lane: int, row: Row, foe: Row) -> bool:
    card, opposite = row.cards[lane], foe.cards[lane]
    return card is not None and opposite is not None and card.partner == opposite.name


def _lasting(row: Row, verb: Verb) -> int:
    return sum(special.amount for special in row.lasting if special.verb is verb)


def _pinned(row: Row, lane: int, verb: Verb) -> int:
    pin = row.pins[lane]
    return pin.amount if pin and pin.verb is verb else 0


def _on_the_dice(score: int) -> int:
    # No roll tells a score beyond these from the nearest of them.
    return 2 if score < 2 else 12 if score > 12 else score
