"""Each event as a sentence."""

from games.engine import Event, counted, fill, listed, who
from games.skirmish.card_text import condition
from games.skirmish.hexes import COMPASS
from games.skirmish.pack import PUNCH
from games.skirmish.verbs import Verb
from games.skirmish.x_deck import CRITICAL, x_name

_SENTENCES = {
    "chose": "{figure} is the {hero}.",
    "starts": "{figure} goes first.",
    "drew": "You draw {cards}.",
    "drew extra": "{figure} draws {n:card}.",
    "waited": "{figure} waits.",
    "moved": "{figure} moves {hexes} {facing}.",
    "turned": "{figure} turns to face {facing}.",
    "leapt": "{figure} leaps {hexes}.",
    "rushed": "{figure} rushes in.",
    "pushed": "{figure} is pushed back {hexes}.",
    "pulled": "{figure} is pulled in {hexes}.",
    "spun": "{figure} is spun round.",
    "buffed": "{figure} plays {card}.",
    "countered": "{figure} counters with {card}!",
    "discarded": "{figure} loses {cards}.",
    "cleansed": "{figure} shakes off every ill effect.",
    "summoned": "{figure} rises.",
    "no room": "{figure} has no room for another {minion}.",
    "healed": "{figure} heals {amount}, up to {life}.",
    "hit": "{figure} takes {damage}{left}.",
    "mauled": "{by} strikes {figure} for {damage}{left}.",
    "poisoned": "{figure} takes {damage} from poison{left}.",
    "sacrificed": "{figure} pays {damage} life{left}.",
    "exhausted": "{figure} has no card to draw and takes {damage}{left}.",
    "fell": "{figure}'s {hero} falls!",
}


def phrase(event: Event) -> str:
    facts = dict(event.facts)
    for key in facts.keys() & {"figure", "by"}:
        facts[key] = _name(facts[key])
    match event.kind:
        case "attacked":
            return _attack(facts["figure"], facts["card"], facts["targets"], facts["drawn"])
        case "timed":
            state = condition(Verb(facts["verb"]), facts["n"])
            has = "has" if facts["n"] else "is"
            return f"{facts['figure']} {has} {state} for {counted(facts['rounds'], 'round')}."
        case "hit" if not facts["damage"]:
            return f"{facts['figure']} takes no damage."
    if "facing" in facts:
        facts["facing"] = COMPASS[facts["facing"]]
    facts["hexes"] = counted(facts.get("n", 0), "hex", "hexes")
    facts["left"] = f", down to {facts.get('life')}"
    return fill(_SENTENCES[event.kind], facts)


def _name(figure: int | str) -> str:
    return who(figure) if isinstance(figure, int) else figure


def _attack(attacker: str, card: str, targets: list[int | str], drawn: list[int]) -> str:
    victims = listed(map(_name, targets))
    if card == PUNCH.name:
        return f"{attacker} punches {victims}."
    draws = f", drawing {listed(map(x_name, drawn))}" if drawn else ""
    ending = ": a critical hit!" if CRITICAL in drawn else "."
    return f"{attacker} plays {card} on {victims}{draws}{ending}"
