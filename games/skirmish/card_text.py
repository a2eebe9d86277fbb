"""A card's words, made from the same data as its behaviour."""

from games.engine import counted, fill
from games.skirmish.pack import Area, Card, Effect, Hero, Minion
from games.skirmish.verbs import USAGE, Kind, Verb

_GIST = 44
_AREAS = {
    Area.ONE: "",
    Area.SPLASH: " to the target and each enemy next to it",
    Area.SWEEP: " to every enemy in range",
}


def full_text(card: Card) -> str:
    sentences = []
    if card.kind is Kind.ATTACK:
        behind = ", only from behind" if card.behind_only else ""
        bonus = f", or {card.behind_bonus} more from behind" if card.behind_bonus else ""
        sentences += [_range(card) + behind, f"Deal {card.damage} damage{_AREAS[card.area]}{bonus}"]
    elif card.range:
        sentences.append(
            "Only against an attacker "
            + ("next to you" if card.range == 1 else f"within {card.range}")
        )
    return ". ".join([*sentences, *map(_sentence, card.effects)]) + "."


def gist(card: Card) -> list[str]:
    """A line or two for a hand of cards: "X+1 damage, range 3" and then "Splash"."""
    if card.kind is not Kind.ATTACK and len(full := full_text(card)) <= _GIST:
        return [full.removesuffix(".")]
    numbers = ""
    if card.kind is Kind.ATTACK:
        numbers = f"{card.damage} damage, {_range(card).lower()}"
    elif card.range:
        numbers = f"Against {_range(card).lower()}"
    notes = [
        "" if card.area is Area.ONE else card.area,
        "only from behind" if card.behind_only else "",
        f"+{card.behind_bonus} from behind" if card.behind_bonus else "",
        *map(effect_gist, card.effects),
    ]
    return [line for line in (numbers, ", ".join(filter(None, notes)).capitalize()) if line]


def effect_gist(effect: Effect) -> str:
    if minion := effect.minion:
        return f"{minion.life} life, {minion.damage} damage, speed {minion.speed}"
    amount = f" {effect.amount}" if effect.amount else ""
    rounds = f" for {counted(effect.rounds, 'round')}" if effect.rounds else ""
    return f"{effect.do}{amount}{rounds}"


def condition(verb: Verb, amount: int) -> str:
    """What a figure has while a timed effect lasts: "armour 1"."""
    usage = USAGE[verb]
    return f"{usage.lasts_as} {amount}" if usage.most else usage.lasts_as


def hero_text(hero: Hero) -> str:
    deck = ", ".join(card.name + f" ×{card.copies}" * (card.copies > 1) for card in hero.cards)
    return f"{hero.style}. {hero.story} Deck: {deck}.".replace("  ", " ")


def _range(card: Card) -> str:
    return "Melee" if card.reach == 1 else f"Range {card.reach}"


def _sentence(effect: Effect) -> str:
    text = fill(USAGE[effect.do].text, {"n": effect.amount, "minion": _minion(effect.minion)})
    if effect.rounds:
        return f"For {counted(effect.rounds, 'round')}, {text[0].lower()}{text[1:]}"
    return text


def _minion(minion: Minion | None) -> str:
    if minion is None:
        return ""
    numbers = f"{minion.life} life, {minion.damage} damage and speed {minion.speed}"
    return f"a minion next to you: {minion.name}, with {numbers}"
