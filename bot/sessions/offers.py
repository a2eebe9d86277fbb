"""The choices open to a player, and which of them some typed text means."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.sessions.moves import DONE, START_OVER
from bot.sessions.snapshot import Snapshot
from games.engine import (
    Choice,
    IllegalAnswer,
    Question,
    Refused,
    Seat,
    Timing,
    Tone,
    counted,
    listed,
    who,
)
from games.engine.spelling import Index, exactly, loosely

_EXAMPLES = 6
_LONGEST_ENTRY = 100


class Key(NamedTuple):
    """Names an offer in a button or an autocomplete entry, and goes stale with it."""

    question: int
    held: int
    option: str

    def __str__(self) -> str:
        return f"{self.question}:{self.held}:{self.option}"

    @classmethod
    def parse(cls, text: str) -> "Key | None":
        found = re.fullmatch(r"(\d{1,9}):(\d{1,4}):(.+)", text.strip(), re.ASCII)
        return cls(int(found[1]), int(found[2]), found[3]) if found else None


@dataclass(frozen=True, slots=True)
class Offer:
    question: Question
    option: str
    choice: Choice
    """With the players' names filled in."""
    held: int = 0
    """How many picks towards this question the player has already made."""
    copies: int = 1

    @property
    def key(self) -> Key:
        return Key(self.question.id, self.held, self.option)

    @property
    def is_control(self) -> bool:
        return self.option in (DONE, START_OVER)

    @property
    def entry(self) -> str:
        """How autocomplete lists it."""
        label, detail = self.choice.label, self.choice.detail
        text = f"{label} — {detail}" if detail else label
        return text if len(text) <= _LONGEST_ENTRY else text[: _LONGEST_ENTRY - 1] + "…"

    def spellings(self) -> tuple[str, ...]:
        # Some clients send an entry's text in place of its value.
        return (self.choice.label, *self.choice.aliases, self.entry)


def offers_for(snapshot: Snapshot, seat: Seat) -> list[Offer]:
    return [offer for q in snapshot.questions_for(seat) for offer in _offers(snapshot, q)]


def choice_of(snapshot: Snapshot, question: Question, option: str, seat: Seat | None) -> Choice:
    choice = snapshot.game.wording.choice(snapshot.views[seat], question, option)
    return replace(
        choice,
        label=snapshot.named(choice.label),
        detail=snapshot.named(choice.detail),
        aliases=tuple(map(snapshot.named, choice.aliases)),
    )


def suggestions(offers: Sequence[Offer], text: str) -> list[Offer]:
    """What autocomplete should list for `text`, best first."""
    index = Index(offers, Offer.spellings)
    exact = index.exactly(text)
    return exact + [offer for offer in index.loosely(text) if offer not in exact]


def understand(snapshot: Snapshot, seat: Seat, text: str) -> list[Offer]:
    """The offer that `text` means, or those of a list such as "red 7, blue 2". Or Refused."""
    offers = offers_for(snapshot, seat)
    if not offers:
        raise Refused(not_your_turn(snapshot, seat))
    parts = [part for part in text.split(",") if part.strip()]
    if (
        len(parts) > 1
        and offers[0].question.most > 1
        and not exactly(text, offers, Offer.spellings)
    ):
        several = [offer for offer in offers if offer.question is offers[0].question]
        return [_only_meaning(snapshot, several, part) for part in parts]
    return [_only_meaning(snapshot, offers, text)]


def not_your_turn(snapshot: Snapshot, seat: Seat) -> str:
    if snapshot.record.seats[seat].away:
        return "The computer is playing your seat. /join takes it back."
    seats = dict.fromkeys(q.seat for q in snapshot.questions if q.timing is not Timing.CALL)
    whom = who(next(iter(seats))) if len(seats) == 1 else "the others"
    return snapshot.named(f"It isn't your turn: the table is waiting for {whom}.")


def _only_meaning(snapshot: Snapshot, offers: Sequence[Offer], text: str) -> Offer:
    question = offers[0].question
    meant = exactly(text, offers, lambda offer: [offer.choice.label])
    meant = meant or exactly(text, offers, Offer.spellings)
    if not meant:
        if question.timing is Timing.CALL:
            raise Refused(not_your_turn(snapshot, question.seat))
        # A full name that is wrong must not be read as the start of a longer one that is right.
        view = snapshot.views[question.seat]
        if objection := snapshot.game.wording.objection(view, question, text):
            raise IllegalAnswer(snapshot.named(objection))
        if any(character.isalnum() for character in text):
            meant = loosely(text, offers, lambda offer: offer.spellings()[:-1])
    if len(meant) == 1:
        return meant[0]
    typed = f"“{' '.join(text.split())[:60]}”"
    if meant:
        raise IllegalAnswer(f"{typed} could be {_examples(meant)}. Which one?")
    raise IllegalAnswer(f"{typed} isn't one of your choices. You can pick {_examples(offers)}.")


def _examples(offers: Sequence[Offer]) -> str:
    labels = [offer.choice.label for offer in offers]
    more = len(labels) - _EXAMPLES
    return listed([*labels[:_EXAMPLES], f"{more} more"] if more > 1 else labels, "or")


def _offers(snapshot: Snapshot, question: Question) -> Iterator[Offer]:
    picked = snapshot.record.waits[question.id].picked
    if picked and question.timing is Timing.CALL:
        return
    held = len(picked)
    if question.least <= held < question.most:
        label = f"Done with {counted(held, 'pick')}" if held else "Pick none"
        yield Offer(question, DONE, Choice(label, aliases=("done",), tone=Tone.MAIN), held)
    for option, copies in (Counter(question.options) - Counter(picked)).items():
        choice = choice_of(snapshot, question, option, question.seat)
        yield Offer(question, option, choice, held, copies)
    if held:
        yield Offer(question, START_OVER, Choice("Start over", aliases=("undo",)), held)
