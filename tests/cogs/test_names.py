import re

import pytest


async def seat(server, *nicks):
    server.people[:0] = [server.add_person(f"user{i}", nick=nick) for i, nick in enumerate(nicks)]
    await server.start("soloverse", len(nicks))
    return await server.snapshot()


@pytest.mark.parametrize(
    "name", ["@everyone", "<@1234567>", "**x** _y_ ||z||", "[a](http://b.c)", "# big", "`", "{0}%s"]
)
async def test_a_name_stays_plain_text_and_pings_nobody(server, name):
    await seat(server, name, "Bob")
    await server.people[0].slash("leave")
    (line,) = (line for line in server.table.text.splitlines() if "computer plays" in line)
    shown = line.removeprefix("-# The computer plays for ").split(", who can")[0]
    assert re.sub(r"\\(.)", r"\1", shown).replace("\u200b", "") == name
    assert not re.search(r"(?<!\\)([*_`|<\[]|://)|@\w", shown)
    message = server.table.message
    assert (message.mention_everyone, message.mentions) == (False, [])


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Влад", "Влад"),
        ("太郎", "user0"),
        ("🔥 Sam 🔥", "user0"),
        ("\u202e\u200b", "user0"),
    ],
)
async def test_a_name_that_the_font_lacks_is_drawn_as_the_account_name(server, name, drawn):
    assert (await seat(server, name, "Bob")).scene.players[0].name == drawn


async def test_namesakes_are_told_apart(server):
    assert (await seat(server, "Sam", "sam", "Sam A")).names == ["Sam B", "sam C", "Sam A"]
