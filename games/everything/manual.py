"""The pages of `/rules`."""

from games.engine import Page

PAGES = (
    Page(
        "How to play",
        {
            "Goal": "Have more HP than the other side after ten rounds, reserves included.",
            "Set up": (
                "Draft six characters. Five stand in your row of six spaces, and one is your sub."
                " You are offered a line-up and a 20-card energy deck: accept them or adjust them."
            ),
            "Your turn": (
                "Draw 3 energy, and pay suits to use abilities, as many and as often as you can"
                " afford. Most hit the foe opposite. What you don't spend, you keep."
            ),
            "Boosts": "Each adds 1 damage every time its holder attacks. They win games.",
            "Alone": (
                "The Director moves first each round. His card makes characters attack, for free,"
                " and hands out tokens. Win by 1 for a basic victory, or by 20 for an advanced one."
            ),
            "In a duel": "Each round, both players get a boost somewhere and roll to go first.",
        },
    ),
    Page(
        "HP, subs and moving",
        {
            "HP dice": (
                "Damage must knock off a die if it can, and the rest goes on one die. Healing"
                " turns dice up to 6, but never brings one back."
            ),
            "Your sub": (
                "Once, before the last round, it can replace a character for free. That character"
                " and its HP are gone. A sub that stays out still counts for your score."
            ),
            "Squad movement": (
                "Discard your whole hand, of one card or more, and each character may step one"
                " space to an open one."
            ),
            "Always active": (
                "Abilities with no cost work by themselves. If several go off together, the active"
                " side's come first, then the other side's, then tokens."
            ),
            "Allies": "A character counts as its own ally. Weakest and strongest go by HP.",
        },
    ),
    Page(
        "Tokens",
        {
            "Timers": (
                "Each pile loses a token at the start of every round. Piles never merge, and"
                " tokens die with their holder. Their damage is never boosted or countered."
            ),
            "While they last": (
                "🕸️ Web: no abilities at all. 🥊 Counter strike: attackers take 2. 🛡️ Resistance:"
                " attackers lose the first card they paid, for good."
            ),
            "As each goes": (
                "⛓️ Chain hurts its holder, who can't move. 🦇 Bat drains the foe opposite."
            ),
            "As the last goes": (
                "🎯 Target does 3 to every foe. 💢 Rage hits the foe opposite. 🔖 Marked hits its"
                " holder. ☢️ Warp core hits everyone. 💣 Mine hits whoever is on its space."
            ),
            "For good": (
                "⚡ Boost: +1 damage. 🧪 Acid: 1 damage a round. 💨 Speed: abilities cost 1 less."
                " 🦠 Blob: hits do 1 less."
            ),
        },
    ),
    Page(
        "The Director",
        {
            "His card": (
                "Its top row is over his spaces and its bottom row over yours. Icons are read like"
                " a page, and those over empty spaces are skipped."
            ),
            "⚔️ Attack": (
                "The character uses its first ability, with any number as extra damage. If it"
                " can't, it does 3 magic damage. Over an empty space, a reserve may enter instead."
            ),
            "🐾 Move, boost, attack": (
                "It gains a boost, moves to the open space facing your weakest, and attacks."
            ),
            "❤️ Heal": "It gains a die showing 6 or, by option, turns all its dice to 6.",
            "Tokens": (
                "Boost, web, counter strike, resistance and target icons place that many. Eliminate"
                " a target's holder before its last token goes."
            ),
            "Choices": "Where he has a choice, you make it for him.",
        },
    ),
)
