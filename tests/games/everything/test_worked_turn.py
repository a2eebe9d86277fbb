"""The rulebook's "Example of a full turn", with stand-ins that have the same abilities."""

from tests.games.everything.stage import act, card, do, hit, pile, put, scene, solo

KICKER = card("Kicker", act(do("charge", amount=2)))
BRUTE = card("Brute", act(hit(5)))
SLINGER = card("Slinger", act(put("web", 2, "any foe"), cost="H"))
CLOWN = card("Clown", act(hit(2), cost="H"))
MECH = card("Mech", act(do("redirect", "any ally"), when="attacked"), kind="Machine")
WRAITH = card("Wraith", dice=(4, 3), kind="Other")
DOCTOR = card(
    "Doctor",
    act(
        hit(1),
        do("heal", "all allies", 4, only=["Human"]),
        do("heal", "all allies", 1, only=["Cartoon", "Machine"]),
        cost="CSD",
    ),
    dice=(6, 6),
)


def test_the_rulebooks_full_turn():
    game = solo(
        [SLINGER, CLOWN, MECH, None, WRAITH, DOCTOR],
        [None, KICKER, "Seer", BRUTE, "Runner", "Plumber"],
        scene(),
        scene(["-", "attack", "boost", "attack"], ["-", "web 3", "web 3", "-", "-", "boost"]),
        boosts={"Doctor": 2, "Kicker": 2},
        piles={"Slinger": [pile("web", 3), pile("web", 2)]},
        round_=2,
        deck="SCCDHH",
    )
    game.state.sides[0].energy.hand.pop()
    game.play("end")

    # Upkeep took a web from each group and left the boosts.
    assert game.state.round == 3
    assert game.tokens("Slinger") == [("web", 1)]
    assert (game["Doctor"].boosts, game["Kicker"].boosts, game.hand()) == (2, 2, "CS")

    # The first attacker charges one space. Its boosts can't remove a die: the player places them.
    assert game.row(1) == "Kicker - Seer Brute Runner Plumber"
    assert game.waiting == [(0, "boosts")]
    game.play("One on Slinger", "Clown")
    assert (game["Slinger"].hp, game["Clown"].hp) == (9, 9)

    # A boost, an attack on an empty space, webs that can't be redirected, and the player's boost.
    assert game["Seer"].boosts == 1
    assert "Brute uses Go: no effect." in game.said()
    assert game.tokens("Clown") == game.tokens("Mech") == [("web", 3)]
    assert game["Doctor"].boosts == 3

    # Three cards are drawn. Hearts would pay for two of the webbed characters' abilities.
    assert game.hand() == "CDHHS"
    assert game.labels() == ["Doctor: Go ♧♤♦", "End turn", "Move squad"]

    game.play("Doctor")
    assert game["Plumber"].dice == (6, 2)
    assert game["Slinger"].dice == game["Clown"].dice == game["Mech"].dice == (6, 6)
    assert game["Wraith"].dice == (4, 3)
    assert game.hand() == "HH"
