"""How each answer is shown and typed."""

from games.engine import Choice, Question, Tone
from games.hotbox import lineups, moves, odds
from games.hotbox.cards import Character, Special, Use, Verb
from games.hotbox.state import Row, Stage
from games.hotbox.view import View

_MOST_SPECIAL_BUTTONS = 4

_FIXED = {
    moves.ROLL: Choice("Roll", "Attack, and leave these cards out.", "🎲", tone=Tone.MAIN),
    moves.ROLL_AND_DEFEND: Choice(
        "Roll, then defend", "Attack, then swap in your best defenders.", "🛡️", ("defend",)
    ),
    moves.ROLL_AND_REGROUP: Choice(
        "Roll, then choose", "Attack, then pause to line up again.", "🔀", ("regroup",)
    ),
    moves.DONE: Choice("Done", "", "✅", ("ready", "end"), tone=Tone.MAIN),
    moves.KEEP: Choice("Keep for later", "", "⭐", ("keep", "save"), tone=Tone.MAIN),
}


def choice_for(view: View, question: Question, option: str) -> Choice:
    if question.kind == moves.TARGET:
        return _target(view, question.about["with"], option)
    action, lane, name = moves.parse(option)
    match action:
        case moves.SUGGEST:
            return _suggestion(view)
        case moves.USE:
            special = next(special for special in view.specials if special.name == name)
            group = "Specials" if len(set(view.specials)) > _MOST_SPECIAL_BUTTONS else ""
            return Choice(f"Use {name}", special.text, "⭐", (name,), group)
        case moves.PUT:
            return _placement(view, next(card for card in view.team if card.name == name), lane)
    return _FIXED[action]


def percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else f"{chance:.0%}"


def prospect(view: View, row: Row, lane: int) -> str:
    """What the seat's card in a lane of `row` can hope for next."""
    card, foe = row.cards[lane], view.foe
    if card is None:
        return ""
    if not view.attacking:
        return f"blocks {percent(1 - odds.fall_chance(lane, row, foe))}"
    if not foe.cards[lane]:
        return "no attack"
    prize = "capture" if odds.would_capture(lane, row, foe) else "kill"
    return f"{percent(odds.kill_chance(lane, row, foe))} {prize}"


def _suggestion(view: View) -> Choice:
    row, foe = view.row, view.foe
    best = row.lined_up(lineups.suggested(view.team, row, foe, view.stage))
    if view.stage is Stage.ATTACK:
        now, then = odds.expected_kills(row, foe), odds.expected_kills(best, foe)
        detail = f"Rearrange for {then:.1f} kills on average, from {now:.1f}."
        return Choice("Best attackers", detail, "⚔️", ("best", "attackers"))
    return Choice("Best defenders", "Swap in your toughest cards.", "🛡️", ("best", "defenders"))


def _placement(view: View, card: Character, lane: int) -> Choice:
    row, foe = view.row, view.foe
    after = row.lined_up(lineups.placed(row.cards, card, lane))
    attack, defence = odds.scores(card, lane, after, foe)
    notes = [prospect(view, after, lane), f"attack {attack}, defence {defence}"]
    if odds.in_duo(card, after):
        notes.append("duo")
    if card in row.cards:
        notes.append(f"from lane {row.cards.index(card) + 1}")
    there, opposite = row.cards[lane], foe.cards[lane]
    versus = f" v {opposite.name}" if opposite and view.attacking else ""
    # A pack's art goes in the label, because Discord refuses an `emoji` that it doesn't know.
    return Choice(
        f"{card.art} {card.name} to lane {lane + 1}",
        " · ".join(notes),
        aliases=(f"{card.name} {lane + 1}",),
        group=f"Lane {lane + 1}: {there.name if there else 'empty'}{versus}",
    )


def _target(view: View, special: Special, name: str) -> Choice:
    if special.verb is Verb.REVIVE:
        card = next(card for card in view.discards if card.name == name)
        paired = any(mate.name == card.partner for mate in view.team)
        detail = f"attack {card.attack}, defence {card.defence}" + " · duo" * paired
        return Choice(f"{card.art} {name}", detail, group="Discard pile")
    foe = view.foe
    lane, card = next((n, card) for n, card in enumerate(foe.cards) if card and card.name == name)
    if special.use is Use.AT_ONCE:
        detail = f"falls {percent(odds.fall_chance(lane, foe, view.row, special.amount))}"
    else:
        detail = "attack {}, defence {}".format(*odds.scores(card, lane, foe, view.row))
    place = f"lane {lane + 1}"
    return Choice(f"{card.art} {name}", f"{place} · {detail}", aliases=(place, str(lane + 1)))
