"""The sentence for each event."""

from games.engine import Event, counted, fill, who
from games.soloverse.cards import CARDS, CLONE
from games.soloverse.plays import Play
from games.soloverse.script import PHRASES
from games.soloverse.summary import by_colour, shortened

_MOST_NAMED = 12
_MOST_SEEN = 600

PHRASES.update(
    {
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
        "saw": "{target:who} was holding {hand}.",
        "solo": "{seat:who} calls Solo!",
        "caught": "{seat:who} calls Solo! before {target:who} does.",
        "stunned": "{card} now lies before {seat:who}.",
        "woke": "{seat:who} loses this turn to {card}.",
        "spoilt": "{seat:who} plays Anti-Fun: no win for {target:who}!",
        "won": "{seat:who} has no cards left.",
        "deck out": "The deck has run out, so the fewest cards win.",
        "time up": "That was turn 1,000, so the fewest cards win.",
        "aimed": "{seat:who} aims it at {target:who}.",
        "immune": "Vaccine stops {card} from going off.",
    }
)


def phrase(event: Event) -> str:
    facts = event.facts
    if event.kind == "played":
        return _played(who(facts["seat"]), facts["play"], facts["acts_as"])
    if event.kind == "trap":
        return f"{who(facts['seat'])} sets off {facts['card']}: “{CARDS[facts['card']].text}”"
    if "counts" in facts:
        facts = {"counts": [f"{count} from {who(seat)}" for seat, count in facts["counts"]]}
    if len(cards := facts.get("cards", ())) > _MOST_NAMED:
        facts = {**facts, "cards": counted(len(cards), "card")}
    if len(hand := facts.get("hand", ())) > _MOST_NAMED:
        facts = {**facts, "hand": shortened(by_colour(hand), _MOST_SEEN)}
    return fill(PHRASES[event.kind], facts)


def _played(player: str, play: Play, acts_as: str) -> str:
    how = " as Pure Chaos" if play.plain else f" as {acts_as}" if play.card == CLONE else ""
    return f"{player} plays {play.card}{how}{' and calls Solo!' if play.solo else '.'}"
