"""Playing a card from the hand, and the names of the ways to do it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from games.engine import Ask, Seat, choose
from games.soloverse import instincts
from games.soloverse.cards import CARDS, PURE_CHAOS, Card, in_order
from games.soloverse.script import DONE, PROMPTS, Prompt
from games.soloverse.state import Solo, State
from games.soloverse.table import CHAOS, Table
from games.soloverse.view import acting

PLAIN = "/plain"
SOLO = "/solo"

PROMPTS["run"] = Prompt("to play on", "{card}: play a card.", instincts.first, from_hand=True)


@dataclass(frozen=True, slots=True)
class Play:
    """An option such as "Venom 7", "Scavenger/plain" or "Venom 7/solo", taken apart."""

    card: str
    plain: bool
    solo: bool


@lru_cache(maxsize=4096)
def parse(option: str) -> Play:
    return Play(option.partition("/")[0], PLAIN in option, option.endswith(SOLO))


def stacks_on(card: Card, last: Card) -> bool:
    """Draws stack on their own value and the next one up or down, and aimed ones on each other."""
    return bool(card.draw) and (abs(card.draw - last.draw) <= 1 or (card.aimed and last.aimed))


def may_follow(state: State, card: Card) -> bool:
    """Whether a card can be played while a draw that its player has charged is waiting."""
    return not (state.stack and card.draw) or stacks_on(card, CARDS[state.stack.card])


def chaos_ways(table: Table, seat: Seat, name: str) -> list[str]:
    """The ways in which a Chaos card can be played on a playable turn."""
    state, card = table.state, CARDS[name]
    acts_as, free = acting(state.top, name), seat == table.unrestricted
    if acts_as.not_last and len(state.hands[seat]) == 1 and not free:
        return []
    works = (card.useful is None or card.useful(state, seat)) and may_follow(state, acts_as)
    ways = [name] if works else []
    if card.plain or (free and (card.effect or not works)):
        ways.append(name + PLAIN)
    return ways


def with_solo(state: State, seat: Seat, options: list[str]) -> list[str]:
    """The options, each also with a call of Solo! if it would leave one card."""
    if state.live and len(state.hands[seat]) == 2:
        return [way for option in options for way in (option + SOLO, option)]
    return options


def lay_down(table: Table, seat: Seat, play: Play) -> Card:
    """Put the card down, and return what it acts as."""
    state = table.state
    card = CARDS[PURE_CHAOS] if play.plain else acting(state.top, play.card)
    table.before, table.played_at = state.top, len(state.discards)
    table.lay(seat, play.card, card)
    if not CARDS[play.card].colour:
        table.spend(seat, CHAOS)
    if card.sure:
        table.secure_win(seat)
    if play.solo:
        state.solo[seat] = Solo.CALLED
    return card


async def play_card(table: Table, seat: Seat, option: str) -> None:
    play = parse(option)
    card = lay_down(table, seat, play)
    table.log.announce("played", seat=seat, play=play, acts_as=card.name)
    if card.effect:
        await take_effect(table, seat, card)


async def take_effect(table: Table, seat: Seat, card: Card) -> None:
    await table.resolve(card, seat)
    if card.user_last:
        table.state.out = tuple(sorted(table.state.out, key=lambda out: out.seat == seat))


async def play_run(
    table: Table, seat: Seat, source: str, most: int, follows: Callable[[Card, Card | None], bool]
) -> None:
    """Play from one to `most` cards, each of which `follows` the one before it, or None."""
    state, last = table.state, None

    def options() -> list[str]:
        cards = in_order({name for name in state.hands[seat] if follows(CARDS[name], last)})
        return with_solo(state, seat, cards) + [DONE] * (last is not None or not cards)

    for _ in range(most):
        option = await choose(Ask(seat, "run", options, about={"card": source}))
        if option == DONE:
            return
        await play_card(table, seat, option)
        last = CARDS[parse(option).card]
        if not state.hands[seat]:
            return
