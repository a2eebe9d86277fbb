"""The pages of `/rules`."""

from games.engine import Page

PAGES = (
    Page(
        "How to play",
        {
            "Goal": "Knock out all 15 of your opponent's characters.",
            "Your round": (
                "You have five cards in five lanes, and each attacks the card opposite."
                " Change your line-up if you like, then press Roll."
            ),
            "Roll low": (
                "A card hits if two dice come to its attack score or less. The target then needs"
                " its defence score or less, or it is defeated. Doubles succeed, except for sixes."
            ),
            "A tip": (
                "Hard hitters are fragile. Press Best attackers to send them in, and"
                " Roll, then defend to get them out again before the reply."
            ),
        },
    ),
    Page(
        "Special rolls and duos",
        {
            "Snake eyes": (
                "Two ones, in attack or defence, win a special while the pile lasts. Use it once,"
                " at once or later, but only in your own round."
            ),
            "Hotbox": (
                "Two sixes always fail. An attacker that rolls them must defend against its own"
                " attack or be defeated."
            ),
            "Dynamic Duos": (
                "Partners in your lanes together each have +1 attack and +1 defence. A card that"
                " defeats its own partner captures it for your hand. A duo card shows its partner"
                " in a small circle."
            ),
            "Pins": (
                "Some specials are laid on an opposing card. It can't leave its lane until the"
                " special has acted."
            ),
        },
    ),
    Page(
        "Lining up",
        {
            "The start": (
                "The higher roll of two dice wins the initiative. The loser places five cards;"
                " the winner places five and attacks."
            ),
            "Changes": (
                "Before and after your attack, you can move cards and swap them with your hand."
                " Pick a card from a lane's menu, or type /move pig 3. Nobody sees your changes"
                " until you finish."
            ),
            "Gaps": (
                "Empty lanes must be filled from your hand, and the panel proposes who fills them."
                " With fewer than five cards, you choose their lanes. An empty lane is no attack."
            ),
            "The limit": "After 100 rounds, whoever has more cards wins, and equals draw.",
        },
    ),
)
