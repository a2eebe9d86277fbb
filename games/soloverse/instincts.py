"""The small judgements that packs build the computer's `normal` play from."""

from collections import Counter
from collections.abc import Callable

from games.engine import Dice, Picks, Question, Strategy
from games.soloverse.cards import CARDS, Card, Worth
from games.soloverse.view import View


def weigh(worth: Worth, view: View) -> float:
    return worth(view) if callable(worth) else worth


def left(view: View) -> int:
    """How many cards the seat would hold after playing one."""
    return len(view.hand) - 1


def typical(view: View) -> float:
    """The size of an average rival's hand."""
    rivals = view.rivals
    return sum(view.counts[seat] for seat in rivals) / len(rivals)


def fewest(view: View) -> int:
    """The size of the smallest rival hand."""
    return min(view.counts[seat] for seat in view.rivals)


def holding(view: View, wanted: Callable[[Card], bool]) -> int:
    return sum(wanted(CARDS[name]) for name in view.hand)


def colours_held(view: View) -> Counter[str]:
    return Counter(colour for name in view.hand if (colour := CARDS[name].colour))


def hindrance(view: View) -> float:
    """The worth of a card that costs a rival a turn."""
    return 18 if fewest(view) <= 2 else 4


def ahead(view: View) -> bool:
    return len(view.hand) <= typical(view)


def first(view: View, question: Question, dice: Dice) -> Picks:
    return question.options[: question.least]


def sometimes(percent: int) -> Strategy[View]:
    """Makes a call this often."""
    return lambda view, question, dice: question.options[:1] if dice.chance(percent) else ()


def best(score: Callable[[View, str], float]) -> Strategy[View]:
    """Picks the options that score highest."""

    def strategy(view: View, question: Question, dice: Dice) -> Picks:
        ranked = sorted(question.options, key=lambda option: -score(view, option))
        return tuple(ranked[: question.least])

    return strategy


def seat_of(option: str) -> int:
    return int(option.split()[1])


def usefulness(view: View, name: str) -> float:
    """How much a card is worth keeping. Whatever isn't a card comes between the good and bad."""
    card = CARDS.get(name)
    if card is None:
        return 50
    if card.colour:
        return holding(view, lambda held: held.colour == card.colour) + 10 * bool(card.effect)
    if card.bound:
        return 90 if holding(view, lambda held: held.bound) > 1 else -5
    return 25 if card.not_last else 30 + 2 * card.counter + bool(card.draw) + 3 * card.sure


def _appeal(view: View, name: str) -> float:
    return usefulness(view, name) if name in CARDS else 0


leader = best(lambda view, option: -view.counts[seat_of(option)])
least_useful = best(lambda view, option: -usefulness(view, option))
most_useful = best(_appeal)
