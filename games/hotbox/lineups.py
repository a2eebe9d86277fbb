"""Line-ups: one changed by hand, the one that the panel proposes, and those that it suggests."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from games.hotbox import odds
from games.hotbox.cards import Character
from games.hotbox.state import LANES, Lineup, Row, Stage, Team, with_lane


def placed(cards: Lineup, card: Character, lane: int) -> Lineup:
    """With `card` in `lane`. Whoever was there takes its old place, in a lane or in hand."""
    if card in cards:
        cards = with_lane(cards, cards.index(card), cards[lane])
    return with_lane(cards, lane, card)


def movable(team: Team, row: Row) -> list[Character]:
    pinned = [card for card, pin in zip(row.cards, row.pins, strict=True) if pin]
    return [card for card in team if card not in pinned] if pinned else list(team)


def ranked(cards: Iterable[Character], stage: Stage) -> list[Character]:
    """The best first, for the job that this stage gives them."""
    return sorted(cards, key=_by_attack if stage is Stage.ATTACK else _by_defence)


def reinforced(team: Team, row: Row, foe: Row, stage: Stage) -> Lineup:
    """The row with its gaps filled from hand, and nobody else moved."""
    if None not in row.cards:
        return row.cards
    hand = ranked([card for card in team if card not in row.cards], stage)
    return _filled(row.cards, _softest_first(row, foe) if stage is Stage.ATTACK else LANES, hand)


def proposed(team: Team, row: Row, foe: Row, stage: Stage) -> Lineup:
    """The row reinforced. Before an attack, cards that face nobody also step across to a foe."""
    cards = reinforced(team, row, foe, stage)
    if stage is Stage.ATTACK and None in cards:
        idle = [c for n, c in enumerate(cards) if c and not foe.cards[n] and not row.pins[n]]
        unopposed = [lane for lane in LANES if foe.cards[lane] and not cards[lane]]
        for card, lane in zip(idle, unopposed, strict=False):
            cards = placed(cards, card, lane)
    return cards


def suggested(team: Team, row: Row, foe: Row, stage: Stage) -> Lineup:
    """A strong line-up for this stage, or the row's own if that is as strong."""
    if stage is not Stage.ATTACK:
        return _best_defenders(team, row, foe)
    cards, threat = _best_attackers(team, _pinned_only(row), foe)
    return cards if threat > _threat(row, foe) + 1e-9 else row.cards


@lru_cache(maxsize=256)
def _best_attackers(team: Team, row: Row, foe: Row) -> tuple[Lineup, float]:
    """The surest hitters against the softest targets, then each duo or capture that adds to it."""
    free = sorted(movable(team, row), key=_by_attack)
    lanes = _softest_first(row, foe)

    def arranged(fixed: Lineup, duos: list[Character]) -> tuple[Lineup, float]:
        gaps = [lane for lane in lanes if not fixed[lane]]
        targets = sum(foe.cards[lane] is not None for lane in gaps)
        rest = [card for card in free if card not in fixed and card not in duos]
        needed = max(0, min(targets, len(gaps) - len(duos)))
        front = sorted(duos + rest[:needed], key=lambda card: -card.attack - (card in duos))
        cards = _filled(fixed, gaps, front + sorted(rest[needed:], key=_by_defence))
        return cards, _threat(row.lined_up(cards), foe)

    fixed, duos = row.cards, list[Character]()
    best = arranged(fixed, duos)
    partners = {card.partner: card for card in free if card.partner}
    for lane in lanes:
        target = foe.cards[lane]
        if target and target.name in partners and not fixed[lane]:
            hunting = with_lane(fixed, lane, partners[target.name])
            if (trial := arranged(hunting, duos))[1] > best[1]:
                best, fixed = trial, hunting
    for duo in _duos(team, free):
        if (trial := arranged(fixed, duos + duo))[1] > best[1]:
            best, duos = trial, duos + duo
    return best


def _best_defenders(team: Team, row: Row, foe: Row) -> Lineup:
    """The toughest cards, and each duo that is tougher still. Those that stay keep their lanes."""
    free = sorted(movable(team, row), key=_by_defence)
    pinned, room = _pinned_only(row).cards, row.pins.count(None)

    def arranged(duos: list[Character]) -> tuple[Lineup, float]:
        chosen = (duos + [card for card in free if card not in duos])[:room]
        staying = tuple([c if c in chosen or c in pinned else None for c in row.cards])
        wall = row.lined_up(_filled(staying, LANES, [c for c in chosen if c not in staying]))
        return wall.cards, sum(odds.fall_chance(lane, wall, foe) for lane in LANES)

    duos = list[Character]()
    best = arranged(duos)
    for duo in _duos(team, free):
        if (trial := arranged(duos + duo))[1] < best[1]:
            best, duos = trial, duos + duo
    return best[0]


def _threat(row: Row, foe: Row) -> float:
    """Expected kills, where a capture counts twice: one card fewer there, and one more here."""
    return sum(
        odds.kill_chance(lane, row, foe) * (1 + odds.would_capture(lane, row, foe))
        for lane in LANES
    )


def _duos(team: Team, free: Sequence[Character]) -> Iterable[list[Character]]:
    """For each whole duo in the team, those of its cards that are free to move."""
    names = {card.name for card in team}
    duos: dict[str, list[Character]] = {}
    for card in free:
        if card.partner in names:
            duos.setdefault(min(card.name, card.partner), []).append(card)
    return duos.values()


def _pinned_only(row: Row) -> Row:
    cards = [card if pin else None for card, pin in zip(row.cards, row.pins, strict=True)]
    return row.lined_up(tuple(cards))


def _softest_first(row: Row, foe: Row) -> list[int]:
    return sorted(LANES, key=lambda lane: -odds.fall_chance(lane, foe, row))


def _filled(cards: Lineup, lanes: Iterable[int], waiting: Iterable[Character]) -> Lineup:
    lineup = list(cards)
    for lane, card in zip([lane for lane in lanes if not cards[lane]], waiting, strict=False):
        lineup[lane] = card
    return tuple(lineup)


def _by_attack(card: Character) -> tuple[int, int]:
    return -card.attack, -card.defence


def _by_defence(card: Character) -> tuple[int, bool, int]:
    # Between equals, risk one that can't be captured, and then the weaker attacker.
    return -card.defence, bool(card.partner), card.attack
