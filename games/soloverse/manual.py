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
)
