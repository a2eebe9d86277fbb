"""Events in words. An action and all its results make one sentence."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from games.engine import Event, clipped, fill, listed
from games.everything.cardtext import tokens_text
from games.everything.table import Note

_EVENTS = {
    "favourite": "{seat:who} names {name} as their favourite.",
    "drafted": "{seat:who} drafts {name}.",
    "kept": "You draft {name}.",
    "teams": "The teams are drafted.",
    "cast": "The Director casts {names}, with {reserves} in reserve.",
    "ready": "{seat:who} is ready.",
    "director": "Round {round}: the Director plays {card}.",
    "icons": "{results}.",
    "rolled": "Round {round}: {seat:who} goes first, rolling {high} to {low}{also}.",
    "head_start": "Round {round}: {seat:who} has a head start and goes first{also}.",
    "ability": "{by} uses {ability}: {results}.",
    "token": "{holder}'s {token} token: {results}.",
    "mine": "The mine on space {space} goes off: {results}.",
    "squad": "{seat:who} moves the squad: {results}.",
    "subbed": "{seat:who} subs {sub} in for {leaving}.",
    "sub_entered": "{seat:who}'s sub, {sub}, enters on space {space}.",
    "passed": "{seat:who} saves their energy.",
    "solo_over": "{title}: {first} HP to the Director's {second}, a score of {margin}.",
    "duel_over": "Final HP: {one:who} {first}, {two:who} {second}.",
}
# Each is followed by its form for several characters with the same result, if that differs.
_NOTES = {
    "hit": "{name} −{amount}",
    "healed": "{name} +{amount}",
    "unharmed": "{name} is unharmed|{name} are unharmed",
    "fell": "{name} is out|{name} are out",
    "die": "{name} gains a die of {amount}|{name} each gain a die of {amount}",
    "tokens": "{name} gets {tokens}|{name} each get {tokens}",
    "lost": "{name} loses {tokens}|{name} each lose {tokens}",
    "mine": "a mine is laid on space {amount}",
    "miss": "a {amount} misses",
    "redirect": "{name} turns it aside with {what}",
    "resisted": "resistance removes one of the {what} from the game",
    "moved": "{name} moves to {amount}",
    "swapped": "{name} and {what} swap places",
    "turned": "{name} changes sides|{name} change sides",
    "joined": "{name} enters on space {amount}",
    "copied": "it is {name}'s {what}",
    "drew": "{amount} energy drawn",
    "discarded": "the hand of {amount} is discarded",
    "webbed": "{name} is webbed and can't attack|{name} are webbed and can't attack",
}


def phrase(event: Event) -> str:
    results = ", ".join(_results(event.facts.get("results", ())))
    also = f"; {results}" if results else ""
    facts = {**event.facts, "results": results or "no effect", "also": also, "one": 0, "two": 1}
    text = fill(_EVENTS[event.kind], facts)
    return clipped(text[0].upper() + text[1:], 600)


def _results(notes: Sequence[Note]) -> Iterable[str]:
    for (kind, amount, what), alike in groupby(notes, key=lambda note: (note[0], *note[2:])):
        names = list(dict.fromkeys(note[1] for note in alike))
        forms = _NOTES[kind].split("|")
        facts = {"amount": amount, "what": what, "tokens": tokens_text(amount, what)}
        if len(names) > 1 and len(forms) > 1:
            yield forms[1].format(name=listed(names), **facts)
        else:
            yield from (forms[0].format(name=name, **facts) for name in names)
