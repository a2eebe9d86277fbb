"""Before the fight: each seat takes a hero, a place on its edge and a facing."""

from games.engine import Ask, Seat, Timing, choose
from games.skirmish import actions
from games.skirmish.board import Figure
from games.skirmish.fight import Fight
from games.skirmish.hexes import Hex, bearing, distance
from games.skirmish.pack import Hero
from games.skirmish.state import Cards

OPENING_HAND = 3


async def muster(fight: Fight) -> None:
    """One seat's choices. They go against the order of play, so whoever starts picks last."""
    state, board = fight.state, fight.board
    seat = board.current
    names = [hero.name for hero in state.roster]
    name = names[0] if len(names) == 1 else await choose(Ask(seat, "hero", names, Timing.SETUP))
    _take(fight, seat, state.roster[names.index(name)])
    figure = _place(fight, seat, await fight.pick_hex(seat, "place", _home(fight, seat)))

    others = [actions.face(facing) for facing in range(6) if facing != figure.facing]
    option = await choose(Ask(seat, "stance", [actions.END, *others]))
    if option != actions.END:
        figure.facing = actions.parse(option).spot

    if seat == board.first:
        board.round = 1
        fight.tell("starts", figure)
    else:
        board.current = (seat - 1) % board.field.seats


def deal_heroes(fight: Fight) -> None:
    """The quick start: random heroes, each in the middle of its edge."""
    state, board = fight.state, fight.board
    for seat in range(board.field.seats):
        _take(fight, seat, state.dice.pick(state.roster))
        _place(fight, seat, _home(fight, seat)[0])
    board.current, board.round = board.first, 1


def _take(fight: Fight, seat: Seat, hero: Hero) -> None:
    state = fight.state
    state.roster = tuple(other for other in state.roster if other is not hero)
    state.board.heroes[seat] = hero
    state.cards[seat] = Cards(state.dice.shuffled(hero.deck), [], [])
    fight.log.announce("chose", figure=seat, hero=hero.name)
    fight.draw(seat, OPENING_HAND)


def _home(fight: Fight, seat: Seat) -> list[Hex]:
    """The seat's edge, with its middle first."""
    home = fight.board.field.home(seat)
    return sorted(home, key=lambda spot: sum(distance(spot, other) for other in home))


def _place(fight: Fight, seat: Seat, spot: Hex) -> Figure:
    figure = Figure(seat, spot, fight.board.heroes[seat].life, bearing(-spot))
    fight.board.figures.append(figure)
    return figure
