import pytest

from games.catalog import all_games


async def test_help_is_private_and_leads_to_every_games_rules(server):
    ann = server.people[0]
    shown = await ann.slash("help")
    assert shown.private
    for command in ann.actor.available_commands(server.channel):
        assert f"`/{command.split()[0]}" in shown.text or command == "help"
    for game in all_games().values():
        assert game.title in (await ann.press(shown, f"{game.title} rules")).text


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
async def test_every_page_of_the_rules_opens(server, game):
    ann = server.people[0]
    page = await ann.slash("rules", game=game.name)
    for other in game.wording.pages[1:]:
        page = await ann.press(page, other.title)
        assert f"{game.title}: {other.title}" in page.text
    assert game.credit in page.text


async def test_rules_with_no_game_named_are_those_of_the_table_here(server):
    ann = server.people[0]
    await ann.slash("play", game="soloverse")
    assert "Soloverse: How to play" in (await ann.slash("rules")).text


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("nou", "Nou"),
        (" ANTI FUN ", "Anti-Fun"),
        ("r7", "Venom 7"),
        ("elegant", "Elegant Generosity"),
    ],
)
async def test_a_card_is_shown_as_a_picture_and_text(server, typed, name):
    shown = await server.people[0].slash("card", name=typed)
    assert f"### {name}\n" in shown.text
    assert shown.alt.startswith(name)
    assert shown.message.attachments


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
async def test_each_games_cards_are_suggested_and_open(server, game):
    ann = server.people[0]
    for entry in game.wording.cards([game.pack] if game.pack else [])[::17]:
        listed = await ann.suggestions(entry.name, "card", "name")
        shown = await ann.slash("card", name=listed[f"{entry.name} · {game.title}"])
        assert shown.alt.startswith(entry.name)


@pytest.mark.parametrize(("typed", "why"), [("xyzzy", "no card called"), ("chaos", "could be")])
async def test_an_unknown_or_ambiguous_card_is_explained(server, typed, why):
    assert why in (await server.people[0].slash("card", name=typed)).text
