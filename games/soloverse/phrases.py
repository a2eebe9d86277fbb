"""The sentence for each event."""

from games.engine import Event, fill, who
from games.soloverse.cards import CARDS
from games.soloverse.plays import CLONE, Play

_PHRASES = {
    "opened": "The first card is {card}.",
    "called": "{seat:who} calls {colour}.",
    "reversed": "Play changes direction.",
    "skipped": "{seat:who} is skipped.",
    "drew": "{seat:who} draws {count:card}.",
    "dealt": "{seat:who} is dealt {count:card}.",
    "got": "You got {cards}.",
    "discarded": "{seat:who} discards {cards}.",
    "reflected": "{seat:who} plays {card}: back at {target:who}!",
    "shielded": "{seat:who} shields with {card}.",
    "bluffed": "{seat:who} challenges, and {target:who} was bluffing!",
    "honest": "{seat:who} challenges, but {target:who} was honest.",
    "saw": "{target:who} was holding {cards}.",
    "solo": "{seat:who} calls Solo!",
    "caught": "{seat:who} calls Solo! before {target:who} does.",
    "stunned": "{card} now lies before {seat:who}.",
    "woke": "{seat:who} loses this turn to {card}.",
    "stole turn": "{seat:who} plays in place of {target:who}.",
    "shuffled": "New hands for {seats:who}.",
    "purging": "{seat:who} names {colour} to be discarded.",
    "salvaged": "{seat:who} takes {card} from the discards.",
    "slowest": "Last to slap: {seats:who}.",
    "spoilt": "{seat:who} plays Anti-Fun: no win for {target:who}!",
    "won": "{seat:who} has no cards left.",
    "deck out": "The deck has run out, so the fewest cards win.",
    "time up": "That was turn 1,000, so the fewest cards win.",
}


def phrase(event: Event) -> str:
    facts = event.facts
    if event.kind == "played":
        return _played(who(facts["seat"]), facts["play"], facts["acts_as"])
    if event.kind == "trap":
        return f"{who(facts['seat'])} sets off {facts['card']}: {_lower(CARDS[facts['card']].text)}"
    return fill(_PHRASES[event.kind], facts)


def _played(player: str, play: Play, acts_as: str) -> str:
    how = " as Pure Chaos" if play.plain else f" as {acts_as}" if play.card == CLONE else ""
    return f"{player} plays {play.card}{how}{' and calls Solo!' if play.solo else '.'}"


def _lower(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
