"""The pages of `/rules`."""

from games.engine import Page

PAGES = (
    Page(
        "How to play",
        {
            "Goal": "Be the last hero standing. Each has 20 life, a deck, and three cards in hand.",
            "Your turn": (
                "Draw a card. Then move and attack, in either order. You can play a buff in place"
                " of either."
            ),
            "Moving": (
                "Go up to 3 hexes straight ahead without turning, or up to 2 in any straight line"
                " and face any way you like. Your picture numbers the hexes that you can reach."
            ),
            "Attacking": (
                "Play an attack card on an enemy in its range, or punch one next to you for 1."
                " Obstacles block both moves and shots. Each button says what it would deal."
            ),
            "Counters": "When you are attacked, you see the damage and may play one counter card.",
        },
    ),
    Page(
        "Damage, effects and minions",
        {
            "X": (
                "Each X in a formula draws a card of 1 to 4 from the X deck. A 1+X card is a"
                " critical hit: add 1 and draw again."
            ),
            "Least damage": (
                "A formula always deals at least 1. Armour and counters can bring that to 0, but"
                " the card's other effects still happen."
            ),
            "Your back": (
                "You can attack in any direction, but the three hexes behind you, and all that"
                " lies beyond them, are your back. The Rogue is looking for it."
            ),
            "Timed effects": (
                "They count down at the start of the turn of whoever played them, and end if that"
                " hero falls."
            ),
            "Minions": (
                "At the end of their master's turn they walk towards the nearest enemy hero and"
                " strike an enemy next to them, past armour and counters. A hero can have three."
            ),
            "An empty deck": "With no card to draw you take 1 damage, then 2, then 3, and so on.",
        },
    ),
)
