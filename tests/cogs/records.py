"""Short ways to give a server some history."""

from storage.records import Person
from tests.storage.ledger import record

SPARE = ["Steel 1", "Steel 2", "Toxin 9"]


async def ann_beats_bob(staged):
    """A real game of three moves."""
    ann, bob = await staged([["Venom 2", "Venom 4"], ["Venom 5", *SPARE]], top="Venom 3")
    for mover, card in ((ann, "Venom 2"), (bob, "Venom 5"), (ann, "Venom 4")):
        await mover.move(card)
    await bob.move("pass")
    assert "Ann wins" in ann.server.table.text
    return ann, bob


async def finished(server, *seats, **details):
    """Record a result for people of the server, strangers, and computers by their level."""
    held = [Person(s.id, s.name, s.name.lower()) if s in server.people else s for s in seats]
    details = {"guild": server.guild.id, "at": server.bot.clock.now(), **details}
    return await record(server.bot.database, held, **details)


async def attached(seen):
    (file,) = seen.message.attachments
    return await file.read()
