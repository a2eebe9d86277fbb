"""What happened, in a sentence."""

from collections import Counter

from games.engine import Event, counted, fill, listed, who
from games.hotbox.cards import Verb
from games.hotbox.state import Clash, Outcome, Report, Roll

_PINS = "{seat:who} pins {card} with {special}: "
_PHRASES: dict[str, str] = {
    "initiative": "{seat:who} wins the initiative, {high} to {low}, and will attack first.",
    "placed": "{seat:who} places five cards.",
    "regrouped": "{seat:who} swaps in {cards:card}.",
    "snake eyes": "Snake eyes! {seat:who} takes a special.",
    "took": "You took {special}. {text}",
    Verb.RALLY: "{seat:who} uses {special}: +{n} attack this round.",
    Verb.REROLL: "{seat:who} uses {special}: each miss this round rolls once more.",
    Verb.WEAKEN: "{seat:who} uses {special}: opposing cards have −{n} defence this round.",
    Verb.GUARD: "{seat:who} uses {special}: +{n} defence until their next round.",
    Verb.STRIKE: "{seat:who} uses {special} and defeats {card}, which rolls {roll}.",
    Verb.CHARM: "{seat:who} uses {special} and captures {card}, which rolls {roll}.",
    "resisted": "{seat:who} uses {special}, but {card} defends with {roll}.",
    Verb.RAID: "{seat:who} uses {special}, and {card} drops out of the other hand.",
    Verb.REVIVE: "{seat:who} uses {special} and takes {card} from the discard pile.",
    Verb.STUN: _PINS + "it sits out its next attack.",
    Verb.HAMPER: _PINS + "its next attack is at −{n}.",
    Verb.TRIP: _PINS + "its next attack is a hotbox.",
    Verb.MARK: _PINS + "its next defence roll is at −{n}.",
    Verb.BOMB: _PINS + "it goes off after that side's next attack.",
    "bomb survived": "{special} goes off, but {card} defends with {roll}.",
    "bomb went off": "{special} goes off and defeats {card}, which rolls {roll}.",
    "beaten": "{seat:who} has no cards left.",
    "time": "That was round {rounds}, the last. Whoever has more cards wins.",
}

_HIGHLIGHTS = {
    Outcome.DEFEATED: "{0} defeats {1}",
    Outcome.CAPTURED: "{0} captures {1}",
    Outcome.BACKFIRED: "{0} falls to its own hotbox",
    Outcome.SURVIVED: "{0} survives a hotbox",
    Outcome.STUNNED: "{0} sits out",
}
_TALLIES = {
    Outcome.HIT: ("hit", "hits"),
    Outcome.BLOCKED: ("block", "blocks"),
    Outcome.MISSED: ("miss", "misses"),
}


def phrase(event: Event) -> str:
    facts = event.facts
    if event.kind == "attack":
        return summary(facts["report"])
    if "roll" in facts:
        facts = {**facts, "roll": rolled(facts["roll"])}
    return fill(_PHRASES[event.kind], facts)


def summary(report: Report) -> str:
    """A whole attack in one sentence, so that the table can show both players' latest."""
    clashes = [clash for clash in report.clashes if clash]
    if not clashes:
        return f"{who(report.seat)} has nobody opposite to attack."
    parts = [
        _HIGHLIGHTS[clash.outcome].format(clash.attacker.name, clash.defender.name)
        for clash in clashes
        if clash.outcome in _HIGHLIGHTS
    ]
    outcomes = Counter(clash.outcome for clash in clashes)
    tallies = [counted(outcomes[key], *nouns) for key, nouns in _TALLIES.items() if outcomes[key]]
    told = "; ".join(listed(items) for items in (parts, tallies) if items)
    return f"{who(report.seat)} attacks: {told}."


def rolled(roll: Roll) -> str:
    return f"{roll.first}+{roll.second} against {roll.score}"


def dice_of(clash: Clash) -> str:
    """Every die of one lane, for those who can't see the picture."""
    rolls = [rolled(roll) for roll in (clash.attack, clash.defence) if roll]
    return ", ".join([*rolls, clash.outcome])
