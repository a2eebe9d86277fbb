"""What an ability would do if it were used now, in a line."""

from collections.abc import Sequence

from games.engine import counted, listed
from games.everything import cardtext, hitpoints
from games.everything.aiming import Use, in_reach, strength
from games.everything.cards import Effect
from games.everything.field import Field, Fighter
from games.everything.vocabulary import NARROWED, Aim, Token, Verb

NOTHING = "No effect now"
_SHORT = {
    Verb.ADD_DIE: "a die of {amount} for {whom}",
    Verb.BOOST: "{boosts} for {whom}",
    Verb.PLACE: "{tokens} on {whom}",
    Verb.STEAL: "steal {tokens} from {whom}",
    Verb.REMOVE: "{tokens} off {whom}",
    Verb.MOVE: "move {whom}",
    Verb.SWAP: "swap with {whom}",
    Verb.CHANGE_SIDES: "{whom} changes sides",
    Verb.COPY: "copy {whom}",
    Verb.HEAL: "heal {whom} by {amount}",
    Verb.DAMAGE: "{amount} to {whom}",
}


def preview(field: Field, use: Use, effects: Sequence[Effect]) -> str:
    parts = []
    for index, effect in enumerate(effects):
        if text := _effect(field, use, effect):
            parts.append(text + (f" on a {effect.needs}+" if effect.needs > 1 else ""))
            moves = effect.verb in (Verb.MOVE, Verb.SWAP, Verb.CHARGE)
            follows = any(later.to is Aim.SAME for later in effects[index + 1 :])
            if moves or (follows and _undecided(effect, use.last)):
                # What comes next depends on a choice that hasn't been made.
                parts += (f"then {cardtext.effect_text(later)}" for later in effects[index + 1 :])
                break
    text = "; ".join(parts) or NOTHING
    return text[0].upper() + text[1:]


def on_target(field: Field, actor: Fighter, effect: Effect, target: Fighter, boosts: int) -> str:
    """What one effect would do to one character."""
    if effect.verb is Verb.DAMAGE:
        hit = strength(field, actor, effect, target)
        hits = [hit + boosts * (target.side != actor.side)] + [hit] * (effect.hits - 1)
        return loss(target, sum(field.felt(target, each, effect.magic) for each in hits))
    if effect.verb is Verb.HEAL:
        return f"{target.name} +{min(effect.amount, hitpoints.missing(target.dice))}"
    return _short(effect, target.name, effect.amount)


def loss(target: Fighter, damage: int) -> str:
    return f"{target.name} is out" if damage >= target.hp else f"{target.name} −{damage}"


def charge(field: Field, actor: Fighter, effect: Effect, end: int) -> str:
    hits = ((foe, strength(field, actor, effect, foe)) for foe in field.passed(actor, end))
    return (
        ", ".join(loss(foe, field.felt(foe, hit, effect.magic)) for foe, hit in hits) or "no hits"
    )


def _undecided(effect: Effect, targets: Sequence[Fighter]) -> bool:
    return effect.to in NARROWED and len(targets) > effect.count


def _effect(field: Field, use: Use, effect: Effect) -> str:
    actor = use.actor
    if effect.to is None:
        return _unaimed(field, use, effect)
    targets = in_reach(field, use, effect)
    use.last = tuple(targets)
    if effect.verb is Verb.HEAL:
        targets = [target for target in targets if hitpoints.missing(target.dice)]
    if not targets:
        mines = effect.verb is Verb.PLACE and effect.token is Token.MINE
        return "a mine on the space opposite" if mines and effect.to is Aim.OPPOSITE else ""
    foes = [target for target in targets if target.side != actor.side]
    boosts = use.boosts if effect.verb is Verb.DAMAGE and foes else 0
    use.boosts -= boosts
    single = effect.count == 1 if _undecided(effect, targets) else len(foes) == 1
    direct, shared = (boosts, "") if single else (0, _to_share(boosts))
    if _undecided(effect, targets):
        times = f" ×{effect.hits}" * (effect.hits > 1)
        plus = " or more" * bool(effect.plus)
        return (
            _short(effect, cardtext.whom(effect), f"{effect.amount + direct}{plus}{times}") + shared
        )
    if effect.verb in (Verb.DAMAGE, Verb.HEAL):
        return ", ".join(on_target(field, actor, effect, t, direct) for t in targets) + shared
    return _short(effect, listed(target.name for target in targets), effect.amount)


def _unaimed(field: Field, use: Use, effect: Effect) -> str:
    if effect.verb is Verb.CHARGE:
        ends = field.charge_ends(use.actor)
        if len(ends) > 1:
            return f"charge to {ends[0] + 1} or {ends[1] + 1}: {effect.amount} to each foe passed"
        hits = charge(field, use.actor, effect, ends[0])
        return f"charge to {ends[0] + 1}: {hits}{_to_share(use.boosts)}"
    if effect.verb is Verb.SUMMON and not field.has_room(use.actor.side):
        return ""
    return cardtext.effect_text(effect)


def _to_share(boosts: int) -> str:
    return f", plus {boosts} from boosts" if boosts else ""


def _short(effect: Effect, whom: str, amount: object) -> str:
    token = effect.token
    tokens = cardtext.tokens_text(effect.amount, token) if token else "tokens"
    boosts = counted(effect.amount, "boost")
    return _SHORT[effect.verb].format(whom=whom, amount=amount, tokens=tokens, boosts=boosts)
