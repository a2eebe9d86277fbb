"""What a hero may do next in the action phase, and the names by which those options go."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from games.engine import Question
from games.skirmish import reach
from games.skirmish.board import Board, Figure
from games.skirmish.hexes import Hex, distance
from games.skirmish.pack import PUNCH, Area, Card
from games.skirmish.verbs import Kind

END = "end"
PASS = "pass"


class Do(StrEnum):
    ATTACK = "attack"
    PLAY = "play"
    GO = "go"
    FACE = "face"
    END = END
    PASS = PASS


class Action(NamedTuple):
    do: Do
    spot: int = 0
    """The hex to go to or to attack from, or the way to face."""
    target: Hex = 0
    card: str = ""


def attack(origin: Hex, target: Hex, card: str) -> str:
    return f"attack {origin} {target} {card}"


def play(card: str) -> str:
    return f"play {card}"


def go(spot: Hex) -> str:
    return f"go {spot}"


def face(facing: int) -> str:
    return f"face {facing}"


@lru_cache(maxsize=8192)
def parse(option: str) -> Action:
    word, _, rest = option.partition(" ")
    match do := Do(word):
        case Do.ATTACK:
            origin, target, card = rest.split(" ", 2)
            return Action(do, int(origin), int(target), card)
        case Do.PLAY:
            return Action(do, card=rest)
    return Action(do, int(rest or 0))


def numbered(question: Question) -> dict[Hex, int]:
    """The number that the picture and the buttons give each hex on offer, in reading order."""
    spots = sorted(parse(option).spot for option in question.options if option.startswith("go "))
    return {spot: number for number, spot in enumerate(spots, 1)}


def held(board: Board, seat: int, hand: Iterable[str], kind: Kind) -> list[Card]:
    """The different cards of one kind in a hand."""
    cards = board.heroes[seat].card
    return [cards[name] for name in sorted(set(hand)) if cards[name].kind is kind]


def turn_options(board: Board, hand: Sequence[str]) -> list[str]:
    """The likeliest first: attacks, buffs, ending the turn, moves, then turning."""
    seat, turn = board.current, board.turn
    hero = board.hero(seat)
    spots = reach.destinations(board, hero) if turn.can_move else []
    options: list[str] = []
    if turn.can_attack:
        cards = sorted(held(board, seat, hand, Kind.ATTACK), key=lambda c: -c.formula.average)
        options += _attacks(board, hero, [*cards, PUNCH], spots if turn.actions > 1 else [])
    if turn.actions:
        options += [play(card.name) for card in held(board, seat, hand, Kind.BUFF)]
    options.append(END)
    options += [go(spot) for spot in sorted(spots)]
    if turn.can_move or turn.may_turn:
        options += [face(facing) for facing in range(6) if facing != hero.facing]
    return options


def counter_options(board: Board, target: Figure, hand: Sequence[str]) -> list[str]:
    gap = distance(board.hero(board.current).at, target.at)
    counters = held(board, target.seat, hand, Kind.COUNTER)
    return [*(play(card.name) for card in counters if gap <= card.reach), PASS]


def _attacks(board: Board, hero: Figure, cards: list[Card], spots: list[Hex]) -> Iterator[str]:
    """Each attack from here. One that needs a move first is offered with it, to save a press."""
    enemies = sorted(board.enemies(hero.seat), key=lambda figure: figure.letter)
    for card in cards:
        for enemy in enemies:
            if reach.can_aim(board, card, hero.at, enemy):
                origin: Hex | None = hero.at
            elif enemy.minion is None and spots:
                origin = _vantage(board, hero, card, enemy, spots)
            else:
                continue
            if origin is not None:
                yield attack(origin, enemy.at, card.name)
                if card.area is Area.SWEEP and origin == hero.at:
                    break


def _vantage(board: Board, hero: Figure, card: Card, enemy: Figure, spots: list[Hex]) -> Hex | None:
    """Where to attack from: for the most damage, then still able to turn, then from furthest."""
    return max(
        (spot for spot in spots if reach.can_aim(board, card, spot, enemy)),
        key=lambda spot: (
            reach.modifier(hero, card, spot, enemy),
            not reach.is_dash(hero, spot),
            distance(spot, enemy.at),
        ),
        default=None,
    )
