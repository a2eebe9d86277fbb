"""The pages of `/rules`."""

from games.engine import Page

PAGES = (
    Page(
        "How to play",
        {
            "Goal": "Be the first with no cards. Everyone starts with seven.",
            "Your turn": (
                "Play a card that matches the top card's colour or symbol, or any Chaos card,"
                " which lets you pick the colour. Or draw one: if it is a coloured card that"
                " fits, you may play it at once."
            ),
            "Draw stacks": (
                "Facing a +2 or a +4? Add another of the same value to pass the lot on,"
                " or draw it all and miss your turn."
            ),
            "Solo!": (
                "Down to one card, call Solo! If someone else presses it first, before the next"
                " player moves, you draw 2."
            ),
        },
    ),
    Page(
        "Bluffs, counters and traps",
        {
            "Bluffs": (
                "A Chaos Draw +4 that starts a stack is honest only if you hold no coloured card"
                " that fits. Its victim may challenge and see your hand. Whoever is wrong draws 6."
            ),
            "Counters": (
                "Nou sends a Chaos card back at its user, or shields you from one that hits"
                " everyone. Anti-Fun stops a win with five new cards. You are asked even when you"
                " hold neither, so a pause gives nothing away."
            ),
            "Stuns": (
                "Each one before you costs a turn. While stunned you can stack, but not counter."
            ),
            "Traps": (
                "They lie in the deck and go off when a draw uncovers them. Mercy ends the draw;"
                " Poison adds 3."
            ),
            "The deck": "It is never reshuffled. If it runs out, the fewest cards win.",
            "Two players": "Reverse does nothing, a +4 Skip doesn't skip, and Slap is left out.",
        },
    ),
    Page(
        "Bigger draws and the Extension",
        {
            "Packs": "The host picks them under Options. /card explains any card.",
            "Stacking": (
                "Equal draws stack, and so do neighbours: +2 with +3, +3 with +4, +4 with +5."
                " A +10 stacks only with a +10. Specific Targeted draws all stack with each other."
            ),
            "Challenges": (
                "Any Chaos Draw of +3 or more, and any Specific Targeted one, can be challenged"
                " when it starts a stack. The Challenge button says what is at stake."
            ),
            "Counters": (
                "From weakest: Cure, Nou, Not Me, King's Knight. A counter is answered only by one"
                " at least as strong."
            ),
            "Slap or Snap": (
                "They show the same button. At Slap, don't be last. At Snap, don't press."
            ),
            "Recycle": "Once in a game, anyone may shuffle half the discards back before moving.",
        },
    ),
    Page(
        "Knights, SOL and Stones",
        {
            "Knights": (
                "Show one to use its power, and keep it. It counts as your Chaos card for the turn."
                " It can't be your last card, so play it as a Pure Chaos before the end."
            ),
            "SOL, OVE and RSE": (
                "Hold all three and you win. They can't be played or discarded, but each lets you"
                " swap a card, itself included, for a random one of someone else's."
            ),
            "Stones": (
                "They lie face up and aren't part of your hand. Use one a turn. Three give you a"
                " second turn, four another Chaos card in it, and five another Stone. Six win;"
                " with two players, four do."
            ),
            "The grab": (
                "With five Stones, press Grab on someone else's turn and race the last holder."
                " Lose, or don't try, and your five are dealt again."
            ),
            "Not twice running": (
                "These powers can't affect the same players twice in a row. With two players,"
                " they work every second turn."
            ),
        },
    ),
    Page(
        "More traps, and Fields",
        {
            "Contagion": "Its traps make you, a rival or everyone draw. Cure cancels one.",
            "Contingency": "Each trap makes everyone discard one colour.",
            "Crisis": (
                "A Crisis stays before whoever uncovers it. The board says what they count towards."
            ),
            "Doomsday": (
                "An Assassin removes you unless a Bodyguard steps in, and a Resurrection brings"
                " everyone back. Deep in the deck, Soloversal Destruction may end it all."
            ),
            "Fields": "One is always in force, and changes how numbers are played.",
            "Deception": (
                "Under this Field, put down up to four cards face down and claim that they are one"
                " number that fits. If someone calls it, whoever is wrong takes all the discards."
            ),
        },
    ),
)
