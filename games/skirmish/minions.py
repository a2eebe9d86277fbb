"""Summoned figures, which walk and strike by themselves."""

from string import ascii_uppercase

from games.skirmish.board import Figure
from games.skirmish.fight import Fight
from games.skirmish.hexes import STEPS, distance
from games.skirmish.pack import Minion

MOST_MINIONS = 3
"""For each hero."""


async def summon(fight: Fight, master: Figure, minion: Minion) -> None:
    board, free = fight.board, fight.board.free()
    spots = sorted(master.at + step for step in STEPS if master.at + step in free)
    if not spots or len(board.minions(master.seat)) >= MOST_MINIONS:
        fight.tell("no room", master, minion=minion.name)
        return
    spot = await fight.pick_hex(master.seat, "summon", spots)
    taken = {figure.letter for figure in board.figures}
    letter = next(letter for letter in ascii_uppercase if letter not in taken)
    figure = Figure(master.seat, spot, minion.life, minion=minion, letter=letter)
    board.figures.append(figure)
    fight.tell("summoned", figure)


def act(fight: Fight, seat: int) -> None:
    """Each minion, oldest first, walks towards the nearest enemy hero and strikes if it can."""
    board = fight.board
    for figure in board.minions(seat):
        if figure.minion is None or not figure.life:
            continue
        fight.approach(figure, board.rivals(seat), figure.pace(figure.minion.speed))
        beside = [enemy for enemy in board.enemies(seat) if distance(figure.at, enemy.at) == 1]
        if beside and figure.minion.damage:
            target = min(beside, key=lambda enemy: (enemy.minion is not None, enemy.life))
            board.shots += ((figure.at, target.at),)
            fight.wound(target, figure.minion.damage, "mauled", by=fight.mention(figure))
