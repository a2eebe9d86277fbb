"""Choosing the teams, and the Director's characters."""

from functools import partial

from games.engine import Answer, Ask, Seat, Timing, choose, each_answer
from games.everything import muster
from games.everything.appraisal import best_pick
from games.everything.cards import Character
from games.everything.options import DIFFICULTIES
from games.everything.state import DIRECTOR, Phase, State
from games.everything.table import Table, subject_of
from games.everything.vocabulary import MOST_IN_PLAY, SPACES, TEAM_SIZE, Verb

WITHIN_REACH = 16
"""How much of the shuffled set-aside pile is kept for characters who draw on it."""


def deal_piles(state: State) -> None:
    size = DIFFICULTIES[state.options.difficulty].pile
    count = TEAM_SIZE - len(state.sides[0].team)
    state.piles = [[state.aside.pop() for _ in range(size)] for _ in range(count)]
    state.phase = Phase.DRAFT


async def name_favourites(table: Table) -> None:
    state = table.state
    for seat in state.dice.shuffled(state.seats):
        options = _options(state.aside)
        card = _take(state.aside, await choose(Ask(seat, "favourite", options, Timing.SETUP)))
        state.sides[seat].team.append(card)
        state.sides[seat].favourite = card.short
        table.log.announce("favourite", seat=seat, name=card.name)
    deal_piles(state)


async def draft_pile(table: Table) -> None:
    """Each player takes one character from the pile in front of them."""
    state = table.state

    def offer(seat: Seat) -> list[str]:
        return _options(state.pile_for(seat))

    def keep(answer: Answer) -> None:
        card = _take(state.pile_for(answer.seat), answer.pick)
        state.sides[answer.seat].team.append(card)
        if state.solo:
            table.log.announce("drafted", seat=answer.seat, name=card.name)
        else:
            table.log.whisper(answer.seat, "kept", name=card.name)

    if state.options.draft == "quick":
        for seat in state.seats:
            pile, team = state.pile_for(seat), state.sides[seat].team
            team.append(pile.pop(pile.index(best_pick(pile, team))))
    else:
        asks = (Ask(seat, "draft", partial(offer, seat), Timing.SETUP) for seat in state.seats)
        await each_answer(asks, keep)
    state.pile += 1
    if state.pile == len(state.piles):
        _finish(table)


def box_the_rest(state: State) -> None:
    """Forget the set-aside characters that nothing can reach, since the state is saved so often."""
    cards = [fighter.card for fighter in state.field.everyone()]
    cards += (card for side in state.sides for card in (*side.team, *side.reserves))
    kept = WITHIN_REACH if any(card.uses(Verb.BORROW, Verb.SUMMON) for card in cards) else 0
    state.boxed += len(state.aside[kept:])
    del state.aside[kept:]


def _finish(table: Table) -> None:
    state = table.state
    state.aside = state.dice.shuffled([*state.aside, *(card for p in state.piles for card in p)])
    state.piles = []
    if state.solo:
        _cast_director(state)
        names = tuple(fighter.name for fighter in state.field.side(DIRECTOR))
        table.log.announce("cast", names=names, reserves=len(state.sides[DIRECTOR].reserves))
    else:
        table.log.announce("teams")
    box_the_rest(state)
    for seat in state.seats:
        muster.propose(state, seat, state.dice)
    state.phase = Phase.MUSTER


def _cast_director(state: State) -> None:
    for space in state.dice.shuffled(range(SPACES))[:MOST_IN_PLAY]:
        state.field.enter(state.aside.pop(), DIRECTOR, space)
    # He draws again for a reserve who can't be a sub, as long as there is anyone else.
    waiting = DIFFICULTIES[state.options.difficulty].cast - MOST_IN_PLAY
    reserves = sorted(state.aside, key=lambda card: not card.can_sub)[:waiting]
    state.sides[DIRECTOR].reserves = reserves
    names = [card.short for card in reserves]
    state.aside = [card for card in state.aside if card.short not in names]


def _options(cards: list[Character]) -> list[str]:
    return sorted(f"take {card.short}" for card in cards)


def _take(cards: list[Character], option: str) -> Character:
    return cards.pop([card.short for card in cards].index(subject_of(option)))
